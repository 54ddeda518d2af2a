-- What narrows a kind: "you control", "with power 2 or less", "from your graveyard".

local filters = require "scripts.reader.filters"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"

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
    ["other than ~"] = filters.NOT_ITSELF,
    ["with <keyword>"] = having("keyword"),
    ["without <keyword>"] = having("without"),
    ["[each] with <size> <span>"] = function(said, size, span)
      -- A filter cannot compare an object with itself.
      return not said.card.text:find("with %a+ %a+ than its ") and { [size] = span } or nil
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
    ["that didn't enter this turn"] = filters.no { came_from = true },
    ["that entered the battlefield under your control this turn"] = { came_from = true, controller = "you" },
    ["put into <graveyard_owner> this way"] = function(said, whose)
      return (said.verb == "destroyed" or said.verb == "milled")
          and { among = whose.owner and such(those, whose) or those }
        or nil
    end,
    ["in all players 's hands"] = { zone = "hand", whose = each_player },
    ["of the chosen color"] = { color = chosen "color" },
    ["that aren't of the chosen type"] = filters.no { subtype = chosen "type" },
    ["that share(s) a creature type with <object>"] = function(_, other)
      return { any_of = kin_of(other) }
    end,
    ["named <name>"] = having("name"),
    ["that entered this turn"] = { came_from = true },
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

  graveyard_owner = { ["a graveyard | graveyards"] = {}, ["your graveyard"] = { owner = "you" } },

  participle = {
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
