-- Words, filters and costs in plain English, for the text of a scripted card and for the table.

local keywords = require "scripts.keywords"
local list = require "scripts.list"
local word = require "scripts.words.word"

local describe = {}

local WHOM = {
  controller = "its controller",
  activator = "whoever pays",
  ["that player"] = "that player",
  target = "any one player",
}
local WHOSE = { you = "its side", opponent = "an opponent" }
local STATES = {
  "tapped",
  "attacking",
  "blocking",
  "blocked",
  "goaded",
  "attacked",
  "damaged",
  "new",
  "token",
  "commander",
  "face_down",
}
local SIZES = { "power", "toughness", "mana_value", "color_count" }

---@param text string
---@return string
function describe.capitalised(text)
  return text:sub(1, 1):upper() .. text:sub(2)
end

---Any argument of a word.
---@param value any
---@return string
function describe.any(value)
  if type(value) == "function" then
    return "what its script says"
  elseif type(value) ~= "table" then
    return value == nil and "it" or tostring(value)
  elseif not value.word then
    return table.concat(list.map(value, describe.any), ", then ")
  end
  local says = value.word.says
  if type(says) == "function" then
    return says(table.unpack(value, 1, value.n))
  end
  return (says:gsub("%$(%d)", function(place)
    return describe.any(value[tonumber(place)])
  end))
end

---@param effect Effect
---@return string
function describe.sentence(effect)
  return describe.capitalised(describe.any(effect)) .. "."
end

---The player that a word concerns.
---@param whom Whom|Things|nil
---@return string
function describe.whom(whom)
  if type(whom) == "string" and not WHOM[whom] then
    error('the player must be "controller", "activator", "that player" or "target"', 0)
  end
  return WHOM[whom or "controller"] or describe.any(whom)
end

---`a card`, `2 cards`, `cards (X)`.
---@param count Number?
---@param noun string
---@return string
function describe.count(count, noun)
  if type(count) == "table" then
    return ("%ss (%s)"):format(noun, describe.any(count))
  end
  return (count or 1) == 1 and (noun:find("^[aeiouAEIOU]") and "an " or "a ") .. noun
    or ("%s %ss"):format(describe.any(count), noun)
end

---` for the turn`, ` until end of combat`, or nothing.
---@param lasts Lasts?
---@return string
function describe.lasts(lasts)
  if (lasts or "end of turn") == "end of turn" then
    return " for the turn"
  end
  ---@cast lasts string
  return lasts == "forever" and ""
    or lasts:find("^while") and lasts:gsub("while", " while this card is")
    or " until " .. lasts
end

---@param written Keywords
---@return string
function describe.keywords(written)
  if word.is(written) then
    return describe.any(written)
  end
  return (table.concat(keywords.listed(written), " and "):gsub("%-", " "))
end

---@param span any
---@return string
local function span_in_words(span)
  if type(span) ~= "table" or span.word then
    return describe.any(span)
  end
  local ends = { span.least and describe.any(span.least) .. " or more" or nil }
  ends[#ends + 1] = span.most and describe.any(span.most) .. " or less" or nil
  return table.concat(ends, " and ")
end

---`other tapped red Goblin creature of its side with flying`.
---@param filter Filter
---@param plain? string The noun if the filter names no type; "permanent" unless given.
---@return string
function describe.filter(filter, plain)
  if filter.this or filter.attached then
    return filter.this and "this card" or "what it is attached to"
  end
  local words = {}
  ---@param value any
  ---@param form? string
  ---@param show? fun(value: any): string
  local function add(value, form, show)
    words[#words + 1] = value and (form or "%s"):format((show or describe.any)(value)) or nil
  end
  ---@param several string
  ---@return string
  local function either(several)
    return (describe.any(several):gsub(" ", " or "))
  end
  ---@param filters Filter[]
  ---@return string
  local function alternatives(filters)
    if word.is(filters) then
      return describe.any(filters)
    end
    return table.concat(
      list.map(filters, function(other)
        return describe.filter(other, plain or "one")
      end),
      " or "
    )
  end
  add(filter.other and "other")
  for _, state in ipairs(STATES) do
    add(filter[state] ~= nil and state, filter[state] and "%s" or state == "tapped" and "un%s" or "non-%s")
  end
  add(filter.not_type ~= "instant sorcery" and filter.not_type, "non-%s", function(several)
    return (describe.any(several):gsub(" ", ", non-"))
  end)
  add(filter.color, nil, either)
  add(filter.subtype)
  add(filter.any_of, nil, alternatives)
  add(filter.type)
  add(filter.any_type, nil, either)
  add(not (filter.type or filter.any_type or filter.subtype or filter.any_of) and (plain or "permanent"))
  add(filter.name, "named %s")
  add(filter.has_x and "with an X in its cost")
  add(WHOSE[filter.controller] or filter.controller, "of %s")
  add(WHOSE[filter.owner] or filter.owner, "owned by %s")
  add(WHOSE[filter.defender] or filter.defender, "that attacks %s")
  add(filter.damaged_by_this and "that this card damaged this turn")
  add(filter.came_from == true and "anywhere" or filter.came_from, "that came from %s this turn")
  add(filter.keyword, "with %s", describe.keywords)
  add(filter.without, "without %s", describe.keywords)
  add(filter.counter == true and "any" or filter.counter, "with %s counters")
  add(filter.bearing, "that bears some %s", describe.filter)
  for _, size in ipairs(SIZES) do
    add(filter[size], "with " .. size:gsub("_", " ") .. " %s", span_in_words)
  end
  add(filter.none_of, "that is no %s", alternatives)
  return table.concat(words, " ")
end

---`+2/+2, trample`.
---@param change Change|StaticBody
---@return string
function describe.change(change)
  ---@param amount any
  ---@return string
  local function signed(amount)
    return type(amount or 0) == "number" and ("%+d"):format(amount or 0)
      or "+(" .. describe.any(amount) .. ")"
  end
  local parts = {
    change.control and "a new controller",
    change.lose_abilities and "no abilities",
    change.colors and "the colour " .. change.colors,
    change.types and "the type " .. change.types,
    change.subtypes and "the subtype " .. describe.any(change.subtypes),
    change.base_power and "base power " .. describe.any(change.base_power),
    change.base_toughness and "base toughness " .. describe.any(change.base_toughness),
    (change.power or change.toughness) and signed(change.power) .. "/" .. signed(change.toughness),
    change.gain and describe.keywords(change.gain),
    change.lose and "no " .. describe.keywords(change.lose),
    change.grants and "the abilities of " .. change.grants,
    change.rules and '"' .. change.rules .. '"',
    (change.goaded or change.goaded_by) and "been goaded",
    change.protected_from and "protection from " .. describe.any(change.protected_from),
    change.cant_attack and "no way to attack " .. describe.any(change.cant_attack),
    change.must_attack and "to attack " .. describe.any(change.must_attack),
    change.unblockable_by and "no blocker among " .. describe.any(change.unblockable_by),
    (change.extra_mana or change.extra_alike) and "more mana when it is tapped for some",
    change.player_gains and describe.keywords(change.player_gains) .. " for its controller",
    change.attack_tax and "a tax of " .. describe.any(change.attack_tax) .. " on attacking its controller",
  }
  local given = {}
  for place = 1, 20 do
    given[#given + 1] = parts[place] or nil
  end
  return table.concat(given, ", ")
end

---@param part CostPart
---@return string
local function cost_part(part)
  for _, verb in ipairs { "sacrifice", "discard", "exile", "tap", "bounce" } do
    local filter = part[verb]
    if filter then
      local noun = describe.filter(filter, (verb == "discard" or part.from) and "card" or nil)
      local what = filter.this and noun or describe.count(part.count, noun)
      what = part.power and ("creatures with %d power in all"):format(part.power) or what
      return ("%s %s%s"):format(verb, what, part.from and " from the " .. part.from or "")
    end
  end
  return part.life and describe.any(part.life) .. " life"
    or part.spend and "pay " .. describe.count(part.count, part.spend .. " counter")
    or part.mill and "mill " .. describe.count(part.mill, "card")
    or (part.put and "add " or "take off ")
      .. describe.count(part.count, (part.put or part.remove or "") .. " counter")
end

---@param costs CostPart[]
---@return string
function describe.costs(costs)
  return table.concat(list.map(costs, cost_part), ", ")
end

return describe
