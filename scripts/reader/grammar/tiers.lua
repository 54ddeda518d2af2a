-- Cards that grow by stages: Sagas, Classes, creatures that level up, and Spacecraft.

local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"

local NUMERALS = { I = 1, II = 2, III = 3, IV = 4, V = 5, VI = 6 }
local LORE = counters_on("lore", itself)
local LEVELS = counters_on("level", itself)
local CHARGE = counters_on("charge", itself)

---@param said Said
---@param chapters integer[]
---@param effect Effect
---@return Item[]
local function saga(said, chapters, effect)
  local items = list.map(chapters, function(chapter)
    local is_reached = both(at_least(LORE, chapter), at_least(plus(that_much, chapter - 1), LORE))
    local body = { on = "counters", when = both(event_has("cause", "lore"), is_reached), effect = effect }
    return declared.ability("triggered", "chapter", body)
  end)
  local last = 1
  for numeral in said.card.text:gsub("\n// .*", ""):gmatch("([IV]+) —") do
    last = math.max(last, NUMERALS[numeral] or 0)
  end
  return list.has(chapters, 1) and phrase.chained(said, declared.call("keyword", "saga", last), items)
    or items
end

---@type Topic
return {
  numeral = function(written)
    return NUMERALS[written]
  end,

  chapters = { ["<numeral> [, <chapters>]"] = phrase.chained },

  -- A chapter is a trigger, and may have a name of its own.
  chapter_heading = {
    ["<chapters> — [<name> —]"] = function(said, chapters)
      said.event = "counters"
      return said.card.type:find("Saga") and not said.card.text:find("Read ahead") and chapters or nil
    end,
  },

  level_range = function(written)
    local least, most = written:match("^(%d+)%-(%d+)$")
    return least and both(at_least(LEVELS, tonumber(least, 10)), at_least(tonumber(most, 10), LEVELS)) or nil
  end,

  permanent_line = {
    ["<chapter_heading> <effect>"] = function(said, chapters, all)
      local effect = finished(said, all)
      return effect and saga(said, chapters, effect)
    end,
    ["level <level_range>"] = function(_, condition)
      return { { tier = condition } }
    end,
    ["level <or_more>"] = function(_, least)
      return { { tier = at_least(LEVELS, least) } }
    end,
    ["<pt>"] = function(said, size)
      return said.card.text:find("LEVEL") and { declared.ability("static", "size", size) }
    end,
    ["level up <mana_cost>"] = function(_, cost)
      return { declared.call("keyword", "level up", cost) }
    end,
    ["<mana_cost> : level <figure>"] = function(_, cost, level)
      return {
        declared.call("keyword", "class level", cost, level, "level " .. level),
        { tier = at_least(noted "level", level) },
      }
    end,
    ["station"] = function(said)
      return {
        declared.call("keyword", "station", tonumber(said.card.text:match("artifact creature at (%d+)%+"))),
      }
    end,
    ["<or_more> <bar> <permanent_line>"] = function(said, least, _, items)
      return phrase.chained(said, { tier = at_least(CHARGE, least) }, items)
    end,
  },

  shown_line = {
    ["<chapter_heading>"] = function(said, chapters)
      return saga(said, chapters, said.by_hand)
    end,
  },
}
