-- Words that deal damage, and that move objects from one zone to another.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local auras = require "scripts.words.auras"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

---Does something to objects, and leaves in `those` the ones that it moved.
---@param scope Scope
---@param objects Object[]
---@param act fun(objects: Object[])
---@return boolean
local function moving(scope, objects, act)
  local wholes, ages = linked.wholes(objects), {}
  for _, object in ipairs(wholes) do
    ages[object] = object.age
  end
  act(objects)
  scope.those = list.filter(wholes, function(object)
    return object.age ~= ages[object]
  end)
  return #scope.those > 0
end

---Destroys it. With `regenerate = false`, it cannot regenerate.
---@type fun(what?: Things, how?: { regenerate: boolean }): Effect
destroy = define.effect "destroy" {
  harms = true,
  says = function(what, how)
    return "destroy "
      .. describe.any(what)
      .. (how and how.regenerate == false and ", with no regenerating" or "")
  end,
  hints = function()
    return { verb = "Destroy", destroys = true }
  end,
  run = function(scope, what, how)
    return moving(scope, Scope.affected(scope, what, "sacrifice"), function(objects)
      scope.game:destroy(objects, not how or how.regenerate ~= false)
    end)
  end,
  weigh = function(scope, what, how)
    weighing.removal(scope, Scope.affected(scope, what, "sacrifice"), 1, function(object)
      return object:has("indestructible") or (not (how and how.regenerate == false) and object:survives())
    end)
  end,
}

---Its controller sacrifices it.
---@type fun(what?: Things): Effect
sacrifice = define.effect "sacrifice" {
  says = "sacrifice $1",
  can = function(scope, what)
    return weighing.has_enough(scope, what)
  end,
  run = function(scope, what)
    return moving(scope, Scope.affected(scope, what, "sacrifice"), function(objects)
      scope.game:sacrifice(objects)
    end) or weighing.is_paid_in_lands(scope, what)
  end,
  weigh = function(scope, what)
    weighing.removal(scope, Scope.affected(scope, what, "sacrifice"), 1)
    return weighing.has_enough(scope, what)
  end,
}

---@param scope Scope
---@param player Player
---@param filter Filter
---@return Object[]
local function own_that_fit(scope, player, filter)
  return linked.wholes(list.filter(player.permanents, function(permanent)
    return Scope.fits(scope, permanent, filter) and not permanent:has("cant-be-sacrificed")
  end))
end

---Each of those players sacrifices so many permanents that fit, of their own choice.
---@type fun(count: Number, filter: Filter, who: Things): Effect
edict = define.effect "edict" {
  says = function(count, filter, who)
    return ("%s sacrifices %s"):format(describe.whom(who), describe.count(count, describe.filter(filter)))
  end,
  can = function(scope, count, filter, who)
    local player = Scope.players(scope, who)[1]
    local is_known = player and (player.bot or scope.game.boards_known)
    return not is_known or #own_that_fit(scope, player, filter) >= Scope.count(scope, count)
  end,
  run = function(scope, count, filter, who)
    local game, amount, given_up, told = scope.game, Scope.count(scope, count), {}, {}
    game:check_boards()
    for _, player in ipairs(Scope.players(scope, who)) do
      local options = own_that_fit(scope, player, filter)
      if player.bot or game.boards_known or filter.type == "creature" then
        given_up = list.join(given_up, game:pick(player, options, "sacrifice", amount, amount, true))
      else
        told[#told + 1] = player
        game:instruct(
          ("%s sacrifices %s."):format(player.name, describe.count(amount, describe.filter(filter)))
        )
      end
    end
    local is_done = moving(scope, given_up, function(objects)
      game:sacrifice(objects)
    end)
    Scope.leave(scope, scope.those, told)
    return is_done
  end,
  weigh = function(scope, count, filter, who)
    scope.game:check_boards()
    for _, player in ipairs(Scope.players(scope, who)) do
      local options = own_that_fit(scope, player, filter)
      if
        player == scope.you
        and scope.this.zone ~= "battlefield"
        and Scope.fits(scope, scope.this, filter)
      then
        options[#options + 1] = scope.this
      end
      local values = list.map(options, function(object)
        return worth.permanent(scope.game, object)
      end)
      table.sort(values)
      Ledger.favor(scope, player, -list.sum(list.first(values, Scope.count(scope, count)), math.abs))
    end
  end,
}

---@class MoveHow
---@field tapped? boolean It enters tapped.
---@field attacking? boolean It enters attacking.
---@field to_owner? boolean It enters under its owner, and not under whoever controls the effect.
---@field onto? Things It enters attached to that. An Aura that could not be stays where it is.
---@field counters? table<string, Number> It enters with so many counters of each kind.
---@field side? Side It enters with that face up.
---@field bottom? boolean It goes to the bottom of the library.
---@field depth? integer Its place from the top of the library.
---@field shuffle? boolean The library is then shuffled.

local PURPOSES =
  { battlefield = "battlefield", exile = "exile", library = "put back", graveyard = "sacrifice" }

---@param what Things?
---@param to Zone
---@return Purpose
local function purpose_of(what, to)
  return PURPOSES[to] or word.named(what, "each") and "bounce" or "hand"
end

---The game holds little of people's graveyards, and none of their hands.
---@param scope Scope
---@param what Things?
---@param to Zone
local function tell_people(scope, what, to)
  local cards = not scope.game.boards_known and not word.is_a(what, "some") and word.named(what, "cards_in")
  local players = cards and Scope.players(scope, cards[3]) or {}
  Scope.leave(scope, scope.those, players)
  for _, player in ipairs(players) do
    if cards and not player.bot then
      local which = "each " .. describe.filter(cards[2] or {}, "card")
      scope.game:instruct(("%s moves %s from their %s to %s."):format(player.name, which, cards[1], to))
    end
  end
end

---@param scope Scope
---@param what Things?
---@param to Zone
---@param how MoveHow?
---@return boolean
local function move_to(scope, what, to, how)
  how = how or {}
  local game, enters = scope.game, to == "battlefield"
  local onto = how.onto and Scope.things(scope, how.onto)
  local is_named = word.is_a(what, "itself") or word.is_a(what, "that_object") or word.is_a(what, "the_other")
  local found = list.filter(Scope.affected(scope, what, purpose_of(what, to)), function(object)
    return not (is_named and scope.strays and scope.strays[object])
  end)
  local done = moving(scope, found, function(objects)
    auras.move(game, objects, to, {
      tapped = how.tapped,
      bottom = how.bottom,
      side = how.side,
      counters = how.counters and Scope.worked_out(scope, how.counters),
      controller = enters and not how.to_owner and scope.you or nil,
      attacking = how.attacking and weighing.defender(scope) or nil,
    }, onto)
  end)
  for _, card in ipairs(how.depth and scope.those or {}) do
    local above = { table.unpack(list.first(card.owner.bot and card.owner.library or {}, how.depth), 2) }
    for place = #above, 1, -1 do
      game:move(above[place], "library", { quiet = true })
    end
    if how.depth > 1 and not (card.owner.bot or card.token) then
      game:instruct(
        ("%s puts %s under %s of their library."):format(
          card.owner.name,
          card.label,
          describe.count(how.depth - 1, "card")
        )
      )
    end
  end
  for _, owner in ipairs(how.shuffle and Scope.players(scope, owner_of(those)) or {}) do
    game:shuffle(owner)
    if not owner.bot then
      game:instruct(owner.name .. " shuffles their library.")
    end
  end
  tell_people(scope, what, to)
  return done or weighing.is_paid_in_lands(scope, what)
end

---Defines a word that moves objects.
---@param name string
---@param says string|function
---@param read fun(...: any): Things?, Zone, MoveHow?
---@param verb? string
---@return function
local function mover(name, says, read, verb)
  return define.effect(name) {
    says = says,
    harms = true,
    hints = verb and function()
      return { verb = verb }
    end,
    can = function(scope, ...)
      return weighing.has_enough(scope, (read(...)))
    end,
    run = function(scope, ...)
      return move_to(scope, read(...))
    end,
    weigh = function(scope, ...)
      local what, to, how = read(...)
      weighing.move(scope, Scope.affected(scope, what, purpose_of(what, to)), to, how)
      return weighing.has_enough(scope, what)
    end,
  }
end

---Exiles it.
---@type fun(what?: Things): Effect
exile = mover("exile", "exile $1", function(what)
  return what, "exile"
end, "Exile")

---Returns it to its owner's hand.
---@type fun(what?: Things): Effect
bounce = mover("bounce", "$1 goes back to its owner's hand", function(what)
  return what, "hand"
end, "Return to hand")

---Puts it into any zone: `move(target({ type = "creature" }, { zone = "graveyard" }), "battlefield")`.
---@type fun(what: Things, to: Zone, how?: MoveHow): Effect
move = mover("move", function(what, to, how)
  how = how or {}
  local place = how.bottom and "the bottom of the library"
    or "the " .. to .. (how.depth and (", as card %d"):format(how.depth) or "")
  for _, kind in ipairs(word.keys(how.counters or {})) do
    place = ("%s with %s"):format(place, describe.count(how.counters[kind], kind .. " counter"))
  end
  return ("put %s on %s%s"):format(
    describe.any(what),
    place,
    how.tapped and ", tapped"
      or how.onto and ", attached to " .. describe.any(how.onto)
      or how.shuffle and " and shuffle"
      or ""
  )
end, function(...)
  return ...
end)

---Exiles it, and brings it back at once: under its owner unless `how` says otherwise.
---@type fun(what: Things, how?: MoveHow): Effect
blink = define.effect "blink" {
  says = "exile $1 and bring it back",
  run = function(scope, what, how)
    move_to(scope, what, "exile")
    return move_to(scope, those, "battlefield", how or { to_owner = true })
  end,
  weigh = function(scope, what, how)
    for _, object in ipairs(linked.wholes(Scope.affected(scope, what))) do
      local value = object.token and -worth.permanent(scope.game, object)
        or how and how.side == "back" and 2
        or weighing.has_arrival(object) and 1
        or 0
      Ledger.favor(scope, object, value)
    end
  end,
}

---Counters a spell.
---@type fun(what: Things): Effect
counter = define.effect "counter" {
  says = "counter $1",
  run = function(scope, what)
    scope.those = Scope.things(scope, what)
    scope.countered_x = {}
    for _, spell in ipairs(scope.those) do
      scope.countered_x[spell] = spell.x
    end
    scope.game:counter(scope.those)
  end,
  weigh = function(scope, what)
    weighing.removal(scope, Scope.things(scope, what), 1)
  end,
}

---@param scope Scope
---@param source Things?
---@return Object[]
local function sources(scope, source)
  return source and Scope.things(scope, source) or { scope.this }
end

---A number that grows by the damage that they are dealt, whatever form that takes.
---@param victims any[]
---@return integer
local function harm_so_far(victims)
  return list.sum(linked.wholes(victims), function(victim)
    local body = not victim.is_player and linked.bodies(victim)[1]
    return body and body.damage + body:counters("-1/-1") - body:counters("loyalty")
      or victim.is_player and victim.this_turn.damage_taken
      or 0
  end)
end

---The card, or another source, deals damage to it.
---@type fun(amount: Number, what?: Things, source?: Things): Effect
damage = define.effect "damage" {
  says = function(amount, what, source)
    local dealt = type(amount) == "table" and "damage (" .. describe.any(amount) .. ")"
      or describe.any(amount) .. " damage"
    return ("%s deals %s%s"):format(describe.any(source), dealt, what and " to " .. describe.any(what) or "")
  end,
  hints = function() end,
  run = function(scope, amount, what, source)
    local each, victims = Scope.count(scope, amount), Scope.affected(scope, what)
    local before = harm_so_far(victims)
    for _, dealer in ipairs(sources(scope, source)) do
      scope.game:damage(dealer, victims, each)
    end
    scope.done = math.max(0, harm_so_far(victims) - before)
  end,
  weigh = function(scope, amount, what, source)
    local each, victims = Scope.count(scope, amount), linked.wholes(Scope.affected(scope, what))
    for _, dealer in ipairs(sources(scope, source)) do
      for _, victim in ipairs(victims) do
        weighing.damage(scope, victim, each, dealer)
      end
    end
    scope.done = each * #victims
  end,
}

---The card deals damage to every player, and to every permanent that fits. It has no targets.
---@type fun(amount: integer, filter: Filter): Effect
damage_all = define.effect "damage_all" {
  says = "$1 damage all round",
  hints = function(amount, filter)
    return { damages_all = amount, victims = filter }
  end,
  run = function(scope, amount, filter)
    Scope.run(
      scope,
      damage(amount, {
        each(filter),
        function(game)
          return game.players
        end,
      })
    )
  end,
}

---@param scope Scope
---@param first Things
---@param second Things
---@return Object?, Object?
local function fighters(scope, first, second)
  local one, other = Scope.affected(scope, first)[1], Scope.affected(scope, second)[1]
  if one and other and (scope.ledger or one.zone == "battlefield") and other.zone == "battlefield" then
    return linked.bodies(one)[1], other
  end
end

---Each deals damage equal to its power to the other.
---@type fun(first: Things, second: Things): Effect
fight = define.effect "fight" {
  says = "$1 fights $2",
  run = function(scope, first, second)
    local one, other = fighters(scope, first, second)
    if one and other then
      local power, reply = one.power, other.power
      scope.game:damage(one, other, power)
      scope.game:damage(other, one, reply)
    end
  end,
  weigh = function(scope, first, second)
    local one, other = fighters(scope, first, second)
    if one and other then
      local game = scope.game
      local won = worth.is_fatal(other, one.power, one) and worth.permanent(game, other) or 0
      local lost = worth.is_fatal(one, other.power, other) and worth.permanent(game, one) or 0
      Ledger.credit(scope, -Ledger.side(scope, other) * won - Ledger.side(scope, one) * lost, other)
    end
  end,
}

---No combat damage is dealt this turn.
---@type fun(): Effect
fog = define.effect "fog" {
  says = "no combat damage is dealt this turn",
  run = function(scope)
    scope.game:fog()
  end,
  weigh = function(scope)
    scope.ledger.objection = "it only answers an attack"
  end,
}
