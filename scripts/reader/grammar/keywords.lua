-- Keywords: those that the engine knows, and those that stand for abilities.

local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local subtypes = require "scripts.reader.subtypes"
local word = require "scripts.words.word"

local KNOWN = phrase.lexicon [[
  changeling convoke deathtouch defender delve devoid fear flanking flash flying haste hexproof horsemanship improvise
  indestructible infect intimidate lifelink menace myriad reach shadow shroud skulk trample vigilance wither
]]
local PLAIN =
  phrase.lexicon "cascade dethrone evolve exalted extort jump-start mentor persist prowess retrace undying"
local NUMBERED =
  phrase.lexicon "afflict afterlife annihilator bloodthirst bushido crew fabricate modular toxic"
local PRICED =
  phrase.lexicon "buyback cycling dash encore equip escape evoke flashback kicker outlast spectacle unearth"
local COLORS = { "white", "blue", "black", "red", "green" }

---@param name string
---@param ... any
---@return Item[]
local function standing_for(name, ...)
  return { declared.call("keyword", name, ...) }
end

---@param names string[]
---@return Item[]
local function gaining(names)
  return list.map(names, function(name)
    return { gain = name }
  end)
end

---@param quality string
---@return string[]
local function protection_from(quality)
  return { "protection from " .. quality }
end

---The spell with "each" for "target" (CR 702.96).
---@param said Said
---@param cost string
---@return Item[]?
local function overloaded(said, cost)
  local effect = said.targets == 1 and finished(said, said.steps)
  local aimed = effect and not word.named(effect, "by_hand") and word.named(effect, "target")
  if not aimed or type(aimed[1]) ~= "table" or aimed[2] or word.named(effect, "controller_of") then
    return nil
  end
  effect = word.rewritten(effect, function(part)
    return word.is_a(part, "target") and each(aimed[1])
      or word.is_a(part, "targeted") and each(aimed[1])
      or nil
  end)
  return { declared.ability("way", "overload", { cost = cost, effect = effect }) }
end

---@type Topic
return {
  known_keyword = KNOWN,
  plain_keyword = PLAIN,
  numbered_keyword = NUMBERED,
  priced_keyword = PRICED,

  keyword = {
    ["<known_keyword>"] = phrase.same,
    ["first strike"] = "first strike",
    ["double strike"] = "double strike",
    ["ward <mana_cost>"] = function(_, cost)
      return cost:find("^{%d+}$") and "ward " .. cost:match("%d+")
    end,
  },

  quality = {
    ["<color>"] = phrase.as(protection_from),
    ["multicolored"] = protection_from("multicolored"),
    ["artifacts"] = protection_from("artifacts"),
    ["creatures"] = protection_from("creatures"),
    ["everything"] = protection_from("everything"),
    ["each color | all colors"] = phrase.joined(nil, table.unpack(list.map(COLORS, protection_from))),
  },

  qualities = { ["from <quality> [([,] and | ,) <qualities>]"] = phrase.joined },

  protections = { ["protection <qualities>"] = phrase.same },

  plain_keyword_ability = {
    ["<plain_keyword>"] = phrase.same,
    ["battle cry"] = "battle cry",
    ["living weapon"] = "living weapon",
    ["job select"] = "job select",
    ["for mirrodin!"] = "for mirrodin",
    ["decayed | exploit | ravenous | riot | training | unleash"] = function(said)
      return said.first
    end,
  },

  cycled_type = function(written)
    local subtype = subtypes[written:sub(1, 1):upper() .. (written:match("^.(%a+)cycling$") or "")]
    return subtype and { subtype = subtype.name }
  end,

  keyword_item = {
    ["<keyword>"] = function(_, name)
      return gaining { name }
    end,
    ["<protections>"] = phrase.as(gaining),
    ["<plain_keyword_ability>"] = phrase.as(standing_for),
    ["<numbered_keyword> <figure>"] = function(_, name, count)
      return count ~= X and standing_for(name, count) or nil
    end,
    ["<priced_keyword> <price>"] = function(_, name, price)
      local cost = type(price) == "table" and price.cost or price
      return not (type(cost) == "string" and cost:find("X") and name ~= "flashback")
          and standing_for(name, price)
        or nil
    end,
    ["equip <bare_kind> <price>"] = function(_, kind, price)
      return not kind.form and standing_for("equip", price, kind.filter) or nil
    end,
    ["<cycled_type> <price>"] = function(_, filter, price)
      return standing_for("cycling", price, filter)
    end,
    ["basic landcycling <price>"] = function(_, price)
      return standing_for("cycling", price, { type = "basic land" })
    end,
    ["affinity for <bare_kind>"] = function(_, kind)
      return standing_for("affinity", kind.filter)
    end,
    ["(echo|embalm|eternalize|scavenge|transmute) <mana_cost>"] = function(said, cost)
      return not cost:find("X") and standing_for(said.first, cost) or nil
    end,
    ["cumulative upkeep <mana_cost>"] = function(_, cost)
      return standing_for("cumulative upkeep", cost)
    end,
    ["(devour|fading|graft|mobilize|renown|soulshift|vanishing) <figure>"] = function(said, count)
      return count ~= X and standing_for(said.first, count) or nil
    end,
    ["reinforce <figure> — <mana_cost>"] = function(_, count, cost)
      return standing_for("reinforce", cost, count)
    end,
    ["backup <figure>"] = function(said, count)
      local below = said.card.text:match("Backup %d[^\n]*\n(.*)")
      local read = below and not below:find(said.card.name, 1, true) and said.reads(below)
      return read
          and standing_for(
            "backup",
            count,
            { rules = #read.parts > 0 and below or nil, gain = read.keywords }
          )
        or nil
    end,
    ["overload <mana_cost>"] = overloaded,
    -- These bear only on how a deck is built.
    ["partner | choose a background | doctor 's companion | friends forever | partner — (character select|survivors|father & son|friends forever)"] = {},
  },

  any_line = {
    ["partner with <name>"] = function(_, name)
      return standing_for("partner with", name)
    end,
  },

  -- The table is told of a ward whose cost the game does not know.
  shown_line = {
    ["[<keyword_line> ,] ward —"] = function(said, items)
      return phrase.joined(said, items, gaining { "ward" })
    end,
  },

  keyword_line = { ["<keyword_item> [(,|;) <keyword_line>]"] = phrase.joined },
}
