-- What the topics of the grammar are written with.

local word = require "scripts.words.word"

local phrase = {}

---What "any number" and "all" are taken to be at most.
phrase.ANY_NUMBER = 100

---Categories of phrase. Each has patterns with their meanings, or a function that gives the meaning of a single word.
---A meaning is a value, or a function of what has been `Said` and of the pattern's captures. `nil` refuses the reading.
---@alias Topic table<string, table<string, any>|fun(word: string): any>

---The meaning of whichever capture is there.
---@param _ Said
---@param ... any
---@return any
function phrase.same(_, ...)
  for place = 1, select("#", ...) do
    if select(place, ...) ~= nil then
      return (select(place, ...))
    end
  end
end

---The captures that are there, in a list.
---@param _ Said?
---@param ... any
---@return any[]
function phrase.listed(_, ...)
  local all = {}
  for place = 1, select("#", ...) do
    all[#all + 1] = select(place, ...)
  end
  return all
end

---The captures that are there, each of which is a list, as one list.
---@param said Said?
---@param ... any[]?
---@return any[]
function phrase.joined(said, ...)
  local all = {}
  for _, items in ipairs(phrase.listed(said, ...)) do
    for _, item in ipairs(items) do
      all[#all + 1] = item
    end
  end
  return all
end

---The first capture, in front of the list that the second is, if there is one.
---@param said Said
---@param first any
---@param ... any[]?
---@return any[]
function phrase.chained(said, first, ...)
  return phrase.joined(said, { first }, ...)
end

---A meaning that gives the captures to a word, after any arguments that are given here.
---@param make function
---@param ... any
---@return function
function phrase.as(make, ...)
  local leading = { ... }
  return function(_, ...)
    if #leading == 0 then
      return make(...)
    end
    return make(leading[1], ...)
  end
end

---A number, after any "for each" or "equal to" that follows it.
---@param count Number?
---@param scale? fun(count: Number?): Number?
---@return Number?
function phrase.scaled(count, scale)
  if scale then
    return scale(count)
  end
  return count
end

---Whether a duration ends at a set time, as that of a player's effect or of a trigger must.
---@param lasts Lasts?
---@return boolean
function phrase.is_timed(lasts)
  return lasts ~= nil and lasts ~= "forever" and not lasts:find("^while")
end

---A category of single words, each of which means itself.
---@param words string With spaces between them.
---@return table<string, string>
function phrase.lexicon(words)
  local meanings = {}
  for one in words:gmatch("%S+") do
    meanings[one] = one
  end
  return meanings
end

---@param words string With spaces between them.
---@return table<string, boolean>
function phrase.set(words)
  local set = {}
  for one in words:gmatch("%S+") do
    set[one] = true
  end
  return set
end

---Both conditions, of which either may be missing.
---@param first Condition?
---@param second Condition?
---@return Condition?
function phrase.and_also(first, second)
  return first and second and both(first, second) or first or second
end

---One event, as the list that a trigger waits for.
---@param on Moment
---@param fields? table
---@return Event[]
function phrase.event(on, fields)
  return { word.with(fields, { on = on }) }
end

return phrase
