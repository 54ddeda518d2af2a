-- Lists, with the words that the house rules use for them. Every tie keeps the list's own order. No function
-- changes the list that it is given, but `greatest` and `least` may give that same list back.

local list = {}

---A field's name, or a function that measures an item.
---@alias Measure string|fun(item: any): number

---A new list with room for a few items, which is cheaper than one that must grow three times.
---@return any[]
local function roomy()
  return { nil, nil, nil, nil }
end

---@param item any
---@param measure Measure
---@return number
local function size(item, measure)
  if type(measure) == "string" then
    return item[measure]
  end
  return measure(item)
end

---The same items, in a list of their own.
---@generic T
---@param items T[]
---@return T[]
function list.copy(items)
  return { table.unpack(items) }
end

---The first few items, or all if there are fewer.
---@generic T
---@param items T[]
---@param count integer
---@return T[]
function list.first(items, count)
  return { table.unpack(items, 1, math.min(#items, count)) }
end

---Each item once, where it first stands.
---@generic T
---@param items T[]
---@return T[]
function list.once(items)
  local kept, seen = {}, {}
  for _, item in ipairs(items) do
    kept[#kept + 1], seen[item] = not seen[item] and item or nil, true
  end
  return kept
end

---The items that pass.
---@generic T
---@param items T[]
---@param test fun(item: T): any
---@return T[]
function list.filter(items, test)
  local kept = roomy()
  for place = 1, #items do
    local item = items[place]
    if test(item) then
      kept[#kept + 1] = item
    end
  end
  return kept
end

---What a function makes of each item. Where it gives `nil`, the item is left out.
---@generic T, U
---@param items T[]
---@param make fun(item: T): U?
---@return U[]
function list.map(items, make)
  local made = roomy()
  for _, item in ipairs(items) do
    made[#made + 1] = make(item)
  end
  return made
end

---The first item that passes.
---@generic T
---@param items T[]
---@param test fun(item: T): any
---@return T?
function list.find(items, test)
  for place = 1, #items do
    if test(items[place]) then
      return items[place]
    end
  end
  return nil
end

---Whether any item passes.
---@generic T
---@param items T[]
---@param test fun(item: T): any
---@return boolean
function list.any(items, test)
  return list.find(items, test) ~= nil
end

---Whether it holds that item.
---@generic T
---@param items T[]
---@param wanted T
---@return boolean
function list.has(items, wanted)
  for place = 1, #items do
    if items[place] == wanted then
      return true
    end
  end
  return false
end

---The items of one list, then those of another.
---@generic T
---@param first T[]
---@param second T[]
---@return T[]
function list.join(first, second)
  local both = list.copy(first)
  for _, item in ipairs(second) do
    both[#both + 1] = item
  end
  return both
end

---All the items but that one.
---@generic T
---@param items T[]
---@param unwanted T
---@return T[]
function list.without(items, unwanted)
  return list.filter(items, function(item)
    return item ~= unwanted
  end)
end

---The total of all the items by a measure.
---@param items any[]
---@param measure Measure
---@return number
function list.sum(items, measure)
  local total = 0
  for _, item in ipairs(items) do
    total = total + size(item, measure)
  end
  return total
end

---The items that are foremost by the first measure, narrowed by each further one.
---@generic T
---@param items T[]
---@param sign 1|-1 1 for the greatest.
---@param measure? Measure
---@param ... Measure
---@return T[]
local function foremost(items, sign, measure, ...)
  if #items < 2 or not measure then
    return items
  end
  local tied, record = {}, -math.huge
  for _, item in ipairs(items) do
    local amount = sign * size(item, measure)
    if amount > record then
      tied, record = { item }, amount
    elseif amount == record then
      tied[#tied + 1] = item
    end
  end
  return foremost(tied, sign, ...)
end

---The items that are greatest by the first measure, narrowed by each further one.
---@generic T
---@param items T[]
---@param ... Measure
---@return T[]
function list.greatest(items, ...)
  return foremost(items, 1, ...)
end

---The items that are least by the first measure, narrowed by each further one.
---@generic T
---@param items T[]
---@param ... Measure
---@return T[]
function list.least(items, ...)
  return foremost(items, -1, ...)
end

---A sorted copy. The sort is stable, so sorting by the last measure first lets it break the others' ties.
---@generic T
---@param items T[]
---@param sign 1|-1 1 for the least first.
---@param measure? Measure
---@param ... Measure
---@return T[]
local function sorted(items, sign, measure, ...)
  if #items < 2 or not measure then
    return list.copy(items)
  end
  local unsorted = ... and sorted(items, sign, ...) or items
  local sizes, places, order = roomy(), roomy(), roomy()
  for place, item in ipairs(unsorted) do
    sizes[place], places[place] = sign * size(item, measure), place
  end
  table.sort(places, function(a, b)
    return sizes[a] < sizes[b]
  end)
  for rank, place in ipairs(places) do
    order[rank] = unsorted[place]
  end
  return order
end

---A copy, with the greatest first. Each further measure breaks the ties that are left.
---@generic T
---@param items T[]
---@param ... Measure
---@return T[]
function list.descending(items, ...)
  return sorted(items, -1, ...)
end

---A copy, with the least first. Each further measure breaks the ties that are left.
---@generic T
---@param items T[]
---@param ... Measure
---@return T[]
function list.ascending(items, ...)
  return sorted(items, 1, ...)
end

return list
