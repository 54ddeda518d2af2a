local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

---A land that it can still play, or else the dearest spell that it can pay for.
---@param bot Player
---@param cards Object[]
---@return Object?
local function playable_now(bot, cards)
  local wants_land = bot.land_drops > 0 and bot.rules.mana == "lands"
  return list.greatest(cards, function(card)
    if card:is("land") then
      return wants_land and math.huge or -math.huge
    end
    return card.mana_value <= bot.funds and card.mana_value or -card.mana_value
  end)[1]
end

local iterate = define.effect "iterate" {
  is_constant = true,
  says = "of the top three cards, one is kept, one goes to the bottom, and one is exiled for use this turn",
  run = function(scope)
    local game, player = scope.game, scope.you
    if not player.bot then
      return game:instruct(("%s sorts their top three cards for Expressive Iteration."):format(player.name))
    end
    local seen = list.first(player.library, 3)
    local exiled = #seen == 3 and playable_now(player, seen) or nil
    local others = list.without(seen, exiled)
    local kept = game:pick(player, others, "hand")[1]
    game:move(kept, "hand")
    game:move(list.without(others, kept), "library", { bottom = true })
    game:exile(exiled)
    game:permit(exiled, {})
  end,
  weigh = function(scope)
    Ledger.credit(scope, scope.you.library_size > 3 and 1.6 * worth.CARD or 0)
  end,
}

card "Expressive Iteration" {
  effect = iterate,
}
