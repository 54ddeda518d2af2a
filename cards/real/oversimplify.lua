local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local FRACTAL = { name = "Fractal", type = "Creature - Fractal", pt = "0/0", colors = "green blue" }

local simplify = define.effect "simplify" {
  says = "exile $1, and each player gets a Fractal with a +1/+1 counter for each power that they lost",
  run = function(scope, creatures)
    local game, all, lost = scope.game, Scope.affected(scope, creatures), {}
    for _, player in ipairs(game.players) do
      lost[player] = list.sum(linked.wholes(player.creatures), "power")
    end
    game:exile(all)
    for _, player in ipairs(game.players) do
      game:add_counters(game:create(player, FRACTAL), "+1/+1", math.max(0, lost[player]))
    end
  end,
  weigh = function(scope, creatures)
    for _, creature in ipairs(linked.wholes(Scope.affected(scope, creatures))) do
      Ledger.favor(scope, creature, 0.6 * creature.power - worth.permanent(scope.game, creature))
    end
  end,
}

card "Oversimplify" {
  effect = simplify(each { type = "creature" }),
}
