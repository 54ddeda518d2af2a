-- What changes how something happens: how a permanent enters, what a spell costs, "instead".

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local filters = require "scripts.reader.filters"
local finished = require "scripts.reader.finished"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---More cards than any hand holds.
local NO_MAXIMUM = 1000
local DYING = both(event_has("from", "battlefield"), event_has("to", "graveyard"))

---@param body ReplacementBody
---@return Item[]?
local function replacing(body)
  local is_sound = known.without_asking(body)
    and not word.named(body, "target")
    and steps.uses_of_x(body) == 0
  return is_sound and not steps.needs_a_loop(body) and { declared.ability("replacement", body.of, body) }
    or nil
end

---@param effect Effect?
---@param subject? Filter
---@return Item[]?
local function as_it_enters(effect, subject)
  local body = { on = "entering", at_once = true, subject = subject, effect = effect }
  return effect and not word.named(effect, "target") and { declared.ability("triggered", "entering", body) }
    or nil
end

---A permanent that is entering does not count itself (CR 614.12).
---@generic T
---@param value T
---@return T
local function before_it_enters(value)
  return word.rewritten(value, function(part)
    return word.is_a(part, "each") and each(word.with(part[1], { other = true })) or nil
  end)
end

---@param said Said
---@param counters table[]
---@param scale function?
---@param condition Condition?
---@return Item[]?
local function entering_with(said, counters, scale, condition)
  local items = list.map(counters, function(counter)
    local count = phrase.scaled(counter.count, scale)
    local is_sound = count
      and (said.has_x or steps.uses_of_x(count) == 0)
      and not word.named(count, "target")
      and not word.named(count, "those")
    return is_sound
        and declared.call(
          "enters_with_counters",
          counter.kind,
          before_it_enters(count),
          before_it_enters(condition)
        )
      or nil
  end)
  return #items == #counters and items or nil
end

---@param cost string
---@return Number?
local function generic(cost)
  return cost == "{X}" and X or tonumber(cost:match("^{(%d+)}$"))
end

---@param change Number?
---@param sign 1|-1
---@return Number?
local function changed_by(change, sign)
  return change
    and plus(
      that_much,
      type(change) == "number" and sign * change or sign < 0 and times(-1, change) or change
    )
end

---@type Topic
return {
  entering = {
    ["~ | it | he | she"] = function(said)
      return Said.mention(said, itself, "")
    end,
  },

  entry_counters = {
    ["with <counters> on (it|him|her) [<scale>]"] = entering_with,
    ["with <counters> on (it|him|her) , where x is <quantity>"] = function(said, counters, number)
      return entering_with(said, steps.with_x(counters, number))
    end,
    ["with <counters> on (it|him|her) if <condition>"] = function(said, counters, condition)
      return entering_with(said, counters, nil, condition)
    end,
  },

  entry = {
    ["<entering> enters tapped [<entry_counters>] ."] = function(said, _, more)
      return phrase.chained(said, declared.call "enters_tapped", more)
    end,
    ["<entering> enters <entry_counters> ."] = function(_, _, items)
      return items
    end,
    ["<entering> enters with your choice of <counter> or <counter> on it ."] = function(_, _, first, second)
      return as_it_enters(
        one_of { add_counter(first.kind, first.count, itself), add_counter(second.kind, second.count, itself) }
      )
    end,
    ["~ escapes with <counters> on it ."] = function(said, counters)
      return entering_with(said, counters, nil, cast_with "escape")
    end,
    ["<entering> enters tapped and doesn't untap during your untap step ."] = {
      declared.call "enters_tapped",
      { gain = "doesnt-untap" },
    },
    ["<entering> enters tapped unless <condition> ."] = function(_, _, condition)
      return { declared.call("enters_tapped", before_it_enters(condition)) }
    end,
    ["if <condition> , <entering> enters tapped ."] = function(_, condition)
      return { declared.call("enters_tapped", no(before_it_enters(condition))) }
    end,
    ["if <condition> , <entering> enters with <counters> on it [and with <abilities>] ."] = function(
      said,
      condition,
      _,
      counters,
      gained
    )
      local items = entering_with(said, counters, nil, condition)
      return items
        and list.join(
          items,
          gained and as_it_enters(given(condition, change(gained, itself, "forever"))) or {}
        )
    end,
    ["as ~ enters , you may pay <figure> life . if you don't , it enters tapped ."] = function(_, life)
      return life ~= X and { declared.call("enters_tapped", life) } or nil
    end,
    ["as ~ enters , you may reveal <one_kind> . if you don't , (~|it) enters tapped ."] = function(_, kind)
      local cards = cards_in("hand", kind.filter)
      local tapped = declared.call("enters_tapped", at_least(number_of(cards), 1))
      return kind.zone == "hand" and list.join({ tapped }, as_it_enters(reveal(cards, 1)) or {}) or nil
    end,
    ["as <entering> enters , <stopped_sentence>"] = function(said, _, all)
      return as_it_enters(finished(said, all))
    end,
    ["you may have ~ enter as a copy of (any|a|an) <kind> [, except <exceptions>] ."] = function(
      _,
      kind,
      except
    )
      local others = not kind.form and filters.both(kind.filter, { other = true })
      return others and as_it_enters(become_copy(some(1, each(others)), except)) or nil
    end,
  },

  cheapening = {
    ["cost(s) <mana_cost> less to cast [for each <counted>]"] = function(_, cost, counted)
      local amount = generic(cost)
      return changed_by(
        counted and amount and (amount == 1 and counted or times(amount, counted)) or amount,
        -1
      )
    end,
    ["cost(s) {x} less to cast , where x is <quantity>"] = function(_, amount)
      return changed_by(amount, -1)
    end,
    ["cost(s) <mana_cost> more to cast"] = function(_, cost)
      return changed_by(generic(cost), 1)
    end,
  },

  caster = { ["you cast"] = "you", ["your opponents cast"] = "opponent" },

  own_price = {
    ["~ <cheapening> [if <condition>] ."] = function(_, amount, condition)
      return replacing { of = "price", when = condition, amount = amount }
    end,
    ["if <condition> , ~ <cheapening> ."] = function(_, condition, amount)
      return replacing { of = "price", when = condition, amount = amount }
    end,
  },

  multiple = {
    ["twice that (many|much) | double that"] = times(2, that_much),
    ["three times that (many|much) | triple that"] = times(3, that_much),
    ["that (many|much) plus <any_number>"] = phrase.as(plus, that_much),
  },

  replacement = {
    ["<entry> [<entry>]"] = phrase.joined,
    ["<kind> enter tapped ."] = function(_, kind)
      return kind.many
          and not kind.form
          and as_it_enters(tap(that_object), filters.both(kind.filter, { other = true }))
        or nil
    end,
    ["(each <kind> enters | <kind> enter) with <counter> on (it|them) [<scale> | <where_x>] ."] = function(
      _,
      one,
      several,
      counter,
      scale,
      number
    )
      local kind, count = one or several, number or phrase.scaled(counter.count, scale)
      local others = not kind.form and filters.both(kind.filter, { other = true })
      return count
          and count ~= X
          and others
          and as_it_enters(add_counter(counter.kind, count, that_object), others)
        or nil
    end,
    ["<spell_kind> [<caster>] [<detail>] <cheapening> ."] = function(_, filter, player, detail, amount)
      filter = not (detail and (detail.zone or detail.among or not player))
        and filters.both(filter, detail or {})
      return filter
          and replacing {
            of = "price",
            subject = next(filter) and filter or "any",
            player = player,
            amount = amount,
          }
        or nil
    end,
    ["<spell_kind> you cast <cast_detail> <cheapening> ."] = function(_, filter, when, amount)
      return replacing {
        of = "price",
        subject = next(filter) and filter or "any",
        player = "you",
        when = when,
        amount = amount,
      }
    end,
    ["your maximum hand size is <spelled> ."] = function(_, size)
      return replacing { of = "hand size", amount = size }
    end,
    ["if one or more tokens would be created , <multiple> of those tokens are created instead ."] = function(
      _,
      amount
    )
      return replacing { of = "creates", player = "any", amount = amount }
    end,
    ["if one or more counters would be put on <one_kind> , <multiple> of (each of those kinds of|those) counters are put on <it_again> instead ."] = function(
      _,
      bearer,
      amount
    )
      return replacing { of = "counters", subject = bearer.filter, amount = amount }
    end,
    ["if ~ would die , exile it instead ."] = replacing { of = "moves", when = DYING, instead = exile(itself) },
    ["if ~ would be put into a graveyard from anywhere , exile it instead ."] = replacing {
      of = "moves",
      when = event_has("to", "graveyard"),
      instead = exile(itself),
    },
    ["if ~ would be put into a graveyard from anywhere , reveal ~ and shuffle it into its owner 's library instead ."] = replacing {
      of = "moves",
      when = event_has("to", "graveyard"),
      instead = move(itself, "library", { shuffle = true }),
    },
    ["if a card would be put into an opponent 's graveyard from anywhere , exile it instead ."] = replacing {
      of = "moves",
      subject = { owner = "opponent", token = false },
      when = event_has("to", "graveyard"),
      instead = exile(that_object),
    },
    ["the <ordinal> spell you cast each turn <cheapening> ."] = function(_, nth, amount)
      local so_far = this_turn "spells_cast"
      local is_nth = both(at_least(so_far, nth - 1), at_least(nth - 1, so_far))
      return replacing { of = "price", subject = "any", player = "you", when = is_nth, amount = amount }
    end,
    ["you have no maximum hand size ."] = replacing { of = "hand size", amount = NO_MAXIMUM },
    ["players have no maximum hand size ."] = replacing {
      of = "hand size",
      player = "any",
      amount = NO_MAXIMUM,
    },
    ["you may play <count> additional land(s) on each of your turns ."] = function(_, count)
      return replacing { of = "land drops", amount = plus(that_much, count) }
    end,
    ["each player may play an additional land on each of their turns ."] = replacing {
      of = "land drops",
      player = "any",
      amount = plus(that_much, 1),
    },
    ["players can't gain life ."] = replacing { of = "gains life", player = "any", instead = {} },
    ["your opponents can't gain life ."] = replacing { of = "gains life", player = "opponent", instead = {} },
    ["if you would gain life , you gain (<multiple> life | that much life plus <figure>) instead ."] = function(
      _,
      amount,
      more
    )
      return replacing { of = "gains life", amount = amount or plus(that_much, more) }
    end,
    ["if (an effect would create one or more tokens|one or more tokens would be created) under your control , (it creates <multiple> of those tokens | <multiple> of those tokens are created) instead ."] = function(
      said,
      ...
    )
      return replacing { of = "creates", amount = phrase.same(said, ...) }
    end,
    ["if one or more <counter_kind> counters would be put on <one_kind> , <multiple> <counter_kind> counters are put on <it_again> instead ."] = function(
      _,
      kind,
      bearer,
      amount,
      same_kind
    )
      return kind == same_kind
          and replacing {
            of = "counters",
            subject = bearer.filter,
            when = event_has("cause", kind),
            amount = amount,
          }
        or nil
    end,
    ["if an effect would put one or more counters on <one_kind> , it puts <multiple> of those counters on <it_again> instead ."] = function(
      _,
      bearer,
      amount
    )
      return replacing { of = "counters", subject = bearer.filter, amount = amount }
    end,
    ["if <one_kind> would die , exile it instead ."] = function(_, kind)
      return not kind.form
          and replacing { of = "moves", subject = kind.filter, when = DYING, instead = exile(that_object) }
        or nil
    end,
  },

  it_again = { ["it | that (creature|permanent)"] = true },
}
