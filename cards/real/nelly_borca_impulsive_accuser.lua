-- A creature that has gained both menace and "cant-block" is a suspect, whichever card or person made it one. The game
-- does not see people attack each other, so it asks about that as their turn ends.

local memory = require "scripts.memory"

local CREATURE = { type = "creature" }
local REWARD =
  "When an opponent's creatures hit another opponent, that attacker and its controller each draw."

---@type Condition
local function is_first_of_this_damage(game, this, event)
  local attacker = event.object.controller
  return memory.first_time(game, this, ("hit in %s %d"):format(game.step, attacker.this_turn.combats))
end

card "Nelly Borca, Impulsive Accuser" {
  keywords = "vigilance",
  triggered "accuse" {
    on = "attacks",
    effect = { suspect(target(CREATURE)), goad(suspects) },
  },
  triggered "reward" {
    on = "hits",
    subject = { type = "creature", controller = "opponent" },
    player = "opponent",
    text = REWARD,
    when = is_first_of_this_damage,
    effect = draw(1, { you, active_player }),
  },
  triggered "reward for people" {
    on = "end",
    player = "opponent",
    text = "",
    when = both(is_unwatched_turn, fits(permanents_of(active_player), CREATURE)),
    effect = so_often(
      asked "In how many of this turn's combat damage steps was a person hit?",
      draw(1, { you, active_player })
    ),
  },
}
