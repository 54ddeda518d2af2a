local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local has_odd_power = define.condition "has_odd_power" {
  is_constant = true,
  says = "its power is odd",
  run = function(scope)
    return (scope.current --[[@as Object]]).power % 2 == 1
  end,
}

local creatures = each { type = "creature" }

---The counter goes where it does the most for the bounce that follows: on a creature that it saves, or that it dooms.
local tip_the_scale = define.effect "tip_the_scale" {
  is_constant = true,
  says = "its controller may put a +1/+1 counter on a creature",
  run = function(scope)
    local game, player = scope.game, scope.you
    local all = linked.wholes(Scope.affected(scope, creatures))
    ---@param creature Object
    ---@return number
    local function stake(creature)
      return (creature.controller == player and -1 or 1) * worth.permanent(game, creature)
    end
    local lead_of_odd = list.sum(all, function(creature)
      return creature.power % 2 == 1 and stake(creature) or -stake(creature)
    end)
    local misplaced = list.filter(all, function(creature)
      local is_bounced = (creature.power % 2 == 1) == (lead_of_odd >= 0)
      return is_bounced == (creature.controller == player)
    end)
    local picked = player.bot
        and list.first(
          list.descending(misplaced, function(creature)
            return math.abs(stake(creature))
          end),
          1
        )
      or game:pick(player, all, "favor", 0, 1)
    game:add_counters(picked, "+1/+1")
  end,
  weigh = function() end,
}

card "Zimone's Hypothesis" {
  effect = {
    tip_the_scale,
    one_of { bounce(those_where(creatures, has_odd_power)), bounce(those_where(creatures, no(has_odd_power))) },
  },
}
