-- Kinds of object: "nontoken artifact creatures you control with flying", "basic land card from your graveyard".

local filters = require "scripts.reader.filters"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local subtypes = require "scripts.reader.subtypes"
local word = require "scripts.words.word"

---One word of a kind.
---@class Atom
---@field filter Filter
---@field class "adjective"|"type"|"subtype"|"noun"
---@field noun string? What it may later be called by.
---@field many boolean?
---@field may_be_many boolean?
---@field form "card"|"spell"? What it is, if no permanent.

---@class Kind: Atom
---@field zone Zone?
---@field whose Things? Whose zone it is.
---@field among Things? It is one of these.
---@field last Filter? The last of its alternatives.
---@field spares_itself boolean? Its "other" is set against the card itself.
---@field is_all boolean? Its alternatives are joined by "and".

local DETERMINERS = phrase.set "A All Another Each Enchanted Other Target That The"
local TYPES =
  { "artifact", "battle", "creature", "enchantment", "instant", "land", "planeswalker", "sorcery" }
local COLORS = { "white", "blue", "black", "red", "green" }

---@type table<string, Filter>
local ADJECTIVES = {
  attacking = { attacking = true },
  basic = { type = "basic" },
  blocking = { blocking = true },
  colorless = { color_count = 0 },
  ["face-down"] = { face_down = true },
  historic = { any_of = { { any_type = "artifact legendary" }, { subtype = "Saga" } } },
  legendary = { type = "legendary" },
  modified = {
    any_of = {
      { counter = true },
      { bearing = { subtype = "Equipment" } },
      { bearing = { subtype = "Aura", controller = "you" } },
    },
  },
  monocolored = { color_count = 1 },
  multicolored = { color_count = { least = 2 } },
  nonattacking = { attacking = false },
  nonbasic = { not_type = "basic" },
  noncommander = { commander = false },
  nonlegendary = { not_type = "legendary" },
  nonsnow = { not_type = "snow" },
  nontoken = { token = false },
  snow = { type = "snow" },
  tapped = { tapped = true },
  untapped = { tapped = false },
}

---@type table<string, Atom>
local ATOMS = {}

---@param singular string
---@param atom Atom
local function add_noun(singular, atom)
  ATOMS[singular] = word.with(atom, { noun = singular })
  ATOMS[singular:gsub("y$", "ie") .. "s"] = word.with(ATOMS[singular], { many = true })
end

for _, name in ipairs(TYPES) do
  add_noun(name, { class = "type", filter = { type = name } })
  ADJECTIVES["non" .. name] = { not_type = name }
end
for _, color in ipairs(COLORS) do
  ADJECTIVES[color], ADJECTIVES["non" .. color] = { color = color }, filters.no { color = color }
end
for name, filter in pairs(ADJECTIVES) do
  ATOMS[name] = { class = "adjective", filter = filter }
end
add_noun("permanent", { class = "noun", filter = {} })
add_noun("token", { class = "noun", filter = { token = true } })
add_noun("commander", { class = "noun", filter = { commander = true } })
add_noun("card", { class = "noun", filter = {}, form = "card" })
add_noun("spell", { class = "noun", filter = {}, form = "spell" })
add_noun("outlaw", {
  class = "subtype",
  filter = filters.any(list.map({ "Assassin", "Mercenary", "Pirate", "Rogue", "Warlock" }, function(name)
    return { subtype = name }
  end)),
})

ATOMS["non-outlaw"] = { class = "adjective", filter = filters.no(ATOMS.outlaw.filter) }

---@param written string
---@return Atom?
local function atom_of(written)
  local subtype, excluded = subtypes[written], subtypes[written:match("^[Nn]on%-(.*)") or ""]
  if subtype then
    local filter, noun = { subtype = subtype.name }, subtype.name:lower() .. " " .. subtype.of
    return {
      class = "subtype",
      filter = filter,
      noun = noun,
      many = subtype.many,
      may_be_many = subtype.may_be_many,
    }
  end
  return excluded and { class = "adjective", filter = filters.no { subtype = excluded.name } }
    or ATOMS[written:lower()]
end

---Words side by side, of which only the last may be a plural.
---@param _ Said
---@param first Atom
---@param rest Atom[]?
---@return Atom[]?
local function side_by_side(_, first, rest)
  local is_out_of_order = rest
    and (first.many or first.form or first.class ~= "adjective" and rest[1].class == "adjective")
  return not is_out_of_order and list.join({ first }, rest or {}) or nil
end

---@param atoms Atom[]
---@return Filter?
local function filter_of(atoms)
  local is_off_the_battlefield = atoms[#atoms] and atoms[#atoms].form
  return filters.all(list.map(atoms, function(atom)
    return is_off_the_battlefield and atom.noun == "permanent" and { not_type = "instant sorcery" }
      or atom.filter
  end))
end

---Splits off what alternatives share: "basic" and "card" in "basic Plains or Island card".
---@param terms Atom[][]
---@return Atom[]? shared None if it is not clear how far a word reaches.
---@return Atom[][]? alternatives
local function factored(terms)
  local first, last = terms[1], terms[#terms]
  local class, ending = first[#first].class, last[#last]
  local alternatives, shared = list.copy(terms), {}
  local is_level = not list.any({ table.unpack(terms, 2, #terms - 1) }, function(term)
    return #term > 1 or term[1].class ~= class
  end) and last[1].class == class and class ~= "noun"
  if is_level then
    if class == "type" and last[2] and last[2].class == "type" then
      return nil
    end
    alternatives[1], alternatives[#terms] = { first[#first] }, { last[1] }
    return list.join(list.first(first, #first - 1), { table.unpack(last, 2) }), alternatives
  end
  if ending.form and not first[#first].form then
    alternatives[#terms], shared = list.first(last, #last - 1), { ending }
  end
  local is_unclear = list.any(alternatives, function(term)
    return #term == 0 or (term[#term].class == "adjective" and #shared == 0)
  end) or (first[1].class == "adjective" and #first > 1 and first[1].filter.type ~= "basic" and #alternatives[2] == 1)
  return not is_unclear and shared or nil, alternatives
end

---@param terms Atom[][]
---@return Kind?
local function kind_of(terms)
  local last = terms[#terms][#terms[#terms]]
  ---@type Atom[]?, Atom[][]?
  local shared, alternatives = terms[1], {}
  if #terms > 1 then
    shared, alternatives = factored(terms)
  end
  local is_mixed = list.any(terms, function(term)
    return (term[#term].form or last.form) ~= last.form
  end)
  if not shared or not alternatives or is_mixed or last.class == "adjective" then
    return nil
  end
  local options = list.map(alternatives, function(term)
    return filter_of(list.join(term, last.form and { ATOMS[last.form] } or {}))
  end)
  local nouns = list.map(phrase.joined(nil, table.unpack(terms)), function(atom)
    return atom.noun
  end)
  local filter = filters.both(filter_of(shared), #options > 0 and filters.any(options) or {})
  return filter
    and word.with(last, { filter = filter, noun = table.concat(nouns, " "), last = options[#options] }) --[[@as Kind]]
end

---"Artifacts and enchantments" are those that are either, but "red and green" is both.
---@param said Said
---@param first Atom[]
---@param ... Atom[]?
---@return Kind?
local function each_of_several(said, first, ...)
  local terms = phrase.listed(said, first, ...)
  return first[#first].class ~= "adjective" and kind_of(terms) or nil
end

---@param kind Kind?
---@param detail Filter|{ zone: Zone?, whose: Things?, among: Things? }
---@return Kind?
local function narrowed(kind, detail)
  if not kind or detail.zone or detail.among then
    local may_be_there = kind and (detail.among or kind.form == "card") and not (kind.zone or kind.among)
    return may_be_there and word.with(kind, detail) or nil
  end
  kind = detail == filters.NOT_ITSELF and word.with(kind, { spares_itself = true }) or kind
  local filter, last = kind.filter, kind.last
  -- In "artifact or creature with flying", only the creature needs it.
  local is_of_creatures = detail.keyword or detail.without or detail.power or detail.toughness
  if is_of_creatures and last and last.type == "creature" and filter.any_type then
    local others = { any_type = filter.any_type:gsub(" creature$", "") }
    filter, detail = word.with(filter), { any_of = { others, filters.both(last, detail) } }
    filter.any_type = nil
  elseif is_of_creatures and last and last.type == "creature" and filter.any_of then
    local options = list.copy(filter.any_of)
    options[#options] = filters.both(last, detail)
    filter, detail = word.with(filter, { any_of = options }), {}
  end
  local joint = filters.both(filter, detail)
  return joint and word.with(kind, { filter = joint })
end

---@type Topic
return {
  atom = atom_of,

  term = {
    ["<atom> [<term>]"] = side_by_side,
    ["<atom> , <term>"] = function(said, first, rest)
      -- Only exclusions are set off by a comma: "noncreature, nonland".
      return said.first:find("^non") and rest[1].class == "adjective" and side_by_side(said, first, rest)
        or nil
    end,
    ["<proper> planeswalker"] = function(_, name)
      return not atom_of(name)
          and not DETERMINERS[name]
          and { { class = "type", filter = { type = "planeswalker", subtype = name }, noun = "planeswalker" } }
        or nil
    end,
    ["time lord"] = { { class = "subtype", filter = { subtype = "Time Lord" }, noun = "creature" } },
  },

  terms = { ["<term> , [<terms>]"] = phrase.chained },

  bare_kind = {
    ["<term>"] = function(_, term)
      return kind_of { term }
    end,
    ["(<term> | <terms>) (or|and/or) <term>"] = function(_, first, several, last)
      return (first or #several > 1) and kind_of(list.join(several or { first }, { last })) or nil
    end,
    ["(<term> | <terms>) and <term>"] = function(said, first, several, last)
      local kind = (first or #several > 1)
        and each_of_several(said, table.unpack(list.join(several or { first }, { last })))
      return kind and word.with(kind, { is_all = true }) or nil
    end,
  },

  kind = {
    ["<bare_kind> [<detail> [<detail> [<detail>]]]"] = function(said, kind, ...)
      for _, detail in ipairs(phrase.listed(said, ...)) do
        kind = narrowed(kind, detail)
      end
      return kind
    end,
    -- Of one creature, "equipped" and "enchanted" would be about what this card is attached to.
    ["(equipped|enchanted) <kind>"] = function(said, kind)
      local is_any = (kind.many or kind.filter.controller) and not kind.last
      return is_any
          and narrowed(kind, { bearing = { subtype = said.first == "equipped" and "Equipment" or "Aura" } })
        or nil
    end,
    ["other <kind>"] = function(_, kind)
      return narrowed(kind, { other = true })
    end,
  },

  -- After "a" or "another".
  one_kind = {
    ["(a|an) <kind>"] = function(_, kind)
      return not kind.many and not kind.is_all and kind or nil
    end,
    ["another <kind>"] = function(_, kind)
      return not kind.many and not kind.is_all and narrowed(kind, { other = true }) or nil
    end,
  },
}
