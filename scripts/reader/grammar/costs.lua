-- Costs, and the activated abilities that they pay for.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---@class Costs
---@field cost string? Its mana.
---@field tap boolean?
---@field costs CostPart[]?

local THIS = { this = true }

---@param part CostPart
---@return Costs
local function only(part)
  return { costs = { part } }
end

---A cost that takes other cards than this one.
---@param verb string
---@param zone? Zone Where the text must say that they are.
---@return fun(said: Said, cards: { kind: Kind, count: Number }): Costs?
local function giving(verb, zone)
  return function(said, cards)
    local kind, filter = cards.kind, word.with(cards.kind.filter)
    local is_in_place = kind.zone == zone and (kind.form == "card") == (zone ~= nil or verb == "discard")
    local is_own = (filter.controller or "you") == "you" and (kind.whose or you) == you
    filter.controller, said.has_paid = nil, true
    Said.mention(said, paid, kind.noun, kind.many)
    if verb == "tap" then
      filter.tapped = nil
    end
    return is_in_place
        and is_own
        and not word.is_within(filter)
        and only { [verb] = filter, count = cards.count ~= 1 and cards.count or nil, from = zone }
      or nil
  end
end

---@param field "remove"|"put"
---@return fun(said: Said, counter: table): Costs?
local function with_counters(field)
  return function(said, counter)
    Said.mention(said, itself, "")
    said.removed = field == "remove" and counter.count or nil
    return counter.count
      and only { [field] = counter.kind, count = counter.count ~= 1 and counter.count or nil }
  end
end

---@param zone Zone
---@param part CostPart
---@return fun(said: Said): Costs
local function itself_from(zone, part)
  return function(said)
    said.zone = zone ~= "battlefield" and zone or nil
    Said.mention(said, itself, "")
    return only(part)
  end
end

---@param said Said
---@param first Costs
---@param rest Costs?
---@return Costs?
local function together(said, first, rest)
  local all = word.with(first, rest)
  all.costs = first.costs and list.join(first.costs, rest and rest.costs or {}) or all.costs
  said.has_x = said.has_x or (all.cost or ""):find("X") ~= nil or steps.uses_of_x(all.costs) > 0
  return not (rest and first.cost and rest.cost) and all or nil
end

---The mana that an effect opens with, if that is a choice between kinds that a condition makes.
---@param effect Word
---@return Mana?
local function mana_of(effect)
  if word.is_a(effect, "given") and effect[3] then
    local first, second = mana_of(effect[2]), mana_of(effect[3])
    return first and second and mana_if(effect[1], first, second)
  end
  return word.is_a(effect, "add_mana") and not effect[2] and effect[1] or nil
end

---An ability that adds mana and has no target is a mana ability (CR 605.1a).
---@param said Said
---@param body ActivatedBody
---@param all Clause[]
---@return Item[]?
local function ability(said, body, all)
  local effect = finished(said, all)
  local effects = steps.of(effect)
  -- Choosing a colour for its mana is all that a choice of mana is.
  if word.is_a(effects[1], "choose_word") and word.is_a(effects[2], "add_mana") then
    effects = word.rewritten({ table.unpack(effects, 2) }, function(part)
      return word.is_a(part, "chosen") and part[1] == "mana" and any_color or nil
    end)
  end
  local mana = effect and said.targets == 0 and not body.loyalty and mana_of(effects[1])
  -- The table could never order it: play does not rest while a spell is on the stack.
  local needs_a_spell = word.find(effect, function(part)
    return part.word.name == "target" and part[2] and part[2].zone == "stack"
  end)
  local is_sound = effect
    and not needs_a_spell
    and known.without_asking(body.allowed)
    and known.without_asking(mana)
    and not word.named(mana, "paid")
    and steps.uses_of_x(mana) == 0
  if
    not is_sound
    or (
      not mana
      and (body.only_for or word.named(effect, "add_mana") and said.targets == 0 and not body.loyalty)
    )
  then
    return nil
  elseif mana then
    effect = #effects > 1 and steps.bare { table.unpack(effects, 2) } or nil
  end
  body = word.with(body, { adds = mana or nil, effect = effect, from = said.zone })
  return { declared.ability("activated", mana and "mana" or "ability", body) }
end

---An ability that each permanent can use once.
---@param body ActivatedBody
---@return Item[]?
local function only_once(body)
  local name = "spent " .. (body.cost or "")
  local effect = list.join({ note(name) }, steps.of(body.effect))
  local once = word.with(body, { allowed = no(has_noted(name)), once = true, effect = effect })
  return not body.allowed and { declared.ability("activated", "ability", once) } or nil
end

---@type Topic
return {
  cards_given = {
    ["<one_kind>"] = function(_, kind)
      return { kind = kind, count = 1 }
    end,
    ["<spelled> <kind>"] = function(_, count, kind)
      return { kind = kind, count = count }
    end,
  },

  cost_part = {
    ["<mana_cost>"] = function(_, cost)
      return { cost = cost }
    end,
    ["{t}"] = { tap = true },
    ["pay <life>"] = function(_, amount)
      return only { life = amount }
    end,
    ["sacrifice ~"] = itself_from("battlefield", { sacrifice = THIS }),
    ["exile ~"] = itself_from("battlefield", { exile = THIS }),
    ["return ~ to its owner 's hand"] = itself_from("battlefield", { bounce = THIS }),
    ["discard ~"] = itself_from("hand", { discard = THIS }),
    ["exile ~ from your graveyard"] = itself_from("graveyard", { exile = THIS, from = "graveyard" }),
    ["exile ~ from your hand"] = itself_from("hand", { exile = THIS, from = "hand" }),
    ["sacrifice <cards_given>"] = giving("sacrifice"),
    ["discard <cards_given>"] = giving("discard"),
    ["exile <cards_given>"] = function(said, cards)
      return giving("exile", cards.kind.zone)(said, cards)
    end,
    ["tap <cards_given>"] = giving("tap"),
    ["return <cards_given> to (its|their) owner(s) 's hand(s)"] = giving("bounce"),
    ["remove <counter> from ~"] = with_counters("remove"),
    ["remove any number of <counter_kind> counters from ~"] = function(said, kind)
      return with_counters("remove")(said, { kind = kind, count = X })
    end,
    ["(sacrifice|exile) it"] = function(said)
      return said.mention and said.mention.things == itself and only { [said.first] = THIS } or nil
    end,
    ["sacrifice <cards_given> and <cards_given>"] = function(said, first, second)
      local one, other = giving("sacrifice")(said, first), giving("sacrifice")(said, second)
      return one and other and { costs = list.join(one.costs, other.costs) }
    end,
    ["discard your hand"] = only { discard = {}, count = number_of(cards_in("hand", { other = true })) },
    ["put <counter> on ~"] = with_counters("put"),
    ["mill <count> card(s)"] = function(_, count)
      return only { mill = count }
    end,
  },

  costs = { ["<cost_part> [(,|and) <costs>]"] = together },

  -- The X of a card's own cost is not that of its abilities.
  ability_start = {
    [""] = function(said)
      said.has_x = nil
      return true
    end,
  },

  timing = {
    ["as an instant"] = {},
    ["as a sorcery"] = { during = "sorcery" },
    ["during your turn"] = { own_turn = true },
    ["during your upkeep"] = { during = "upkeep", own_turn = true },
    ["once each turn"] = { once = true },
    ["during your turn , before attackers are declared"] = { during = "main", own_turn = true },
    ["if <condition>"] = function(_, condition)
      return { allowed = condition }
    end,
  },

  limit = {
    ["activate only <timing> [and only <timing>]"] = function(_, first, second)
      return not (second and first.allowed and second.allowed) and word.with(first, second) or nil
    end,
  },

  limits = {
    ["<limit> . [<limits>]"] = function(_, first, rest)
      return word.with(first, rest)
    end,
  },

  loyalty_x = {
    ["-x"] = function(said)
      said.has_x = true
      return true
    end,
  },

  loyalty = function(written)
    return (written == "0" or written:find("^[+-]%d%d?$")) and tonumber(written) or nil
  end,

  shown_line = {
    ["<ability_start> <costs> :"] = function(said, _, costs)
      local body = word.with(costs, { effect = said.by_hand, from = said.zone })
      return { declared.ability("activated", "ability", body) }
    end,
    ["<loyalty> :"] = function(said, loyalty)
      local body = { loyalty = loyalty, effect = said.by_hand }
      return said.card.loyalty > 0 and { declared.ability("activated", "ability", body) } or nil
    end,
  },

  activated = {
    ["boast — <activated>"] = function(_, items)
      local body = word.with(items[1].body, { allowed = fits(itself, { attacked = true }), once = true })
      return not items[1].body.allowed and { declared.ability("activated", "boast", body) } or nil
    end,
    ["<ability_start> <loyalty_x> : <effect>"] = function(said, _, _, all)
      local body = { costs = { { remove = "loyalty", count = X } }, during = "sorcery", once = "loyalty" }
      return said.card.loyalty > 0 and ability(said, body, all) or nil
    end,
    ["exhaust — <activated>"] = function(_, items)
      return only_once(items[1].body)
    end,
    ["<ability_start> <costs> : <effect> activate only once ."] = function(said, _, costs, all)
      local items = ability(said, costs, all)
      return items and only_once(items[1].body)
    end,
    ["<ability_start> <costs> : <effect> [<limits>]"] = function(said, _, costs, all, limits)
      return ability(said, word.with(costs, limits), all)
    end,
    ["<ability_start> <loyalty> : <effect>"] = function(said, _, loyalty, all)
      return said.card.loyalty > 0 and ability(said, { loyalty = loyalty }, all) or nil
    end,
  },

  -- What a keyword costs.
  price = {
    ["<mana_cost>"] = phrase.same,
    ["— <costs>"] = function(said, costs)
      return not costs.tap and not said.zone and costs or nil
    end,
  },
}
