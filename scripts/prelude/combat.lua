-- Words about combat, and about what keeps permanents and players from harm.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local landwalk = require "scripts.attack.landwalk"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local COLORS = { "white", "blue", "black", "red", "green" }

---There is an extra combat in this turn: after this one, or else after the second main phase.
---@type fun(): Effect
extra_combat = define.effect "extra_combat" {
  says = "there is an extra combat",
  run = function(scope)
    scope.game:add_combat()
  end,
  weigh = function(scope)
    -- Before the first combat, all that would attack is still untapped.
    local game = scope.game
    local power = list.sum(game.active.creatures, function(creature)
      return creature:matches { attacked = true } and creature.visible_power or 0
    end)
    Ledger.favor(scope, game.active, 0.4 * power)
    if power == 0 and scope.this.zone ~= "battlefield" and game.step == "main" then
      scope.ledger.objection = "it has not attacked yet"
    end
  end,
}

---It stops attacking or blocking.
---@type fun(what: Things): Effect
remove_from_combat = define.effect "remove_from_combat" {
  says = "remove $1 from combat",
  run = function(scope, what)
    scope.game:remove_from_combat(Scope.affected(scope, what))
  end,
  weigh = function(scope, what)
    for _, creature in ipairs(Scope.affected(scope, what)) do
      local foes = list.join(creature.blockers, { creature.blocking })
      local is_doomed = list.any(foes, function(foe)
        return foe:defeats(creature)
      end)
      local blow = creature.attacking and 0.4 * creature.visible_power or 0
      Ledger.favor(scope, creature, is_doomed and worth.permanent(scope.game, creature) or -blow)
    end
  end,
}

---It is attacking that player, though it was not declared. It must be a creature of the active player's.
---@type fun(what: Things, whom: Things): Effect
join_attack = define.effect "join_attack" {
  says = "$1 is attacking $2",
  run = function(scope, what, whom)
    for _, player in ipairs(list.first(Scope.players(scope, whom), 1)) do
      scope.game:join_attack(Scope.changed(scope, what), player)
    end
  end,
  weigh = function(scope, what, whom)
    for _, player in ipairs(list.first(Scope.players(scope, whom), 1)) do
      for _, creature in ipairs(linked.wholes(Scope.affected(scope, what))) do
        Ledger.favor(scope, player, creature.attacking and 0 or -0.4 * creature.visible_power)
      end
    end
  end,
}

---The attack that a trigger is about is on a player, and not on a planeswalker.
attacks_a_player = define.condition "attacks_a_player" {
  is_constant = true,
  says = "it attacks a player",
  run = function(scope)
    return scope.event.other == nil
  end,
}

---How many opponents its controller is attacking with creatures that were declared.
opponents_attacked = define.number "opponents_attacked" {
  is_constant = true,
  says = "the count of opponents that are attacked",
  run = function(scope)
    return #list.once(list.map(scope.game.attackers, function(attacker)
      local player = attacker.attacking --[[@as Player]]
      local counts = attacker:has_attacked(player) and not attacker.attacked_planeswalker
      return counts and attacker.controller == scope.you and player or nil
    end))
  end,
}

---@param name string
---@param says string
---@param method "has_hit"|"has_attacked"
---@return fun(things: Things): Things
local function players_met(name, says, method)
  return define.things(name) {
    says = says,
    run = function(scope, things)
      local objects = Scope.things(scope, things)
      return list.filter(scope.game.players, function(player)
        return list.any(objects, function(object)
          return object[method](object, player)
        end)
      end)
    end,
  }
end

---The players that they have dealt combat damage to in this turn.
---@type fun(things: Things): Things
players_hit_by = players_met("players_hit_by", "each player hit by $1 this turn", "has_hit")

---The players that they have attacked in this turn.
---@type fun(things: Things): Things
players_attacked_by =
  players_met("players_attacked_by", "each player attacked by $1 this turn", "has_attacked")

---The permanents of some players.
---@type fun(players: Things): Things
permanents_of = define.things "permanents_of" {
  says = "each permanent of $1",
  run = function(scope, players)
    if scope.purpose then
      scope.game:check_boards()
    end
    local all = {}
    for _, player in ipairs(Scope.players(scope, players)) do
      all = list.join(all, player.permanents)
    end
    return all
  end,
}

---The creatures that block them.
---@type fun(things: Things): Things
blockers_of = define.things "blockers_of" {
  says = "each creature that blocks $1",
  run = function(scope, things)
    local all = {}
    for _, attacker in ipairs(Scope.things(scope, things)) do
      all = list.join(all, attacker.blockers)
    end
    return all
  end,
}

---Asks the people that the card might attack whether they control a kind of land, unless they have said. One with
---no creature to block with is asked only if `always`.
---@type fun(land: Filter, always?: boolean): Effect
ask_for_land = define.effect "ask_for_land" {
  says = "find out who has that land",
  run = function(scope, land, always)
    for _, opponent in ipairs(worth.could_attack(scope.game, scope.this) and scope.you.opponents or {}) do
      if always or #opponent.creatures > 0 then
        landwalk.ask(scope.game, opponent, land)
      end
    end
  end,
  weigh = function() end,
}

---The players who are known to control a kind of land.
---@type fun(land: Filter): Things
players_with_land = define.things "players_with_land" {
  says = "each player with that land",
  run = function(scope, land)
    return list.filter(scope.game.players, function(player)
      return landwalk.is_known(scope.game, player, land)
    end)
  end,
}

---The permanent or player that an event's damage is dealt to, or that its attack is on.
victim = define.things "victim" {
  is_constant = true,
  says = "what takes the damage",
  run = function(scope)
    return { scope.event.other or scope.event.player }
  end,
}

---Prevents the next damage to each permanent or player in this turn.
---@type fun(amount: Number, what: Things): Effect
shield = define.effect "shield" {
  says = "prevent the next $1 damage to $2 this turn",
  run = function(scope, amount, what)
    scope.game:shield(Scope.affected(scope, what), Scope.count(scope, amount))
  end,
  weigh = function(scope, amount, what)
    for _, thing in ipairs(Scope.affected(scope, what)) do
      local is_fighting = not thing.is_player and (thing.attacking or thing.blocking)
      Ledger.favor(scope, thing, is_fighting and 0.2 * Scope.count(scope, amount) or 0)
    end
  end,
}

---It gains protection from a colour until end of turn. The bot takes that of an opponent's spell, or else
---the one with the most power against it.
---@type fun(what: Things): Effect
protect = define.effect "protect" {
  says = "$1 has protection from a chosen colour for the turn",
  run = function(scope, what)
    local game, player = scope.game, scope.you
    local threat = list.find(game.spells, function(spell)
      return spell.controller ~= player
    end)
    local colors = list.descending(COLORS, function(color)
      return threat and threat:is(color) and 1 or 0
    end, function(color)
      return list.sum(game:find({ color = color, controller = "opponent" }, scope.this), "visible_power")
    end)
    local told = (game:told_name() or ""):lower()
    local color = list.has(COLORS, told) and told
      or player.bot and colors[1]
      or game:ask_word(player, "Protection from which colour?", COLORS)
    game:modify(Scope.affected(scope, what), { gain = "protection from " .. color })
  end,
  weigh = function(scope, what)
    Scope.run(scope, gains("protection from white", what))
  end,
}

---Removes all damage from it.
---@type fun(what: Things): Effect
heal = define.effect "heal" {
  says = "remove all damage from $1",
  run = function(scope, what)
    scope.game:heal(Scope.affected(scope, what))
  end,
  weigh = function() end,
}

---It phases out, until its controller's next untap step.
---@type fun(what: Things): Effect
phase_out = define.effect "phase_out" {
  says = "$1 phases out",
  run = function(scope, what)
    scope.game:phase_out(Scope.affected(scope, what))
  end,
  weigh = function(scope, what)
    -- It saves the bot's own only from a threat, and clears a blocker away for one attack.
    for _, object in ipairs(linked.wholes(Scope.affected(scope, what))) do
      local is_own = Ledger.side(scope, object) > 0
      Ledger.favor(scope, object, (is_own or scope.game.step == "main") and -0.3 or 0)
    end
  end,
}
