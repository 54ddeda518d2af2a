-- Static abilities: what is so for as long as the card is there.

local declared = require "scripts.reader.declared"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---@param things Things
---@return Filter?
local function filter_of(things)
  if things == itself or things == host then
    return things == host and { attached = true } or { this = true }
  elseif not word.is(things) then
    local parts = list.map(things --[[@as table]], filter_of)
    return #parts == #things and { any_of = parts } or nil
  end
  return word.is_a(things, "each") and things[1] or nil
end

---@param _ Said
---@param things Things
---@param changes table A `Change`, and what its wording implies.
---@return StaticBody[]?
local function affecting(_, things, changes)
  local affects = filter_of(things)
  changes = word.with(changes)
  changes.is_a_state = nil
  return affects and { word.with(changes, { affects = things ~= itself and affects or nil }) }
end

---@param _ Said
---@param condition Condition
---@param bodies StaticBody[]
---@return StaticBody[]
local function while_so(_, condition, bodies)
  return list.map(bodies, function(body)
    return word.with(body, { when = body.when and both(condition, body.when) or condition })
  end)
end

---A keyword that the card itself always has is just a keyword.
---@param said Said
---@param bodies StaticBody[]
---@return Item[]?
local function abilities(said, bodies)
  local items = {}
  for _, written in ipairs(bodies) do
    local body = steps.with_current(written, that_object)
    local points_nowhere = word.named(body, "target")
      or word.named(body, "those")
      or steps.uses_of_x(body) > 0
    -- Keywords are gained in the order of time, and a spell has no static ability.
    local depends_on_a_keyword = body.gain
      and word.find(body.when, function(part)
        return part.word.name == "fits" and part[2].keyword
      end)
    if
      points_nowhere
      or depends_on_a_keyword
      or body.rules == "Cascade"
      or not known.without_asking(body)
    then
      return nil
    elseif table.concat(word.keys(body)) == "gain" then
      items = list.join(
        items,
        list.map(body.gain, function(name)
          return { gain = name }
        end)
      )
    else
      items[#items + 1] = declared.ability("static", "static", word.with(body, { from = said.zone }))
    end
  end
  return items
end

---@type Topic
return {
  lasting_change = {
    ["<things> [each] <changes>"] = affecting,
    ["<things> [each] <changes> , where x is <quantity>"] = function(said, things, changes, number)
      return affecting(said, things, steps.with_x(changes, number))
    end,
    ["<object> <changes> and <kind> <changes>"] = function(said, first, one, kind, other)
      local bodies =
        phrase.joined(said, affecting(said, first, one), affecting(said, each(kind.filter), other))
      return kind.many and not kind.form and #bodies == 2 and bodies or nil
    end,
    ["you control <object>"] = function(_, object)
      return object == host and { { affects = { attached = true }, control = true } } or nil
    end,
    ["<entering> 's power and toughness are each equal to <quantity>"] = function(_, _, number)
      return { { base_power = number, base_toughness = number } }
    end,
    ["<entering> 's power is equal to <quantity>"] = function(_, _, number)
      return { { base_power = number } }
    end,
    ["<entering> 's toughness is equal to <quantity>"] = function(_, _, number)
      return { { base_toughness = number } }
    end,
    ["<things> is <nature> with base power and toughness <pt> and has <abilities> , and it loses all other abilities , card types , and creature types"] = function(
      said,
      things,
      nature,
      size,
      gained
    )
      local changes = word.with(word.with(nature, size), gained)
      return affecting(
        said,
        things,
        word.with(changes, { lose_abilities = true, only_types = true, only_subtypes = true })
      )
    end,
  },

  static_sentence = {
    ["<lasting_change> ."] = phrase.same,
    ["as long as <condition> , <lasting_change> ."] = while_so,
    ["<lasting_change> (as long as|if) <condition> ."] = function(said, bodies, condition)
      return while_so(said, condition, bodies)
    end,
    ["<lasting_change> unless <condition> ."] = function(said, bodies, condition)
      return while_so(said, no(condition), bodies)
    end,
    ["during your turn , <lasting_change> . | <lasting_change> during your turn ."] = function(said, ...)
      return while_so(said, turn_of(you), phrase.same(said, ...))
    end,
    ["during turns other than yours , <lasting_change> ."] = function(said, bodies)
      return while_so(said, no(turn_of(you)), bodies)
    end,
  },

  -- What is chosen as it enters never changes.
  permanent_line = {
    ["~ is the chosen type [in addition to its other types] ."] = function(said)
      local body =
        { on = "entering", at_once = true, effect = change({ subtypes = chosen "type" }, itself, "forever") }
      return said.card.text:find("choose a creature type")
        and { declared.ability("triggered", "entering", body) }
    end,
  },

  static = {
    ["<static_sentence> [<static_sentence> [<static_sentence>]]"] = function(said, ...)
      return abilities(said, phrase.joined(said, ...))
    end,
    ["<static_sentence> (it 's|they're) still [a] land(s) ."] = function(said, bodies)
      local body = word.with(bodies[1])
      body.only_types, body.only_subtypes = nil, nil
      return #bodies == 1 and abilities(said, { body }) or nil
    end,
    ["<static_sentence> otherwise , <lasting_change> ."] = function(said, first, second)
      return first[1].when and abilities(said, list.join(first, while_so(said, no(first[1].when), second)))
    end,
  },
}
