-- A line that is not read is left to the table. Enough of it may be known to say when it matters.

local line = require "scripts.reader.line"
local list = require "scripts.list"
local text = require "scripts.reader.text"
local word = require "scripts.words.word"

local unread = {}

---How far into a line its first target is looked for, and how long the words for one may be.
local TARGET_STARTS_BY, TARGET_WORDS = 7, 10
local ENDS_A_HEADING = { [","] = true, [":"] = true, ["—"] = true }

---@param category string
---@param words string[]
---@param said Said
---@param parses Parses
---@return any
local function meaning(category, words, said, parses)
  return (line.read(parses(category, words), words, said))
end

---The target that it plainly needs, so that the bot does not cast it at nothing.
---@param words string[]
---@param said Said
---@param parses Parses
---@return TargetRule[]?
local function needs_of(words, said, parses)
  for start = 1, list.has(words, "•") and 0 or math.min(#words, TARGET_STARTS_BY) do
    if words[start]:lower() == "target" and words[start - 1] ~= "one" then
      for last = math.min(#words, start + TARGET_WORDS), start + 1, -1 do
        local needs = meaning("needed_target", { table.unpack(words, start, last) }, said, parses)
        if needs then
          return needs
        end
      end
    end
  end
end

---The step that shows a spell's line as it resolves. A keyword, such as one with a cost, has none.
---@param written string
---@param words string[]
---@param said Said
---@param parses Parses
---@return Effect?
function unread.as_a_step(written, words, said, parses)
  local is_a_keyword = words[#words] ~= "." or words[2] == "—" or written:find("^%a+ {")
  return (list.has(words, "•") or not is_a_keyword) and by_hand(written, needs_of(words, said, parses))
    or nil
end

---The ability that shows a line when it triggers or is activated, if that much of it can be read.
---@param written string
---@param words string[]
---@param said Said
---@param parses Parses
---@return Item[]?
function unread.as_an_ability(written, words, said, parses)
  said = word.with(said, { by_hand = by_hand(written) })
  for last = #words - 1, 1, -1 do
    local items = ENDS_A_HEADING[words[last]] and meaning("shown_line", list.first(words, last), said, parses)
    -- After ", or" the event goes on.
    if items and words[last + 1] ~= "or" then
      return items
    end
  end
end

---The keywords that are known, in a list of which some are not.
---@param written string
---@param said Said
---@param parses Parses
---@return Item[]
function unread.known_keywords(written, said, parses)
  local known, plain = {}, written:gsub("%s*%b()", "")
  local entries = plain:gsub(",? and from", ", from"):gsub(", from", ", protection from")
  local is_a_list = entries:find("[,;]") and not plain:find("[.:|]") and not plain:find("—")
  for entry in (is_a_list and entries or ""):gmatch("[^,;]+") do
    local items = meaning("permanent_line", text.words(entry, {}), said, parses)
    known[#known + 1] = items and #items == 1 and items[1].gain and items[1] or nil
  end
  return known
end

return unread
