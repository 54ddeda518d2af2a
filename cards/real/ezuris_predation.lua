local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"
local worth = require "scripts.judgement.worth"

local BEAST = { name = "Phyrexian Beast", type = "Creature - Phyrexian Beast", pt = "4/4", colors = "green" }
local SIZE = 4

local hunt = define.effect "hunt" {
  says = "for $1, a new 4/4 Beast fights it",
  run = function(scope, prey)
    local game, victims = scope.game, linked.wholes(Scope.affected(scope, prey))
    local beasts, blows = game:create(scope.you, BEAST, #victims), {}
    -- All fight at once, so every blow is sized before any lands.
    for place, quarry in ipairs(list.first(victims, #beasts)) do
      local beast = linked.bodies(beasts[place])[1]
      blows[#blows + 1] = { beast, quarry, beast.power }
      blows[#blows + 1] = { quarry, beast, quarry.power }
    end
    for _, blow in ipairs(blows) do
      game:damage(blow[1], blow[2], blow[3])
    end
  end,
  weigh = function(scope, prey)
    for _, quarry in ipairs(linked.wholes(Scope.affected(scope, prey))) do
      local is_deadly = quarry.power >= SIZE or quarry:has("deathtouch")
      Ledger.credit(scope, is_deadly and 0 or worth.token(BEAST))
      weighing.damage(scope, quarry, SIZE, scope.this)
    end
  end,
}

card "Ezuri's Predation" {
  effect = hunt(each { type = "creature", controller = "opponent" }),
}
