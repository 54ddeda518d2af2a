-- From one zone to another: destroying, exiling, sacrificing, returning and countering.

local Said = require "scripts.reader.said"
local filters = require "scripts.reader.filters"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---@class Place: MoveHow
---@field to Zone

---@param what Things
---@return boolean
local function is_elsewhere(what)
  return word.find(what, function(part)
    return part.word.name == "cards_in" or part.word.name == "target" and part[2].zone ~= nil
  end) ~= nil
end

---The game cannot take cards that it does not hold from people's graveyards and hands.
---@param what Things
---@return boolean
local function is_peoples(what)
  return word.find(what, function(part)
    return part.word.name == "cards_in" and part[3] ~= nil
  end) ~= nil
end

---@param _ Said
---@param what Things
---@param place Place
---@return Effect?
local function moved(_, what, place)
  local how = word.with(place)
  how.to = nil
  local is_a_spell = word.is_a(what, "target") and what[2].zone == "stack"
  if
    is_a_spell
    or is_peoples(what) and not word.is_a(what, "some") and place.to == "battlefield" and not place.to_owner
  then
    return nil
  end
  local effect = place.to == "hand"
      and not is_elsewhere(what)
      and not word.named(what, "those")
      and bounce(what)
    or move(what, place.to, next(how) and how or nil)
  return { effect }
end

---What is exiled and at once brought back is a blink, which the bot weighs as one thing.
---@param said Said
---@param what Things
---@param place Place
---@return Effect?
local function returned(said, what, place)
  local effects = moved(said, what, place)
  if effects and place.to == "battlefield" and said.verb == "exiled" and not said.is_put_off then
    local how = effects[1][3]
    said.verb = "returned"
    effects[1] = steps.amending(function(last)
      local is_the_same = word.is_a(last, "exile") and (what == those or what == last[1])
      return is_the_same and blink(last[1], how or {}) or { last, move(what, "battlefield", how) }
    end)
  end
  return effects
end

---@param said Said
---@param count Number
---@param kind Kind
---@return Effect?
local function given_up(said, count, kind)
  local own = not kind.form and not kind.among and filters.both(kind.filter, { controller = "you" })
  Said.result(said, kind.noun, kind.many)
  if said.doer ~= you then
    local is_other_than_its_host = kind.filter.other and said.card.type:find("Aura")
    return own
        and not kind.filter.controller
        and not is_other_than_its_host
        and edict(count, kind.filter, said.doer)
      or nil
  end
  return own and sacrifice(some(count, each(own))) or nil
end

---@param said Said
---@param what Things
---@return Effect?
local function until_it_leaves(said, what)
  local back = move(those, "battlefield", { to_owner = true })
  return not is_elsewhere(what)
      and said.event
      and given(
        is_in(itself, "battlefield"),
        { exile(what), later({ on = "leaves", object = itself }, back) }
      )
    or nil
end

---@type Topic
return {
  arrival = {
    ["tapped"] = { tapped = true },
    ["tapped and attacking"] = { tapped = true, attacking = true },
    ["under your control"] = function(said)
      return said.doer == you and {} or nil
    end,
    ["under (its|their|his|her) owner(s) 's control"] = { to_owner = true },
    ["with <counters> on (it|them)"] = function(_, counters)
      local counts = {}
      for _, counter in ipairs(counters) do
        counts[counter.kind] = counter.count
      end
      return #word.keys(counts) == #counters and { counters = counts } or nil
    end,
  },

  place = {
    ["(to|into) (your|its owner 's|their owner(s) 's|his owner 's|her owner 's) hand(s)"] = { to = "hand" },
    ["(to|onto) the battlefield [<arrival> [<arrival> [<arrival>]]]"] = function(_, first, second, third)
      return word.with(word.with(word.with({ to = "battlefield" }, first), second), third)
    end,
    ["on top of (your|its owner 's|their owners 's) (library|libraries) [in any order]"] = { to = "library" },
    ["on the bottom of (your|its owner 's|their owners 's) (library|libraries) [in any order]"] = {
      to = "library",
      bottom = true,
    },
    ["into (your|its owner 's) library <ordinal> from the top"] = function(_, depth)
      return { to = "library", depth = depth }
    end,
    ["into (your|its owner 's) graveyard"] = { to = "graveyard" },
  },

  order = {
    ["destroy <things>"] = function(_, what)
      return not is_elsewhere(what) and destroy(what) or nil
    end,
    ["destroy <things> except for <kind>"] = function(_, what, kind)
      local doomed = word.is_a(what, "each") and filters.both(what[1], filters.no(kind.filter))
      return doomed and destroy(each(doomed)) or nil
    end,
    ["exile <things>"] = function(_, what)
      local is_a_spell = word.is_a(what, "target") and what[2].zone == "stack"
      return not is_a_spell and exile(what) or nil
    end,
    ["exile <things> until ~ leaves the battlefield"] = until_it_leaves,
    ["exile <whose> graveyard(s)"] = function(said, whose)
      Said.result(said, "card", true)
      return exile(cards_in("graveyard", nil, whose ~= you and whose or nil))
    end,
    ["put your commander into your hand from the command zone"] = move(some(1, cards_in "command"), "hand"),
    ["shuffle your (hand and graveyard|graveyard and hand) into your library"] = move(
      { cards_in "hand", cards_in "graveyard" },
      "library",
      { shuffle = true }
    ),
    ["put ~ from your hand onto the battlefield"] = function(said)
      said.zone = "hand"
      return move(itself, "battlefield")
    end,
    ["(return|put) <things> <place> attached to <definite>"] = function(said, what, place, bearer)
      local is_sound = place.to == "battlefield" and not word.named(bearer, "those")
      return is_sound and moved(said, what, word.with(place, { onto = bearer })) or nil
    end,
    ["shuffle the cards from your hand into your library"] = function(said)
      said.amount = number_of(those)
      return move(cards_in "hand", "library", { shuffle = true })
    end,
    ["put the cards in your hand on the bottom of your library in any order"] = function(said)
      said.amount = number_of(those)
      return move(cards_in "hand", "library", { bottom = true })
    end,
    ["exile all graveyards"] = exile(cards_in("graveyard", nil, each_player)),
    ["(return|put) <things> <place>"] = returned,
    ["return <place> <things>"] = function(said, place, what)
      return moved(said, what, place)
    end,
    ["shuffle <things> into (your|its owner 's|their owners 's) (library|libraries)"] = function(said, what)
      return moved(said, what, { to = "library", shuffle = true })
    end,
    ["shuffle your graveyard into your library"] = move(cards_in "graveyard", "library", { shuffle = true }),
    ["counter <things>"] = function(said, what)
      local is_a_spell = word.is_a(what, "target") and what[2].zone == "stack"
        or what == that_object and said.event == "cast"
      return is_a_spell and counter(what) or nil
    end,
  },

  deed = {
    ["sacrifice(s) <one_kind> [of their choice]"] = function(said, kind)
      return given_up(said, 1, kind)
    end,
    ["sacrifice(s) <several> <kind> [of their choice]"] = given_up,
    ["sacrifice (up to <several> | any number of | one or more) <kind>"] = function(said, most, kind)
      local own = said.doer == you and not kind.form and filters.both(kind.filter, { controller = "you" })
      Said.result(said, kind.noun, true)
      return own and sacrifice(some(most or phrase.ANY_NUMBER, each(own), true)) or nil
    end,
    ["sacrifice(s) <definite>"] = function(said, what)
      local is_known = not word.named(what, "some")
        and not word.named(what, "each")
        and not is_elsewhere(what)
        and not (word.is_a(what, "target") and what[1] == "any")
      local is_the_doers = said.doer == you or word.is_a(said.doer, "controller_of")
      -- By then, another player may have taken it.
      local is_borrowed = said.is_put_off and said.doer == you and word.is_a(what, "target")
      return is_known
          and is_the_doers
          and sacrifice(is_borrowed and such(what, { controller = "you" }) or what)
        or nil
    end,
    ["sacrifice(s) all <kind>"] = function(said, kind)
      local is_each_players = said.doer == each_player and word.is_a(kind.filter.controller, "current")
      local filter = word.with(kind.filter)
      filter.controller = not is_each_players and filter.controller or nil
      Said.result(said, kind.noun, true)
      return (is_each_players or filter.controller) and not kind.form and sacrifice(each(filter)) or nil
    end,
    ["shuffles it into their library"] = function(said)
      return word.is_a(said.doer, "owner_of") and move(said.doer[1], "library", { shuffle = true }) or nil
    end,
    ["puts it on their choice of the top or bottom of their library"] = function(said)
      local choice = remind "its owner chooses the top or the bottom. A bot takes the top."
      return word.is_a(said.doer, "owner_of") and { move(said.doer[1], "library"), choice } or nil
    end,
    ["exile(s) their graveyard"] = function(said)
      return said.doer ~= you and exile(cards_in("graveyard", nil, said.doer)) or nil
    end,
  },

  event_clause = {
    ["(it|they|that creature|those creatures|a creature destroyed this way|creatures destroyed this way) can't be regenerated"] = steps.amending(
      function(last)
        return word.is_a(last, "destroy") and destroy(last[1], { regenerate = false }) or nil
      end
    ),
  },
}
