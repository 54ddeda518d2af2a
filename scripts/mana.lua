-- With no lands, the bot gains mana as it untaps, and never loses what it does not spend.

local Ledger = require "scripts.judgement.ledger"
local list = require "scripts.list"
local seat = require "scripts.seat"

local KINDS = { "W", "U", "B", "R", "G", "C" }

---Shares out mana so that all that the bot has ever gained stays in proportion to its deck's pips.
---@param game Game
---@param bot Player
---@param amount integer
---@return ManaCounts|integer
local function in_deck_colors(game, bot, amount)
  local pips, gained = bot.pips, {}
  local all_pips, total = 0, amount
  for _, kind in ipairs(KINDS) do
    gained[kind] = game:recall(bot, "gained " .. kind) or 0
    all_pips = all_pips + pips[kind]
    total = total + gained[kind]
  end
  if all_pips == 0 then
    return amount
  end

  ---@param kind ManaKind
  ---@return number
  local function owed(kind)
    return total * pips[kind] / all_pips - gained[kind]
  end
  local shares = {}
  while amount > 0 do
    local neediest = list.greatest(KINDS, owed)[1]
    local share = math.max(1, math.min(amount, math.floor(owed(neediest))))
    shares[neediest] = (shares[neediest] or 0) + share
    gained[neediest] = gained[neediest] + share
    amount = amount - share
    game:remember(bot, "gained " .. neediest, gained[neediest])
  end
  return shares
end

---@param game Game
---@param player Player
local function set_paying(game, player)
  local mana = player.rules.mana
  if player.bot then
    game:keep_mana(player, mana ~= "lands")
    game:set_paying(
      player,
      { wild = mana == "wild", landless = mana ~= "lands", least_life = Ledger.LEAST_LIFE }
    )
  end
end

on("setup", set_paying)

---What it has not needed of its mana rocks is kept, as all its mana is.
---@param game Game
---@param bot Player
local function save_from_rocks(game, bot)
  for _, card in ipairs(bot.waits and {} or bot.with_abilities) do
    local ability = card.zone == "battlefield"
      and not card:is("creature")
      and list.find(card.abilities, function(ability)
        return ability.adds
          and ability.tap
          and ability.price == 0
          and not (ability.costs or ability.life or ability.effect or ability.only_for)
      end)
    if ability and bot:can_activate(card, ability.id) then
      game:activate(bot, card, ability.id)
    end
  end
end

option "mana" {
  help = "Where the bot's mana comes from.",
  default = "wild",

  value "wild" {
    help = "It gains its turn number each turn, and each mana pays for any colour.",
    on("end", save_from_rocks),
    on("untap", function(game, bot)
      game:add_mana(bot, seat.turn_number(game, bot))
    end),
    instead("gains mana", function(game, bot, event)
      if event.cause == "colored" then
        game:add_mana(bot, event.amount)
        return true
      end
    end),
  },

  value "colored" {
    help = "It gains the colours of its deck's pips, in their proportion, and the autotapper chooses what pays.",
    on("end", save_from_rocks),
    on("untap", function(game, bot)
      game:add_mana(bot, in_deck_colors(game, bot, seat.turn_number(game, bot)))
    end),
  },
}
