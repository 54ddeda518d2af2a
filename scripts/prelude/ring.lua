-- The Ring, which tempts a player and gives more each time to the creature that bears it.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"

local TEMPTED, BEARER = "tempted", "Ring-bearer"

---@param game Game
---@param creature Object
---@return boolean
local function is_a_bearer(game, creature)
  return game:recall(creature, BEARER) == creature.controller.id
end

---A small creature is the hardest to block, and one that cannot attack has no use for the Ring.
---@param scope Scope
---@param creatures Object[]
---@return Object?
local function bots_bearer(scope, creatures)
  return list.greatest(creatures, function(creature)
    local fights = creature.power > 0 and not (creature:has("defender") or creature:has("cant-attack"))
    return fights and 1 or 0
  end, function(creature)
    return creature == linked.whole(scope.this) and 1 or 0
  end, function(creature)
    return -creature.power
  end)[1]
end

---The Ring tempts its controller, who picks a creature to bear it. Triggers hear that the card "tempts".
---@type fun(): Effect
ring_tempts = define.effect "ring_tempts" {
  says = "its controller is tempted by the Ring",
  run = function(scope)
    local game, player = scope.game, scope.you
    local times = (game:recall(player, TEMPTED) or 0) + 1
    game:remember(player, TEMPTED, times)
    if not player.bot then
      return game:instruct(player.name .. " is tempted by the Ring.")
    end
    local creatures = linked.wholes(player.creatures)
    for _, creature in ipairs(creatures) do
      if is_a_bearer(game, creature) then
        game:remember(creature, BEARER, nil)
        game:modify(creature, { id = BEARER })
      end
    end
    local bearer = bots_bearer(scope, creatures)
    game:note(
      ("%s is tempted by the Ring (%d), and %s bears it."):format(
        player.name,
        times,
        bearer and bearer.label or "nothing"
      )
    )
    if bearer then
      game:remember(bearer, BEARER, player.id)
      game:modify(bearer, {
        id = BEARER,
        types = "legendary",
        gain = "skulk",
        grants = times > 1 and "The Ring" or nil,
        lasts = { object = bearer, controller = player },
      })
    end
    game:does(scope.this, "tempts", times)
  end,
  weigh = function(scope)
    Ledger.favor(scope, scope.you, 1)
  end,
}

---How often the Ring has tempted its controller.
temptations = define.number "temptations" {
  is_constant = true,
  says = "the count of the Ring's temptations",
  run = function(scope)
    return scope.game:recall(scope.you, TEMPTED) or 0
  end,
}

---One of them is its controller's Ring-bearer.
---@type fun(things: Things): Condition
bears_ring = define.condition "bears_ring" {
  says = "$1 bears the Ring",
  run = function(scope, things)
    return list.any(linked.wholes(Scope.things(scope, things)), function(creature)
      return is_a_bearer(scope.game, creature)
    end)
  end,
}
