-- Words for the objects and players that an effect is about.

local Scope = require "scripts.words.scope"
local chips = require "scripts.words.chips"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local facts = require "scripts.facts"
local linked = require "scripts.linked"
local list = require "scripts.list"
local picks = require "scripts.judgement.picks"

---A word for objects or players, or a list of such words.
---@alias Things table|fun(game: Game, this: Object, event: GameEvent): Target[]

---@class TargetHow
---@field count? Number Exactly this many; one unless given.
---@field up_to? Number As many as this, or fewer.
---@field least? integer With `up_to`, the fewest.
---@field zone? Zone Where it is, if not on the battlefield.
---@field players? "any"|"opponent" Such players may be targeted too.
---@field apart? boolean It is not one of the earlier targets.
---@field one_each? boolean No two have the same controller.
---@field nth? integer Its place among the targets, if the words do not name them in order.

---A target: `target { type = "creature" }`, `target "opponent"`, `target("any", { up_to = 2 })`.
---@type fun(what: Filter|"player"|"opponent"|"any", how?: TargetHow): Things
target = define.things "target" {
  says = function(what, how)
    how = how or {}
    local noun = what == "any" and "target"
      or "targeted " .. (type(what) == "table" and describe.filter(what, how.zone and "card") or what)
    noun = describe.count(how.count or how.up_to, noun .. (how.players and " or player" or ""))
    return (how.up_to and "up to " or "") .. noun .. (how.zone and " in the " .. how.zone or "")
  end,
}

---The target that another word names: the first, unless a place is given.
---@type fun(nth?: integer): Things
targeted = define.things "targeted" {
  says = function(nth)
    return nth and "target " .. nth or "its target"
  end,
  run = function(scope, nth)
    return scope.slots[nth or 1] or {}
  end,
}

---@param name string
---@param says string
---@param find fun(scope: Scope): any One thing, or none.
---@return Things
local function one(name, says, find)
  return define.things(name) {
    is_constant = true,
    says = says,
    run = function(scope)
      return { (find(scope)) }
    end,
  }
end

---The card whose ability it is.
itself = one("itself", "this card", function(scope)
  return not scope.is_gone and scope.this or nil
end)

---What the card is attached to.
host = one("host", "what it is attached to", function(scope)
  return scope.host or scope.this.attached_to
end)

---The object of a trigger's event, or the one that a static ability applies to.
that_object = one("that_object", "that one", function(scope)
  return scope.event.object
end)

---The second object of a trigger's event, such as the one that was damaged.
the_other = one("the_other", "the other one", function(scope)
  return scope.event.other
end)

---The one that `for_each` has come to.
current = one("current", "that one", function(scope)
  return scope.current
end)

---Who controls the spell or ability.
you = one("you", "its controller", function(scope)
  return scope.you
end)

---The player of a trigger's event, or whoever activated the ability.
that_player = one("that_player", "that player", function(scope)
  return scope.event.player
end)

---What the last step made or moved. Before any, what paid the costs.
those = define.things "those" {
  is_constant = true,
  says = "those",
  run = function(scope)
    return scope.those
  end,
}

---The other cards that paid its costs. For a mana ability, also the spell that it pays for.
---A trigger has no costs, and finds those of its card in `paid_to_cast`.
paid = define.things "paid" {
  is_constant = true,
  says = "what paid for it",
  run = function(scope)
    return list.without(scope.event.paid or {}, scope.this)
  end,
}

---The cards that paid for casting this card, as they are now, unless they have moved again.
paid_to_cast = define.things "paid_to_cast" {
  is_constant = true,
  says = "what paid to cast this card",
  run = function(scope)
    return scope.this.paid
  end,
}

---Every opponent. A copy that has a rival touches only that one.
each_opponent = define.things "each_opponent" {
  is_constant = true,
  says = "each opponent",
  run = function(scope)
    local rival = scope.this.rival
    return rival and { rival } or scope.you.opponents
  end,
}

---Every player, in turn order.
each_player = define.things "each_player" {
  is_constant = true,
  says = "each player",
  run = function(scope)
    local rival = scope.this.rival
    return rival and { scope.you, rival } or scope.game.players
  end,
}

---Every permanent that fits.
---@type fun(filter: Filter): Things
each = define.things "each" {
  says = function(filter)
    return "each " .. describe.filter(filter)
  end,
  run = function(scope, filter)
    local is_counted = scope.is_resolving
      and not scope.ledger
      and not facts.unreported(each(filter))
      and not (filter.attacking or filter.blocking)
    if (scope.purpose or is_counted) and filter.controller ~= "you" then
      scope.game:check_boards()
    end
    local fixed = Scope.filter(scope, filter)
    return fixed and chips.find(scope, fixed) or {}
  end,
}

---The cards that fit in a zone of some players: its controller's unless given. The game holds all of a bot's.
---@type fun(zone: Zone, filter?: Filter, whose?: Things): Things
cards_in = define.things "cards_in" {
  says = function(zone, filter, whose)
    return ("each %s in the %s of %s"):format(
      describe.filter(filter or {}, "card"),
      zone,
      describe.whom(whose)
    )
  end,
  run = function(scope, zone, filter, whose)
    local cards, fixed = {}, Scope.filter(scope, filter or {})
    for _, player in ipairs(fixed and Scope.players(scope, whose) or {}) do
      cards = list.join(cards, player:cards(zone, fixed or {}, scope.this))
    end
    return cards
  end,
}

---The top cards of its controller's library.
---@type fun(count?: Number): Things
top_cards = define.things "top_cards" {
  says = function(count)
    return describe.count(count, "card") .. " from the top of the library"
  end,
  run = function(scope, count)
    return list.first(scope.you.library, Scope.count(scope, count))
  end,
}

---Some of those things, which its controller picks. With `up_to`, fewer will do.
---@type fun(count: Number, among: Things, up_to?: boolean): Things
some = define.things "some" {
  says = function(count, among, up_to)
    return ("%s%s among %s"):format(up_to and "up to " or "", describe.any(count), describe.any(among))
  end,
  run = function(scope, count, among, up_to)
    local most, purpose = Scope.count(scope, count), scope.purpose or "favor"
    local options = linked.wholes(Scope.things(scope, among))
    scope.those = scope.ledger
        and picks.chosen(scope.game, scope.you, options, purpose, up_to and 0 or most, most, scope.this)
      or scope.game:pick(scope.you, options, purpose, up_to and 0 or most, most)
    return scope.those
  end,
}

---Picks them, to be `those`.
---@type fun(what: Things): Effect
pick = define.effect "pick" {
  says = "pick $1",
  run = function(scope, what)
    scope.those = Scope.affected(scope, what)
  end,
}

---Those of some objects that fit.
---@type fun(things: Things, filter: Filter): Things
such = define.things "such" {
  says = function(things, filter)
    return ("each %s among %s"):format(describe.filter(filter, "card"), describe.any(things))
  end,
  run = function(scope, things, filter)
    return list.filter(Scope.things(scope, things), function(object)
      return Scope.fits(scope, object, filter)
    end)
  end,
}

---Those of some things that are not among some others.
---@type fun(things: Things, others: Things): Things
apart_from = define.things "apart_from" {
  says = "$1 but for $2",
  run = function(scope, things, others)
    local spared = linked.wholes(Scope.things(scope, others))
    return list.filter(Scope.things(scope, things), function(object)
      return not list.has(spared, linked.whole(object))
    end)
  end,
}

---What is attached to them, and fits. Of one that has just left the battlefield, what was, wherever that is now.
---@type fun(things: Things, filter: Filter): Things
attached_to = define.things "attached_to" {
  says = function(things, filter)
    return ("each %s on %s"):format(describe.filter(filter), describe.any(things))
  end,
  run = function(scope, things, filter)
    local bearers = linked.wholes(Scope.things(scope, things))
    local found = {}
    for _, bearer in ipairs(bearers) do
      found = list.join(found, not bearer.is_player and bearer.attachments or {})
    end
    return list.filter(found, function(attachment)
      return attachment:matches(filter, scope.this)
    end)
  end,
}

---For a filter's `any_of`: it shares a creature type with one of those things.
---@type fun(things: Things): Filter[]
kin_of = define.number "kin_of" {
  says = "kin of $1",
  run = function(scope, things)
    local kin = { { keyword = "changeling" } }
    for _, object in ipairs(Scope.things(scope, things)) do
      for _, subtype in ipairs(object:is("creature") and object.subtypes or {}) do
        kin[#kin + 1] = { subtype = subtype }
      end
      kin[#kin + 1] = object:has("changeling") and { type = "creature" } or nil
    end
    return kin
  end,
}

---@param field "controller"|"owner"
---@return fun(things: Things): Things
local function players_by(field)
  return define.things(field .. "_of") {
    says = ("the %s of $1"):format(field),
    run = function(scope, things)
      return linked.wholes(list.map(Scope.things(scope, things), function(thing)
        return thing.is_player and thing or thing[field]
      end))
    end,
  }
end

---Whoever controls them, or last did.
---@type fun(things: Things): Things
controller_of = players_by("controller")

---Whoever owns them.
---@type fun(things: Things): Things
owner_of = players_by("owner")

---The player that the card attacks, or that the attacker in a trigger's event does.
defender = one("defender", "the defending player", function(scope)
  local attacker = scope.event.object or scope.this
  return attacker.attacking or scope.this.attacking or scope.event.player
end)
