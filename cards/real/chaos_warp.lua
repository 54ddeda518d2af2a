-- The owner shuffles the target away, and gets their top card for nothing if that is a permanent.

local Scope = require "scripts.words.scope"
local auras = require "scripts.words.auras"
local define = require "scripts.words.define"
local weighing = require "scripts.judgement.weighing"

---@param game Game
---@param bot Player
local function turn_up_for_a_bot(game, bot)
  local card = bot.top_card
  game:note(("%s reveals %s."):format(bot.name, card and card.name or "nothing"))
  if card and not card:is("instant") and not card:is("sorcery") then
    auras.move(game, { card }, "battlefield", {})
  end
end

local warp = define.effect "warp" {
  harms = true,
  says = "shuffle $1 away; its owner reveals their top card, which enters if it is a permanent",
  run = function(scope, what)
    local game, owner = scope.game, Scope.players(scope, owner_of(what))[1]
    game:move(Scope.affected(scope, what), "library")
    if owner and owner.bot then
      game:shuffle(owner)
      turn_up_for_a_bot(game, owner)
    elseif owner then
      local deed = "%s shuffles and reveals their top card. A permanent enters: add it if it is a creature."
      game:instruct(deed:format(owner.name))
    end
  end,
  weigh = function(scope, what)
    weighing.removal(scope, Scope.affected(scope, what), 0.7)
  end,
}

card "Chaos Warp" {
  effect = warp(target {}),
}
