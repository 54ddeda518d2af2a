-- The game does not see people attack each other, so it asks about that as their turn ends.

local list = require "scripts.list"
local memory = require "scripts.memory"

local REWARD = { add_counter("+1/+1", 1, itself), draw(1) }

---@type When
local function has_driven_creatures(game)
  return list.any(game.active.creatures, function(creature)
    return creature.must_attack
  end)
end

card "Firkraag, Cunning Instigator" {
  keywords = { "flying", "haste" },
  triggered "instigate" {
    on = "attacks",
    subject = { subtype = "Dragon", controller = "you" },
    frequency = "each player",
    effect = goad(target { type = "creature", controller = that_player }),
  },
  triggered "watch" {
    on = "attacks",
    subject = "any",
    at_once = true,
    text = "",
    resolve = function(game, _, event)
      local attacker = event.object --[[@as Object]]
      game:remember(attacker, "had to attack in turn", attacker.must_attack and game.turn or nil)
    end,
  },
  triggered "reward" {
    on = "hits",
    subject = { type = "creature" },
    player = "opponent",
    text = "When a creature that had to attack hits an opponent, it gets a +1/+1 counter and its controller draws.",
    when = function(game, _, event)
      return memory.is_marked(game, event.object, "had to attack")
    end,
    effect = REWARD,
  },
  triggered "reward for people" {
    on = "end",
    player = "opponent",
    text = "",
    when = both(is_unwatched_turn, has_driven_creatures),
    effect = so_often(
      asked "How often did a creature that had to attack deal combat damage to a person?",
      REWARD
    ),
  },
}
