-- What the reader makes of a card is plain data, which can be declared to the game or printed.

local list = require "scripts.list"

local declared = {}

---One thing that a line gives its card. It has one of these fields, and those that go with it.
---@class Item
---@field declares? "activated"|"triggered"|"static"|"replacement"|"way" With `id` and `body`.
---@field id? string
---@field body? table
---@field calls? "keyword"|"enters_tapped"|"enters_with_counters" With `arguments`.
---@field arguments? table
---@field part? Part A script has declared it already. It may have `declares` too.
---@field gain? string A keyword that the engine knows.
---@field cost? CostPart What casting it costs besides mana.
---@field tier? Condition What follows holds only while this does.
---@field steps? Clause[] What it does as a spell.

---@class ReadCard
---@field keywords string[]
---@field costs CostPart[]
---@field effect Effect?
---@field parts Item[]
---@field unread string[]
---@field doubts { passage: Passage, why: Doubt }[] Why each is.
---@field scripted Item[] Those of its parts that a pack wrote in Lua.
---@field tier Condition? What the latest heading asks.

local MAKERS = {
  activated = activated,
  triggered = triggered,
  static = static,
  replacement = replacement,
  way = way,
  keyword = keyword,
  enters_tapped = enters_tapped,
  enters_with_counters = enters_with_counters,
}

---@param kind "activated"|"triggered"|"static"|"replacement"|"way"
---@param id string
---@param body table
---@return Item
function declared.ability(kind, id, body)
  return { declares = kind, id = id, body = body }
end

---@param name "keyword"|"enters_tapped"|"enters_with_counters"
---@param ... any
---@return Item
function declared.call(name, ...)
  return { calls = name, arguments = table.pack(...) }
end

---The fields of its declaration, but for its parts.
---@param card ReadCard
---@return table
function declared.fields(card)
  return {
    keywords = #card.keywords > 0 and card.keywords or nil,
    costs = #card.costs > 0 and card.costs or nil,
    effect = card.effect,
    unread = #card.unread > 0 and card.unread or nil,
  }
end

---@param card ReadCard
---@return table body As `card` takes it.
function declared.body(card)
  local body = declared.fields(card)
  for place, part in
    ipairs(list.map(card.parts, function(item)
      if item.part then
        return item.part
      elseif item.declares then
        return MAKERS[item.declares](item.id)(item.body)
      end
      return MAKERS[item.calls](table.unpack(item.arguments, 1, item.arguments.n))
    end))
  do
    body[place] = part
  end
  return body
end

return declared
