-- Tokens, and the keyword actions that make them.

local Said = require "scripts.reader.said"
local keywords = require "scripts.keywords"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local PREDEFINED = phrase.set "Blood Clue Food Gold Junk Lander Map Mutagen Treasure"

---@class Making
---@field model string|TokenFacts|Things
---@field count Number?
---@field how TokenHow
---@field noun string

---@param words string
---@return string
local function capitalised(words)
  return (words:gsub("%f[%a]%l", string.upper))
end

---@param model TokenFacts
---@param abilities Change?
---@return TokenFacts
local function with_abilities(model, abilities)
  abilities = abilities or {}
  local gain = abilities.gain
    and list.join(keywords.listed(model.keywords or {}), keywords.listed(abilities.gain))
  local rules = abilities.rules and (model.rules and model.rules .. "\n" or "") .. abilities.rules
  return word.with(model, { keywords = gain, rules = rules })
end

---@param _ Said
---@param size Change?
---@param colors string?
---@param atoms Atom[]
---@param name string?
---@param abilities Change?
---@param later_name string?
---@return string|TokenFacts?
local function described(_, size, colors, atoms, name, abilities, later_name)
  local types, kinds = {}, {}
  for place, atom in ipairs(atoms) do
    if not (atom.filter.type or atom.filter.subtype or atom.filter.token and place == #atoms) then
      return nil
    end
    types[#types + 1], kinds[#kinds + 1] = atom.filter.type, atom.filter.subtype
  end
  local subtypes = table.concat(kinds, " ")
  if not atoms[#atoms].filter.token or list.has(types, "creature") ~= (size ~= nil) then
    return nil
  elseif #types == 0 then
    return PREDEFINED[subtypes] and not (colors or name or abilities or later_name) and subtypes or nil
  end
  local model = {
    name = name or later_name or subtypes,
    type = capitalised(table.concat(types, " ")) .. (#kinds > 0 and " - " .. subtypes or ""),
    pt = size
      and (size.base_power == X and { X, X } or ("%d/%d"):format(size.base_power, size.base_toughness)),
    colors = colors ~= "" and colors or nil,
  }
  -- An artifact type such as Food brings no ability by itself, and an Aura needs something to enchant.
  return model.name ~= "" and not list.has(kinds, "Aura") and with_abilities(model, abilities) or nil
end

---@param said Said
---@param makings Making[]
---@param scale? function
---@return Word[]?
local function made(said, makings, scale)
  local first = makings[1]
  said.made = first
  local effects = list.map(makings, function(one)
    local count, whom = phrase.scaled(one.count, scale), said.doer ~= you and said.doer or nil
    local how = next(one.how) and one.how or nil
    return count and create(one.model, (count ~= 1 or whom or how) and count or nil, whom, how)
  end)
  if #makings == 1 then
    Said.result(said, first.noun, first.count ~= 1 or scale ~= nil)
  else
    said.mention = nil
  end
  return #effects == #makings and effects or nil
end

---@param _ Said
---@param first CopyExcept
---@param second CopyExcept?
---@return CopyExcept?
local function excepting(_, first, second)
  local clashes = list.any(word.keys(first), function(key)
    return second and second[key]
  end)
  return not clashes and word.with(first, second) or nil
end

---@param nature table
---@param only_subtypes? boolean
---@return CopyExcept?
local function excepted(nature, only_subtypes)
  if nature.rules or nature.base_power == X then
    return nil
  end
  local except = word.with(nature, {
    only_subtypes = only_subtypes,
    pt = nature.base_power and ("%d/%d"):format(nature.base_power, nature.base_toughness),
  })
  except.base_power, except.base_toughness = nil, nil
  return except
end

---@type Topic
return {
  proper = function(written)
    return written:find("^%u[%a'-]*$") and written or nil
  end,

  name_link = {
    of = " of",
    the = " the",
    from = " from",
    [","] = ",",
    ["'s"] = "'s",
    ["&"] = " &",
  },

  -- A card's or a token's name, which may hold the name of the card that speaks of it.
  name = {
    ["<proper> [[<name_link> [<name_link>]] <name>]"] = function(_, first, link, second_link, rest)
      return rest and ("%s%s%s %s"):format(first, link or "", second_link or "", rest) or first
    end,
    ["~"] = function(said)
      return said.card.name
    end,
  },

  token = { ["[<pt>] [<colors>] <term> [named <name>] [with <abilities> [named <name>]]"] = described },

  token_arrival = {
    ["tapped"] = { tapped = true },
    ["tapped and attacking"] = { tapped = true, attacking = true },
    ["attacking"] = { attacking = true },
    ["tapped and attacking that (player|opponent)"] = function(said)
      return said.player and { tapped = true, attacking = said.player }
    end,
  },

  exception = {
    ["(it|they|the token(s)) (has|have) <abilities>"] = phrase.same,
    ["(it|they|the token(s)) (isn't|aren't|'s not|is not) legendary | they're not legendary"] = {
      not_types = "legendary",
    },
    ["(it 's|they're) <nature>"] = function(_, nature)
      local is_of_creatures = nature.subtypes
        and nature.base_power
        and (nature.types or "creature") == "creature"
      return is_of_creatures and excepted(nature, true) or nil
    end,
    ["it 's legendary [in addition to its other types]"] = { types = "legendary" },
    ["(it 's|they're) [a] <pt>"] = function(_, size)
      return size.base_power ~= X and { pt = ("%d/%d"):format(size.base_power, size.base_toughness) } or nil
    end,
    ["(it 's|they're) <nature> in addition to (its|their) other [creature] types"] = function(_, nature)
      return excepted(nature)
    end,
  },

  exceptions = { ["<exception> [([,] and | ,) <exceptions>]"] = excepting },

  making = {
    ["<name> , (a|an) legendary <token>"] = function(_, name, model)
      local legend = type(model) == "table"
        and word.with(model, { name = name, type = "Legendary " .. model.type })
      return legend and { model = legend, count = 1, how = {}, noun = "creature token" } or nil
    end,
    ["<count> of those tokens"] = function(said, count)
      -- An ability that a later sentence gave them is not in `made`.
      return not said.card.text:find('ha[sv]e? "') and said.made and word.with(said.made, { count = count })
        or nil
    end,
    ["(<count> | a number of) [<token_arrival>] <token> [that ('s|are) <token_arrival>]"] = function(
      _,
      count,
      how,
      model,
      later_how
    )
      local noun = type(model) == "table" and model.type:lower() or model:lower() .. " artifact"
      return { model = model, count = count, how = how or later_how or {}, noun = noun .. " token" }
    end,
    ["<count> [<token_arrival>] token(s) that ('s a copy|are copies) of <definite> [and that ('s|are) <token_arrival>] [, except <exceptions>]"] = function(
      _,
      count,
      how,
      model,
      later_how,
      except
    )
      local is_held = not word.named(model, "each") or word.is_a(model, "some")
      return is_held
          and {
            model = model,
            count = count,
            how = word.with(how or later_how, { except = except }),
            noun = "creature token",
          }
        or nil
    end,
  },

  makings = {
    ["<making> [[,] and <making> | , <makings>]"] = function(said, first, second, rest)
      return phrase.joined(said, { first }, { second }, rest)
    end,
  },

  deed = {
    ["create(s) <makings> [<scale>]"] = made,
    ["create(s) [your choice of] <making> (or | , <making> , or) <making>"] = function(said, ...)
      local makings = phrase.listed(said, ...)
      local effects = list.map(makings, function(one)
        return (made(said, { one }) or {})[1]
      end)
      return #effects == #makings and said.doer == you and one_of(effects) or nil
    end,
    ["investigate(s) [<how_often> | [once] <scale>]"] = function(said, count, scale)
      return made(said, { { model = "Clue", count = count or 1, how = {}, noun = "token" } }, scale)
    end,
  },

  whole_clause = {
    ["(the token(s)|they|that token|those tokens) enter(s) <token_arrival>"] = function(_, how)
      return steps.amending(function(last)
        return word.is_a(last, "create") and steps.with_argument(last, 4, word.with(last[4], how)) or nil
      end)
    end,
    ["(it|they|the token(s)|those tokens|those creatures) (has|have) <abilities>"] = function(_, abilities)
      return steps.amending(function(last)
        local is_described = word.is_a(last, "create") and type(last[1]) == "table" and not last[1].word
        return is_described and steps.with_argument(last, 1, with_abilities(last[1], abilities)) or nil
      end)
    end,
  },
}
