-- The bot has no lands. It gains mana as it untaps, and never loses what it does not spend.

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

on("setup", function(game, player)
  game:keep_mana(player, player.bot)
end)

option "mana" {
  help = "Whether the colour of the bot's mana matters.",
  default = "wild",

  value "wild" {
    help = "Each mana pays for any colour.",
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
    on("untap", function(game, bot)
      game:add_mana(bot, in_deck_colors(game, bot, seat.turn_number(game, bot)))
    end),
  },
}
