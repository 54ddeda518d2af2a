-- How permanents change, for a while or for as long as a static ability lasts: "gets +2/+2 and gains flying".

local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local subtypes = require "scripts.reader.subtypes"
local word = require "scripts.words.word"

local SUPERTYPES = phrase.set "basic legendary snow"
local LISTED = { gain = true, lose = true }

---All the changes that are there as one, or `nil` if two of them set the same thing.
---@param said Said
---@param ... Change?
---@return Change?
local function together(said, ...)
  local all = {}
  for _, one in ipairs(phrase.listed(said, ...)) do
    for key, value in pairs(one) do
      local earlier = key ~= "is_a_state" and all[key]
      if earlier and LISTED[key] then
        value = list.join(earlier, value)
      elseif earlier and key == "rules" then
        value = earlier .. "\n" .. value
      elseif earlier then
        return nil
      end
      all[key] = value
    end
  end
  return all
end

---@param ... string
---@return Change
local function gaining(...)
  return { gain = { ... } }
end

---@param sign string
---@param size string
---@return Number
local function signed(sign, size)
  if size == "X" then
    return sign == "-" and times(-1, X) or X
  end
  return tonumber(size) == 0 and 0 or tonumber(sign .. size) --[[@as integer]]
end

---What the words for a thing make it: "blue Frog artifact creature".
---@param atoms Atom[]
---@return Change?
local function nature_of(atoms)
  local names = { colors = {}, types = {}, subtypes = {} }
  for _, atom in ipairs(atoms) do
    local filter = atom.filter
    local name = filter.color or filter.type or filter.subtype
    if not name then
      return nil
    end
    table.insert(filter.color and names.colors or filter.type and names.types or names.subtypes, name)
  end
  local nature = {}
  for field, all in pairs(names) do
    nature[field] = #all > 0 and table.concat(all, " ") or nil
  end
  return nature
end

---New types take the place of the old, but "artifact creature" keeps them all (CR 205.1b).
---@param nature Change
---@return Change?
local function in_place_of_the_old(nature)
  -- A new basic land type would take a land's abilities too (CR 305.7).
  if (subtypes[(nature.subtypes or ""):match("%S*")] or {}).of == "land" then
    return nil
  end
  local keeps = (nature.types or ""):find("artifact creature") or SUPERTYPES[nature.types]
  return word.with(nature, {
    only_types = nature.types and not keeps or nil,
    only_subtypes = nature.subtypes and true,
  })
end

---@param boost Change
---@param count Number
---@return Change
local function grown_by(boost, count)
  local grown = {}
  for field, size in pairs(boost) do
    grown[field] = size ~= 0 and (count == 1 and size or size == 1 and count or times(size, count)) or nil
  end
  return grown
end

---@type Topic
return {
  boost = function(written)
    local power_sign, power, toughness_sign, toughness = written:match("^([+-])([%dX]%d?)/([+-])([%dX]%d?)$")
    local is_sound = power and not (power .. "/" .. toughness):find("X%d")
    return is_sound and { power = signed(power_sign, power), toughness = signed(toughness_sign, toughness) }
      or nil
  end,

  pt = function(written)
    local power, toughness = written:match("^(%d%d?)/(%d%d?)$")
    return written == "X/X" and { base_power = X, base_toughness = X }
      or power and { base_power = tonumber(power), base_toughness = tonumber(toughness) }
  end,

  quotation = function(written)
    return written:match('^"(.+)')
  end,

  ability = {
    ["<keyword>"] = phrase.as(gaining),
    ["<protections>"] = function(_, names)
      return { gain = names }
    end,
    ["<plain_keyword_ability>"] = function(_, name)
      return { rules = name:sub(1, 1):upper() .. name:sub(2) }
    end,
    ["<numbered_keyword> <figure>"] = function(_, name, count)
      return count ~= X and { rules = ("%s %d"):format(name, count) } or nil
    end,
    ["<quotation>"] = function(said, rules)
      -- The card's own name would be lost on what bears the ability, which is granted too late to change types.
      local read = not rules:find("~") and said.reads(rules)
      local works = read
        and not read.effect
        and not list.any(read.parts, function(part)
          local body = part.declares == "static" and part.body or {}
          return body.types or body.subtypes or body.colors or body.control or body.rules
        end)
      return read
          and works
          and (#read.parts == 0 and { gain = read.keywords } or #read.keywords == 0 and { rules = rules })
        or nil
    end,
  },

  abilities = { ["<ability> [[,] and <ability> | , <abilities>]"] = together },

  colors = {
    ["<color> [and <color>]"] = function(said, ...)
      return table.concat(phrase.listed(said, ...), " ")
    end,
    ["<color> , <color> , and <color>"] = function(said, ...)
      return table.concat(phrase.listed(said, ...), " ")
    end,
    ["colorless"] = "",
  },

  subtype = function(written)
    return subtypes[written] and subtypes[written].name
  end,

  nature = {
    ["[a|an] [<pt>] [<colors>] <term> [with (<abilities> | base power and toughness <pt>)]"] = function(
      said,
      size,
      colors,
      atoms,
      ...
    )
      local nature = nature_of(atoms)
      return nature
          and not nature.colors
          and together(said, nature, size, colors and { colors = colors }, ...)
        or nil
    end,
  },

  change = {
    ["[also] get(s) [an additional] <boost> [for each <counted>]"] = function(_, boost, counted)
      return grown_by(boost, counted or 1)
    end,
    ["gain(s) <abilities>"] = phrase.same,
    ["(has|have) <abilities>"] = function(_, gained)
      return word.with(gained, { is_a_state = true })
    end,
    ["get(s) <boost> for each <counted> and <boost> for each <counted>"] = function(
      _,
      first,
      one,
      second,
      other
    )
      local is_alike = first.power == second.power and first.toughness == second.toughness
      return is_alike and grown_by(first, plus(one, other)) or nil
    end,
    ["(is|are|'s|become(s)) <nature> in addition to (its|their) other colors and types"] = function(
      _,
      nature
    )
      return word.with(nature, { more_colors = true })
    end,
    ["(is|are|'s|become(s)) <nature> and loses all other card types and abilities"] = function(_, nature)
      return word.with(nature, { only_types = true, only_subtypes = true, lose_abilities = true })
    end,
    ["(is|are|'s|become(s)) <nature> that ('s|are) still [a] land(s)"] = phrase.same,
    ["is all colors"] = { colors = "white blue black red green" },
    ["are every basic land type in addition to their other types"] = {
      subtypes = "Plains Island Swamp Mountain Forest",
    },
    ["isn't a creature"] = function(said)
      local is_a_god = said.mention.things == itself and said.card.type:find("Enchantment Creature")
      return is_a_god and { types = "enchantment", only_types = true } or nil
    end,
    ["lose(s) <abilities>"] = function(_, lost)
      return not lost.rules and { lose = lost.gain } or nil
    end,
    ["lose(s) all [other] abilities"] = { lose_abilities = true },
    ["(has|have) base power and toughness <pt>"] = phrase.same,
    ["(is|are|'s|become(s)) <nature>"] = phrase.as(in_place_of_the_old),
    ["(is|are|'s|become(s)) <nature> in addition to (its|their) other [creature|land] types"] = phrase.same,
    ["(is|are|become(s)) <colors>"] = function(_, colors)
      return { colors = colors }
    end,
    ["(is|are) every creature type | gain(s) all creature types"] = gaining("changeling"),
    ["can't block"] = gaining("cant-block"),
    ["can't attack"] = gaining("cant-attack"),
    ["can't attack or block"] = gaining("cant-attack", "cant-block"),
    ["can't be blocked"] = gaining("unblockable"),
    ["attack(s) each combat if able"] = gaining("must-attack"),
    ["(doesn't|don't) untap during (its controller 's|their controllers 's|your) untap step(s)"] = gaining(
      "doesnt-untap"
    ),
    ["its activated abilities can't be activated"] = gaining("cant-activate"),
    ["assign(s) combat damage equal to its toughness rather than its power"] = gaining("toughness-damage"),
    ["can attack as though (it|they) didn't have defender"] = gaining("ignores-defender"),
    ["can attack this turn as though (it|they) didn't have defender"] = {
      gain = { "ignores-defender" },
      is_for_a_turn = true,
    },
  },

  changes = { ["<change> [[,] and <change> | , <changes>]"] = together },

  duration = {
    ["until end of turn | this turn"] = "end of turn",
    ["until end of combat | this combat"] = "end of combat",
    ["until your next turn"] = "next turn",
  },
}
