-- What follows "if", "unless" and "as long as".

local Said = require "scripts.reader.said"
local filters = require "scripts.reader.filters"
local phrase = require "scripts.reader.phrase"
local sets = require "scripts.reader.sets"
local word = require "scripts.words.word"

---How many there must be: a function of the number that there are.
---@alias Bound fun(number: Number): Condition

---@param least Number
---@return Bound
local function from(least)
  return function(number)
    return at_least(number, least)
  end
end

---@param most Number
---@return Bound
local function up_to(most)
  return function(number)
    return at_least(most, number)
  end
end

---@param _ Said
---@param bound Bound
---@param number Number
---@return Condition
local function bounded(_, bound, number)
  return bound(number)
end

---@param number Number
---@return fun(said: Said, bound: Bound?): Condition
local function so_many(number)
  return function(_, bound)
    return (bound or from(1))(number)
  end
end

---@param said Said
---@param kind Kind
---@param controller any
---@return Number?
local function count_of(said, kind, controller)
  local filter = not kind.form and filters.both(kind.filter, { controller = controller })
  return filter and sets.controlled(said, kind, filter) or nil
end

---@param first Number
---@param second Number
---@return Condition
local function more(first, second)
  return no(at_least(second, first))
end

---@param _ Said
---@param test fun(controller: any): Condition?
---@return Condition?
local function of_an_opponent(_, test)
  local condition = test(current)
  return condition and for_any(each_opponent, condition)
end

---@param join fun(first: Condition, second: Condition): Condition
---@return fun(said: Said, first: function, second: function): function
local function holding(join)
  return function(_, first, second)
    return function(controller)
      return first(controller) and second(controller) and join(first(controller), second(controller))
    end
  end
end

---@type Topic
return {
  any_number = { ["<spelled> | <figure>"] = phrase.same },

  bound = {
    ["<any_number> or (more|greater) | at least <any_number>"] = function(said, ...)
      return from(phrase.same(said, ...))
    end,
    ["<any_number> or (fewer|less)"] = phrase.as(up_to),
    ["(less|fewer) than <any_number>"] = function(_, number)
      return number ~= X and up_to(number - 1) or nil
    end,
    ["(more|greater) than <any_number>"] = function(_, number)
      return number ~= X and from(number + 1) or nil
    end,
    ["exactly <any_number>"] = function(_, count)
      return function(number)
        return both(at_least(number, count), at_least(count, number))
      end
    end,
    ["no"] = function()
      return up_to(0)
    end,
  },

  some_or_bound = {
    ["<bound>"] = phrase.same,
    ["a | an"] = function()
      return from(1)
    end,
  },

  -- What a player controls: a function of that player.
  one_holding = {
    ["<one_kind>"] = function(said, kind)
      return function(controller)
        local count = count_of(said, kind, controller)
        return count and at_least(count, 1)
      end
    end,
    ["<bound> <kind>"] = function(said, bound, kind)
      return function(controller)
        local count = count_of(said, kind, controller)
        return count and bound(count)
      end
    end,
    ["fewer <kind> than you"] = function(said, kind)
      return function(controller)
        local yours, theirs = count_of(said, kind, "you"), count_of(said, kind, controller)
        return yours and theirs and more(yours, theirs)
      end
    end,
    ["more <kind> than you"] = function(said, kind)
      return function(controller)
        local yours, theirs = count_of(said, kind, "you"), count_of(said, kind, controller)
        return yours and theirs and more(theirs, yours)
      end
    end,
  },

  holdings = {
    ["<one_holding>"] = phrase.same,
    ["<one_holding> and <one_holding>"] = holding(both),
    ["<one_holding> or <one_holding>"] = holding(either),
    ["<one_holding> , <one_holding> , or <one_holding>"] = function(said, first, second, third)
      return holding(either)(said, first, holding(either)(said, second, third))
    end,
  },

  one_condition = {
    ["you control <holdings>"] = function(_, test)
      return test("you")
    end,
    ["you don't control <holdings>"] = function(_, test)
      return test("you") and no(test("you"))
    end,
    ["your opponents control <holdings>"] = function(_, test)
      return test("opponent")
    end,
    ["an opponent controls <holdings>"] = of_an_opponent,
    ["<one_player> control(s) <holdings>"] = function(_, player, test)
      return test(player)
    end,
    ["you control your commander"] = at_least(
      number_of(each { commander = true, controller = "you", owner = "you" }),
      1
    ),
    ["you control the <bare_kind> with the greatest <size> or tied for the greatest <size>"] = function(
      _,
      kind,
      size,
      again
    )
      local foremost =
        word.with(kind.filter, { controller = "you", [size] = greatest(size, each(kind.filter)) })
      return size == again and at_least(number_of(each(foremost)), 1) or nil
    end,

    ["(there (is|are|'s) | you have) <some_or_bound> <counted>"] = function(said, bound, number)
      -- What "you have" is in your own zones, or is your opponents.
      local is_yours = word.named(number, "cards_in") or word.named(number, "each_opponent")
      return (said.first == "there" or is_yours) and bound(number) or nil
    end,
    ["<some_or_bound> <bare_kind> (is|are) in your graveyard"] = function(_, bound, kind)
      return kind.form == "card" and bound(number_of(cards_in("graveyard", kind.filter))) or nil
    end,
    ["<some_or_bound> <bare_kind> (is|are|was|were) <participle> this way"] = function(
      said,
      bound,
      kind,
      verb
    )
      return said.verb == verb and bound(number_of(such(those, kind.filter))) or nil
    end,
    ["you have <bound> card(s) in hand"] = function(said, bound)
      local test = bound(number_of(cards_in "hand"))
      -- "Fewer than seven" has become "at most six".
      said.difference = type(test[1]) == "number" and plus(test[1] + 1, times(-1, test[2])) or nil
      return test
    end,
    ["<one_player> (has|have) <bound> card(s) in hand"] = function(_, player, bound)
      return bound(number_of(cards_in("hand", nil, player)))
    end,
    ["(<one_player> | an opponent) has more cards in hand than you"] = function(said, player)
      local theirs, yours = number_of(cards_in("hand", nil, player or current)), number_of(cards_in "hand")
      said.difference = player and plus(theirs, times(-1, yours))
      return player and more(theirs, yours) or for_any(each_opponent, more(theirs, yours))
    end,
    ["you have at least <figure> life more than your starting life total"] = function(_, extra)
      return at_least(life_of(you), plus(starting_life, extra))
    end,
    ["an opponent 's life total is less than half their starting life total"] = more(
      starting_life,
      times(2, least("life", each_opponent))
    ),
    ["your library has no cards in it"] = at_least(0, number_of(cards_in "library")),
    ["a player lost <bound> life this turn"] = function(_, bound)
      return for_any(each_player, bound(this_turn("life_lost", current)))
    end,
    ["you didn't lose life this turn"] = at_least(0, this_turn "life_lost"),
    ["it ('s not|isn't) (their|that player 's) turn"] = function(said)
      return said.player and no(turn_of(said.player))
    end,
    ["this is the <ordinal> time this ability has resolved this turn | it 's the <ordinal> time"] = function(
      said,
      ...
    )
      local nth = phrase.same(said, ...)
      return both(at_least(resolutions, nth), at_least(nth, resolutions))
    end,
    ["<bound> <bare_kind> are attached to <object>"] = function(_, bound, kind, bearer)
      return bound(number_of(attached_to(bearer, kind.filter)))
    end,
    ["<object> (has|had) <bound> counters on it"] = function(_, object, bound)
      return bound(counters_on(nil, object))
    end,
    ["<object> (doesn't|didn't) have <keyword>"] = function(_, object, name)
      return no(fits(object, { keyword = name }))
    end,
    ["<object> entered this turn"] = function(_, object)
      return fits(object, { came_from = true })
    end,
    ["(it|~) escaped"] = cast_with "escape",
    ["<plain_quantity> is less than or equal to <quantity>"] = function(_, first, second)
      return at_least(second, first)
    end,
    ["<plain_quantity> is greater than or equal to <quantity>"] = phrase.as(at_least),
    ["<plain_quantity> is less than <plain_quantity>"] = function(_, first, second)
      return more(second, first)
    end,
    ["<plain_quantity> is greater than <plain_quantity>"] = phrase.as(more),
    ["you have <bound> life"] = so_many(life_of(you)),
    ["an opponent has <bound> life"] = function(_, bound)
      return for_any(each_opponent, bound(life_of(current)))
    end,
    ["a player has <bound> life"] = function(_, bound)
      return for_any(each_player, bound(life_of(current)))
    end,
    ["an opponent has more life than you"] = more(greatest("life", each_opponent), life_of(you)),
    ["you have the most life or are tied for most life"] = at_least(
      life_of(you),
      greatest("life", each_opponent)
    ),
    ["(<plain_quantity> | <figure>) (is|was) <bound>"] = function(_, number, figure, bound)
      return bound(number or figure)
    end,
    ["<group> have total <size> <bound>"] = function(_, group, size, bound)
      return size == "power" and bound(power_of(group))
        or size == "toughness" and bound(toughness_of(group))
        or nil
    end,

    ["you('ve) gained [<bound>] life this turn"] = so_many(this_turn "life_gained"),
    ["you('ve) lost [<bound>] life this turn"] = so_many(this_turn "life_lost"),
    ["an opponent lost [<bound>] life this turn"] = function(_, bound)
      return for_any(each_opponent, (bound or from(1))(this_turn("life_lost", current)))
    end,
    ["<some_or_bound> creature(s) died this turn"] = so_many(this_turn("creatures_died", each_player)),
    ["<some_or_bound> creature(s) died under your control this turn"] = so_many(this_turn "creatures_died"),
    ["you attacked [with <some_or_bound> creature(s)] this turn"] = so_many(this_turn "attackers"),
    ["you('ve) cast <bound> spells this turn"] = so_many(this_turn "spells_cast"),
    ["you've drawn <bound> cards this turn"] = so_many(this_turn "cards_drawn"),
    ["you('ve) played a land this turn"] = at_least(this_turn "lands_played", 1),

    ["it 's your turn"] = turn_of(you),
    ["it 's not your turn | it 's an opponent 's turn"] = no(turn_of(you)),
    ["you cast ~ during your main phase"] = is_main_phase,

    ["<object> ('s|is) <state>"] = phrase.as(fits),
    ["<object> was <atom>"] = function(_, object, atom)
      -- Only what is printed is still known of a permanent that has left.
      local is_printed = atom.class == "adjective"
        and (atom.filter.type or atom.filter.not_type or atom.filter.color)
      return is_printed and fits(object, atom.filter) or nil
    end,
    ["<object> wasn't <one_kind>"] = function(_, object, kind)
      return no(fits(object, kind.filter))
    end,
    ["you controlled <object>"] = function(_, object)
      return is_among(controller_of(object), you)
    end,
    ["<some_or_bound> <kind> (is|are) on the battlefield"] = function(_, bound, kind)
      return not kind.form and bound(number_of(each(kind.filter))) or nil
    end,
    ["you didn't attack [with a creature] this turn"] = at_least(0, this_turn "attackers"),
    ["you haven't cast a spell this turn"] = at_least(0, this_turn "spells_cast"),
    ["you have more life than an opponent"] = more(life_of(you), least("life", each_opponent)),
    ["you have more life than each opponent"] = more(life_of(you), greatest("life", each_opponent)),
    ["an opponent has <bound> card(s) in hand"] = function(_, bound)
      return for_any(each_opponent, bound(number_of(cards_in("hand", nil, current))))
    end,
    ["an opponent has <bound> cards in their graveyard"] = function(_, bound)
      return for_any(each_opponent, bound(number_of(cards_in("graveyard", nil, current))))
    end,
    ["<object> 's attacking alone | <object> is attacking alone"] = function(said, ...)
      return both(
        fits(phrase.same(said, ...), { attacking = true }),
        at_least(1, number_of(each { attacking = true }))
      )
    end,
    ["<object> was <one_kind>"] = function(_, object, kind)
      return fits(object, kind.filter)
    end,
    ["<object> (isn't|'s not|is not) <state>"] = function(_, object, filter)
      return no(fits(object, filter))
    end,
    ["<object> has <keyword>"] = function(_, object, name)
      return fits(object, { keyword = name })
    end,
    ["<object> (has|had) <size> <span>"] = function(_, object, size, span)
      return fits(object, { [size] = span })
    end,
    ["<object> (has|had) <some_or_bound> <counter_kind> counter(s) on it"] = function(
      said,
      object,
      bound,
      kind
    )
      return bounded(said, bound, counters_on(kind, object))
    end,
    ["<object> (has|had) (a counter|counters) on it"] = function(_, object)
      return fits(object, { counter = true })
    end,
    ["~ is in your graveyard"] = function(said)
      said.zone = "graveyard"
      return is_in(Said.mention(said, itself, ""), "graveyard")
    end,
    ["~ is on the battlefield"] = is_in(itself, "battlefield"),
    ["<object> was kicked"] = function(_, object)
      return object == itself and cast_with "kicker" or nil
    end,
    ["you cast (it|~)"] = function(said)
      return said.event == "enters" and said.mention.things == itself and event_has("cause", "cast") or nil
    end,
  },

  condition = {
    ["<one_condition>"] = phrase.same,
    ["<one_condition> and <one_condition>"] = phrase.as(both),
    ["<one_condition> or [if] <one_condition>"] = phrase.as(either),
  },
}
