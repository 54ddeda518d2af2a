-- The counter that pays for a Saproling may come off any of its controller's creatures.

local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local SAPROLING = { name = "Saproling", type = "Creature - Saproling", pt = "1/1", colors = "green" }
local GROWN = { type = "creature", controller = "you", counter = "+1/+1" }

---@param game Game
---@param this Object
---@return Object[] # The one that would miss a counter least is first.
local function donors(game, this)
  return list.descending(linked.wholes(game:find(GROWN, this)), function(creature)
    return worth.change(game, creature, { power = -1, toughness = -1 }, true)
  end, "toughness")
end

local weigh_the_cost = define.effect "weigh_the_cost" {
  says = "for a +1/+1 counter off one of its side's creatures",
  run = function() end,
  weigh = function(scope)
    Scope.run(
      scope,
      remove_counter("+1/+1", 1, function(game, this)
        return list.first(donors(game, this), 1)
      end)
    )
  end,
}

card "Ghave, Guru of Spores" {
  enters_with_counters("+1/+1", 5),
  activated "sprout" {
    cost = "1",
    allowed = fits(each(GROWN), {}),
    pay = function(game, this, player)
      local options = donors(game, this)
      local donor = player.bot and options[1]
        or game:ask_target(player, "Which creature loses a counter?", options)
      game:add_counters(donor --[[@as Object?]], "+1/+1", -1)
    end,
    effect = { weigh_the_cost(), create(SAPROLING) },
  },
  activated "feed" {
    cost = "1",
    costs = { { sacrifice = { type = "creature" } } },
    effect = add_counter("+1/+1", 1, target { type = "creature" }),
  },
}
