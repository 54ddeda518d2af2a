-- Makes a rule of the grammar from a pack's `phrase`. The pack gives plain words, and this keeps the reader's
-- books for it: which target is which, and what "it" can still mean.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local slots = require "scripts.reader.grammar.packs"
local steps = require "scripts.reader.steps"
local text = require "scripts.reader.text"
local word = require "scripts.words.word"

local taught = {}

local SLOTS = list.map(
  list.filter(word.keys(slots), function(name)
    return name:find("^slot_")
  end),
  function(name)
    return (name:gsub("^slot_(.*)", "<%1>"))
  end
)

---The most tables in one meaning. The reader walks it many times, and a table that is shared counts each time.
local MOST_PARTS = 1000

---One use of a phrase.
---@class PhraseUse
---@field said Said
---@field slots string[] As the pattern names them.
---@field taken table What each took, with `n`.
---@field mean fun(): any Asks the pack for the meaning.
---@field items fun(abilities: any): Item[]

---@param meaning any
---@return any meaning
local function within_bounds(meaning)
  local pending, count = { meaning }, 0
  while #pending > 0 do
    local part = table.remove(pending)
    for key, item in pairs(type(part) == "table" and part or {}) do
      local is_a_part = type(item) == "table" and key ~= "word"
      pending[#pending + 1], count = is_a_part and item or nil, count + (is_a_part and 1 or 0)
    end
    if count > MOST_PARTS then
      error(("the meaning of this phrase is too large; it may have %d parts"):format(MOST_PARTS), 0)
    end
  end
  return meaning
end

---@param value any
---@param kind string
local function expect(value, kind)
  local is_a_list = kind == "effect" and type(value) == "table" and not value.word and #word.keys(value) == 0
  for _, part in ipairs(is_a_list and value or {}) do
    expect(part, kind)
  end
  local is_plain = type(value) == "function" or kind == "number" and (type(value) == "number" or value == X)
  if not (is_a_list or is_plain or word.is(value) and value.word.kind == kind) then
    error(("the meaning of this phrase should be a word for its %s"):format(kind), 0)
  end
end

---An effect as a flat list of words, as the reader's steps are.
---@param effect any
---@return Word[]
local function flattened(effect)
  if type(effect) == "function" then
    return { so_often(1, effect) }
  end
  local all = effect.word and { effect } or {}
  for _, part in ipairs(effect.word and {} or effect) do
    all = list.join(all, flattened(part))
  end
  return all
end

---Gives the phrase's own targets their places among those of the text.
---@param said Said
---@param effect any
---@return any
local function numbered(said, effect)
  local own = {}
  return word.rewritten(effect, function(part)
    if word.is_a(part, "target") and not (part[2] and part[2].nth) then
      own[#own + 1] = Said.target(said, part[1], part[2])
      return own[#own]
    elseif word.is_a(part, "targeted") then
      return own[part[1] or 1] or error("`targeted` needs a `target` before it in the same phrase", 0)
    end
    -- Some words are known by being the very same table.
    return word.is(part) and (part.word.is_constant or word.is_a(part, "target")) and part or nil
  end)
end

---Whether an effect may bring in objects that a later "it" could mean.
---@param use PhraseUse
---@param effect Word[]
---@return boolean
local function may_bring_objects(use, effect)
  local is_opaque = false
  word.rewritten(effect, function(part)
    is_opaque = is_opaque or type(part) == "function" or word.is(part) and part.word.is_a_packs
  end)
  return word.find(effect, steps.gives_those) ~= nil or is_opaque and not list.has(use.slots, "<things>")
end

---@param use PhraseUse
---@return Word[]?
local function as_effect(use)
  local said, meaning, targets = use.said, use.mean(), use.said.targets
  if not meaning then
    return nil
  end
  expect(meaning, "effect")
  local effect = numbered(said, flattened(meaning))
  said.amount = nil
  if said.targets > targets or may_bring_objects(use, effect) then
    said.mention, said.player = nil, said.each and said.player
  end
  return effect
end

---@param kind "condition"|"number"
---@return fun(use: PhraseUse): any
local function as_a(kind)
  return function(use)
    local meaning = use.mean()
    if meaning then
      expect(meaning, kind)
    end
    -- The rest of the grammar looks into words, and a function is none.
    if type(meaning) == "function" then
      return kind == "number" and plus(meaning, 0) or no(no(meaning))
    end
    return meaning or nil
  end
end

---@param use PhraseUse
---@return Event[]?
local function as_event(use)
  local event = use.mean()
  if event and (type(event) ~= "table" or type(event.on) ~= "string") then
    error('the meaning of this phrase should be a table such as { on = "dies" }', 0)
  end
  use.said.event = event and event.on
  return event and { event } or nil
end

---An ability stands apart from the rest of the text, so its slots may not point there.
---@param use PhraseUse
---@return Item[]?
local function as_abilities(use)
  local said, taken = use.said, use.taken
  for place, slot in ipairs(use.slots) do
    local value = taken[place]
    if value and slot == "<effect>" then
      taken[place] = not said.zone and finished(said, steps.of(value)) or nil
    elseif steps.uses_of_x(value) > 0 or word.named(value, "target") or not known.without_asking(value) then
      taken[place] = nil
    end
    if value and not taken[place] then
      return nil
    end
  end
  local abilities = use.mean()
  return abilities
      and list.map(use.items(abilities), function(item)
        return item.declares and declared.ability(item.declares, item.id, item.body) or item
      end)
    or nil
end

---For each kind of phrase, the category that it joins and how its meaning is fitted to that.
local KINDS = {
  effect = { category = "order", fit = as_effect },
  condition = { category = "one_condition", fit = as_a "condition" },
  number = { category = "plain_quantity", fit = as_a "number" },
  event = { category = "event", fit = as_event },
  keyword = { category = "keyword_item", fit = as_abilities },
  ability = { category = "any_line", fit = as_abilities },
}

---@param pattern string
---@return string[]
local function slots_in(pattern)
  local all = {}
  for slot in pattern:gmatch("%b<>") do
    if not list.has(SLOTS, slot) then
      error(("no slot is called %s. The slots are: %s"):format(slot, table.concat(SLOTS, ", ")), 0)
    end
    all[#all + 1] = slot
  end
  return all
end

---@param written string The pack's pattern.
---@param kind string
---@param meaning any
---@param items fun(abilities: any): Item[]
---@return string category
---@return string pattern
---@return function meaning
function taught.rule(written, kind, meaning, items)
  local pattern, category = text.spaced(written):lower(), KINDS[kind].category
  local names = slots_in(pattern)
  -- The grammar finds who does a deed, so that "you may" and "each opponent may" work as for any other.
  local deed = kind == "effect" and pattern:match("^<player> (.*)")
  if deed and deed:gsub("%b()", ""):gsub("%b[]", ""):find("|") then
    error("after <player>, put the choices in brackets", 0)
  elseif deed then
    category, pattern = "deed", deed
  elseif kind == "effect" and pattern:find("^[<~]") then
    category = "event_clause"
  end
  pattern = pattern:gsub("<", "<slot_")
  if kind == "ability" then
    pattern = ("<afresh> (%s)"):format(pattern)
  end
  return category,
    pattern,
    function(said, ...)
      local taken = deed and table.pack(said.doer, ...)
        or table.pack(select(kind == "ability" and 2 or 1, ...))
      local function mean()
        if type(meaning) ~= "function" then
          return within_bounds(meaning)
        end
        return within_bounds(meaning(table.unpack(taken, 1, taken.n)))
      end
      said.is_taught = true
      return KINDS[kind].fit { said = said, slots = names, taken = taken, mean = mean, items = items }
    end
end

return taught
