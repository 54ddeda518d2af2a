-- It works as goading does, but binds later creatures too, and none of them counts as goaded.

local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local list = require "scripts.list"

local drive_away = define.effect "drive_away" {
  says = "their creatures must attack, and someone else if they can",
  run = function(scope)
    local game, player = scope.game, scope.game.active
    if not player.bot then
      game:note(
        ("%s's creatures must attack, and not %s if they can help it."):format(player.name, scope.you.name)
      )
    end
    for _, creature in ipairs(player.creatures) do
      local has_another = list.any(creature.defenders, function(other)
        return other ~= scope.you and other.attack_tax == 0
      end)
      game:modify(creature, {
        id = "driven by " .. scope.you.id,
        gain = "must-attack",
        cant_attack = has_another and scope.you or nil,
        lasts = "end of combat",
      })
    end
  end,
  weigh = function(scope)
    Ledger.credit(scope, 2)
  end,
}

card "Kardur, Doomscourge" {
  triggered "doom" {
    on = "enters",
    effect = {
      remind "for a round, opponents' creatures must attack, and someone else if they can.",
      meanwhile({ on = "begin combat", player = "opponent", effect = drive_away() }, "next turn"),
    },
  },
  triggered "scourge" {
    on = "dies",
    subject = { type = "creature", attacking = true },
    effect = { lose_life(1, each_opponent), gain_life(1) },
  },
}
