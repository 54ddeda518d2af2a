-- A creature that is played off the top gets +(turn number - mana value)/+0.

local list = require "scripts.list"
local seat = require "scripts.seat"

local bonus = {}

-- What a creature remembers: its bonus, and the mana value that it was worked out from.
local POWER, MANA_VALUE = "bonus", "bonus value"

---@param game Game
---@param creature Object
---@param power integer
---@param mana_value integer
local function set(game, creature, power, mana_value)
  game:remember(creature, MANA_VALUE, mana_value)
  game:remember(creature, POWER, power)
  game:modify(creature, { power = power, lasts = "forever", id = POWER })
end

---Gives a creature its bonus, as it enters.
---@param game Game
---@param creature Object
---@param mana_value integer With X.
function bonus.give(game, creature, mana_value)
  local turn = seat.turn_number(game, creature.owner)
  local power = turn - mana_value
  set(game, creature, power, mana_value)
  game:explain(creature.owner, "bonus", function()
    return ("%s gets %+d/+0: turn %d less mana value %d."):format(creature.name, power, turn, mana_value)
  end)
end

---Gives a token the bonus of the creature that it copies, if that has one.
---@param game Game
---@param token Object
---@param model Object
function bonus.share(game, token, model)
  local power = game:recall(model, POWER)
  if power then
    set(game, token, power, game:recall(model, MANA_VALUE))
  end
end

---@param game Game
local function follow_turn_number(game)
  for _, creature in ipairs(list.join(game:find { inert = false }, game:find { inert = true })) do
    local mana_value = game:recall(creature, MANA_VALUE)
    if mana_value and creature.owner.rules.power_bonus == "live" then
      set(game, creature, seat.turn_number(game, creature.owner) - mana_value, mana_value)
    end
  end
end

option "power_bonus" {
  help = "When the power bonus of a creature played off the top is worked out.",
  default = "on_entry",
  value "on_entry" { help = "Once, as it enters." },
  value "live" { help = "It follows the turn number.", on("round", follow_turn_number) },
}

return bonus
