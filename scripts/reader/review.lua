-- Tells the author of a card which lines are not read, and where reading stopped.

local card = require "scripts.reader.card"
local draft = require "scripts.reader.draft"
local text = require "scripts.reader.text"
local whole = require "scripts.reader.whole"

local review = {}

local REASONS = {
  ambiguous = "it can be taken in two ways that do different things.",
  heading = "it hangs on a heading that is not read, or that cannot be applied to it.",
  revised = "the spell's lines cannot be played apart, so the table is given all of them.",
  wording = 'its words are known, but not what they mean together. Look for an "it", a "that" or an X that points at '
    .. "nothing, a quoted ability that is not read, or a need for cards that people do not show.",
}
---How much of a long line is shown on each side of a word, in bytes.
local BEFORE, AFTER = 70, 30
---How many words of a line `advice` finds it by, if those are enough.
local OPENING_WORDS = 4

---Where in a line the word at a place ends.
---@param line string
---@param names string[]
---@param words string[]
---@param place integer
---@return integer
local function end_of(line, names, words, place)
  local wanted = table.concat(words, " ", 1, place)
  for after in line:gmatch("%w*%W?[\128-\191]*()") do
    -- The word ends before the mark that follows it, unless it is that mark.
    for last = math.max(after - 2, place), after - 1 do
      local so_far = text.words(line:sub(1, last), names)
      if #so_far >= place and table.concat(so_far, " ", 1, place) == wanted then
        return last
      end
    end
  end
  return #line
end

---The part of a line that has a word, with marks under it.
---@param line string
---@param last integer Where the word ends.
---@param word string
---@return string
local function pointing_at(line, last, word)
  local before, after = line:sub(1, last):match("[^\n]*$"), line:sub(last + 1):match("^[^\n]*")
  before = #before > BEFORE and "…" .. (before:sub(-BEFORE):match(" .*") or "") or before
  after = #after > AFTER and (after:sub(1, AFTER):match("^.* ") or "") .. "…" or after
  local marked = before:sub(-#word) == word and word or before:match("%S*$")
  local width = utf8.len(marked) or 1
  return ("\n  %s%s\n  %s%s"):format(
    before,
    after,
    (" "):rep((utf8.len(before) or width) - width),
    ("^"):rep(width)
  )
end

---Why a line is not read, and the line.
---@param facts Facts
---@param matcher Matcher
---@param passage Passage
---@param why Doubt
---@return string
local function explanation(facts, matcher, passage, why)
  local line, names = passage.english or passage.shown, text.names(facts)
  local words = text.words(line, names)
  local is_unparsed = why == "wording" and #matcher.parses(text.category(facts), words) == 0
  if facts.is_too_long then
    return "the card's text is too long.\n  " .. line
  elseif not is_unparsed or #words == 0 then
    return REASONS[why] .. "\n  " .. line:gsub("\n", "\n  ")
  end
  local at, hint = matcher.reach(text.category(facts), words)
  if at > #words then
    local lack = words[#words] == "." and "" or " It may lack a full stop."
    return ("it ends too soon.%s\n  %s"):format(lack, (line:gsub("\n", "\n  ")))
  end
  local last = end_of(line, names, words, at)
  local word = words[at] == "~" and line:sub(1, last):match("%S*$") or words[at]:gsub('^"', "")
  return ('reading stopped at "%s".%s%s'):format(word, hint, pointing_at(line, last, word))
end

---A whole script that has fewer abilities than its card may have been meant to add to them.
---@param facts Facts
---@param matcher Matcher
---@param own DraftPiece
---@return Remark?
local function shortfall(facts, matcher, own)
  local body, lines = own.body, whole.abilities(facts, matcher.parses)
  local is_short = #own.parts + #(body.unread or {}) + #(body.costs or {}) < #lines
  local message = "this script takes the place of all of these lines, and has fewer abilities. "
    .. "To keep some as they are read, put yours in `line`.\n  "
  return is_short
      and not (body.effect or body.resolve)
      and { message = message .. table.concat(lines, "\n  "), is_error = false }
    or nil
end

---What a pack has written must be read. What it has left of a real card is by hand, as it was before.
---@param facts Facts
---@param matcher Matcher
---@param written Draft
---@return Remark[]
function review.remarks(facts, matcher, written)
  local _, remarks = draft.passages(facts, written)
  remarks[#remarks + 1] = written.is_whole and shortfall(facts, matcher, written.own) or nil
  local has_misplaced_lines = #remarks > 0
  for _, doubt in ipairs(written.is_whole and {} or card.read(facts, matcher.parses, written).doubts) do
    local passage = doubt.passage
    local is_error = passage.is_the_packs == true
    if doubt.why ~= "left" and (is_error or not has_misplaced_lines) then
      local outcome = is_error and "this line is not read: " or "this line is still left to the table: "
      remarks[#remarks + 1] = {
        message = outcome .. explanation(facts, matcher, passage, doubt.why),
        is_error = is_error,
        about = is_error and (passage.english or passage.piece and passage.piece.words) or nil,
      }
    end
  end
  for _, remark in ipairs(remarks) do
    remark.message = ("%s: %s"):format(facts.name, remark.message)
  end
  return remarks
end

---The first words of a line, and as many more as tell it from the card's others.
---@param facts Facts
---@param line string
---@return string
local function opening_of(facts, line)
  local count, lines = 0, text.lines(facts.text)
  for last in line:match("[^\n(]*"):gmatch("%S+()") do
    local opening = line:sub(1, last - 1)
    count = count + 1
    if count >= OPENING_WORDS and #draft.places_of(lines, opening) == 1 then
      return opening
    end
  end
  return line:match("^([^\n(]-) *%(") or line:match("[^\n]*")
end

---A comment that shows how to script just the lines that are not read. It is empty if all are.
---@param facts Facts
---@param matcher Matcher
---@param read ReadCard
---@return string
function review.advice(facts, matcher, read)
  local lines = {}
  for _, doubt in ipairs(read.doubts) do
    if doubt.passage.english and doubt.why ~= "left" then
      local why = explanation(facts, matcher, doubt.passage, doubt.why):gsub("\n", "\n  --")
      lines[#lines + 1] = ("  -- Not read: %s\n  line %q {},"):format(
        why,
        opening_of(facts, doubt.passage.english)
      )
    end
  end
  local heading = "To script only what is not read, fill this in and leave out the script above."
  return #lines > 0
      and ("\n--[=[ %s\ncard %q {\n%s\n}\n]=]\n"):format(heading, facts.name, table.concat(lines, "\n"))
    or ""
end

return review
