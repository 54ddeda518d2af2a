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
    and word.with(last, { filter = filter, noun = table.concat(nouns, " "), last = options[#options] })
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
  local filter, last = kind.filter, kind.last
  -- In "artifact or creature with flying", only the creature needs it.
  local is_of_creatures = detail.keyword or detail.without or detail.power or detail.toughness
  if is_of_creatures and last and last.type == "creature" and filter.any_type then
    local others = { any_type = filter.any_type:gsub(" creature$", "") }
    filter, detail = word.with(filter), { any_of = { others, filters.both(last, detail) } }
    filter.any_type = nil
  end
  filter = filters.both(filter, detail)
  return filter and word.with(kind, { filter = filter })
end

---@param field string
---@return fun(said: Said, value: any): Filter
local function having(field)
  return function(_, value)
    return { [field] = value }
  end
end

---@param zone Zone
---@return fun(said: Said, whose: Things): table
local function lying_in(zone)
  return function(_, whose)
    return { zone = zone, whose = whose }
  end
end

---@param _ Said
---@param players Things
---@return Filter?
local function controlled_by(_, players)
  if players == you or players == each_opponent then
    return { controller = players == you and "you" or "opponent" }
  end
  return players ~= each_player and { controller = players } or nil
end

---"With lesser power" is set against the latest object that was spoken of.
---@param said Said
---@param size string
---@param bound "least"|"most"
---@param by integer
---@return Filter?
local function compared(said, size, bound, by)
  local other = said.mention and not said.mention.many and said.mention.things
  return other and { [size] = { [bound] = plus(greatest(size, other), by) } } or nil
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
      local is_any = kind.many or kind.filter.controller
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

  size = { power = "power", toughness = "toughness", ["mana value"] = "mana_value" },

  span = {
    ["<figure>"] = phrase.same,
    ["equal to <quantity>"] = phrase.same,
    ["<figure> or less | less than or equal to <quantity>"] = function(said, ...)
      return { most = phrase.same(said, ...) }
    end,
    ["<figure> or greater | greater than or equal to <quantity>"] = function(said, ...)
      return { least = phrase.same(said, ...) }
    end,
    ["less than <quantity>"] = function(_, number)
      return { most = plus(number, -1) }
    end,
    ["greater than <quantity>"] = function(_, number)
      return { least = plus(number, 1) }
    end,
  },

  detail = {
    ["<controller> control(s)"] = controlled_by,
    ["you don't control"] = { controller = "opponent" },
    ["you own"] = { owner = "you" },
    ["you don't own"] = { owner = "opponent" },
    ["on the battlefield"] = {},
    ["other than ~"] = { other = true },
    ["with <keyword>"] = having("keyword"),
    ["without <keyword>"] = having("without"),
    ["[each] with <size> <span>"] = function(_, size, span)
      return { [size] = span }
    end,
    ["with (a counter on it|counters on them|one or more counters on it)"] = { counter = true },
    ["with no counters on (it|them)"] = filters.no { counter = true },
    ["with (a|an|one or more) <counter_kind> counter(s) on (it|them)"] = having("counter"),
    ["with <counter_kind> counters on them"] = having("counter"),
    ["without (a|an) <counter_kind> counter on it"] = function(_, kind)
      return filters.no { counter = kind }
    end,
    ["with a basic land type"] = filters.any(
      list.map({ "Plains", "Island", "Swamp", "Mountain", "Forest" }, function(name)
        return { subtype = name }
      end)
    ),
    ["of the chosen type"] = { subtype = chosen "type" },
    ["of that type"] = function(said)
      return said.card.text:find("hoose a creature type") and { subtype = chosen "type" }
    end,
    ["you control but don't own"] = { controller = "you", owner = "opponent" },
    ["an opponent owns | your opponents own | owned by another player"] = { owner = "opponent" },
    ["with power or toughness <span>"] = function(_, span)
      return { any_of = { { power = span }, { toughness = span } } }
    end,
    ["with lesser <size>"] = function(said, size)
      return compared(said, size, "most", -1)
    end,
    ["with greater <size>"] = function(said, size)
      return compared(said, size, "least", 1)
    end,
    ["with the (greatest|highest) <size> among <group>"] = function(_, size, group)
      return { [size] = greatest(size, group) }
    end,
    ["with {x} in (its|their) mana cost(s) | with a mana cost that contains {x}"] = { has_x = true },
    ["that has (a|an) <counter_kind> counter on it"] = having("counter"),
    ["that didn't enter this turn"] = filters.no(filters.ENTERED),
    ["that entered the battlefield under your control this turn"] = filters.both(
      filters.ENTERED,
      { controller = "you" }
    ),
    ["put into (a graveyard|your graveyard|graveyards) this way"] = function(said)
      return (said.verb == "destroyed" or said.verb == "milled") and { among = those } or nil
    end,
    ["in all players 's hands"] = { zone = "hand", whose = each_player },
    ["of the chosen color"] = { color = chosen "color" },
    ["that aren't of the chosen type"] = filters.no { subtype = chosen "type" },
    ["that share(s) a creature type with <object>"] = function(_, other)
      return { any_of = kin_of(other) }
    end,
    ["named <name>"] = having("name"),
    ["that entered this turn"] = filters.ENTERED,
    ["that ('s|is|are) <state>"] = phrase.same,
    ["that (isn't|aren't) <state>"] = phrase.as(filters.no),
    ["(in|from) <whose> graveyard(s)"] = lying_in("graveyard"),
    ["(in|from) (a graveyard|graveyards|all graveyards)"] = { zone = "graveyard", whose = each_player },
    ["(in|from) an opponent 's graveyard"] = { zone = "graveyard", whose = each_opponent },
    ["(in|from) <whose> hand"] = lying_in("hand"),
    ["from among (them|those cards|the milled cards|the cards milled this way)"] = function(said)
      return said.verb == "milled" and { among = those } or nil
    end,
    ["<controller> controlled"] = controlled_by,
    ["[that (was|were)] <participle> this way"] = function(said, verb)
      return said.verb == verb and { among = those } or nil
    end,
  },

  participle = phrase.lexicon {
    created = "created",
    destroyed = "destroyed",
    discarded = "discarded",
    exiled = "exiled",
    milled = "milled",
    returned = "returned",
    sacrificed = "sacrificed",
    tapped = "tapped",
  },

  -- What something may be said to be.
  state = {
    ["<atom> [(or|and/or) <atom>]"] = function(said, ...)
      local atoms = phrase.listed(said, ...)
      local is_a_state = not list.any(atoms, function(atom)
        return atom.class ~= "adjective" and not atom.many
      end)
      return is_a_state and filters.any(list.map(atoms, function(atom)
        return atom.filter
      end)) or nil
    end,
    ["<one_kind> [or <one_kind>]"] = function(said, ...)
      return filters.any(list.map(phrase.listed(said, ...), function(kind)
        return kind.filter
      end))
    end,
    ["equipped"] = { bearing = { subtype = "Equipment" } },
    ["enchanted"] = { bearing = { subtype = "Aura" } },
    ["enchanted or equipped"] = { bearing = { any_of = { { subtype = "Aura" }, { subtype = "Equipment" } } } },
    ["all colors"] = { color_count = 5 },
    ["<pt>"] = function(_, size)
      return { power = size.base_power, toughness = size.base_toughness }
    end,
    ["one or more colors"] = { color_count = { least = 1 } },
  },

  controller = {
    ["you"] = you,
    ["an opponent | your opponents"] = each_opponent,
    ["<one_player>"] = phrase.same,
  },
}
