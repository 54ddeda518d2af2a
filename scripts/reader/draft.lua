-- What a pack has written of a card, set among the lines of its text.

local Said = require "scripts.reader.said"
local keywords = require "scripts.keywords"
local list = require "scripts.list"
local text = require "scripts.reader.text"
local word = require "scripts.words.word"

local draft = {}

---@class Draft
---@field own DraftPiece What the card says outside its `line`s.
---@field lines DraftPiece[]
---@field is_english boolean The text is the pack's own `rules`.
---@field is_whole boolean It takes the place of all the text.

---The Lua of a card, or of one `line`.
---@class DraftPiece
---@field body table Its fields.
---@field parts Item[]
---@field text string What it does, in words.
---@field words string? Those by which a `line` finds its place.
---@field rules string? What is read in that place.

---A step in the reading of a card.
---@class Passage
---@field shown string What the table is shown, if it is not read.
---@field english string?
---@field piece DraftPiece? With `english`, its effect is what "..." stands for.
---@field is_the_packs boolean?
---@field is_left boolean? The pack leaves it to the table.

---What the author of a card should hear.
---@class Remark
---@field message string
---@field is_error boolean
---@field about string? The words of the script that it is about.

local HOLE = "..."

---Which lines have some words.
---@param lines string[]
---@param words string
---@return integer[]
function draft.places_of(lines, words)
  local places = {}
  for place, line in ipairs(lines) do
    local is_there = not line:find("^// ") and line:lower():find(words:lower(), 1, true)
    if line == words then
      return { place }
    end
    places[#places + 1] = is_there and place or nil
  end
  return places
end

---@param piece DraftPiece
---@return boolean
local function has_a_hole(piece)
  return (piece.rules or ""):find(HOLE, 1, true) ~= nil
end

---@param facts Facts
---@param piece DraftPiece
---@param lines string[]
---@param taken table<integer, DraftPiece>
---@return string? problem
local function objection_to(facts, piece, lines, taken)
  local places = draft.places_of(lines, piece.words)
  if #places ~= 1 then
    local how_many = #places == 0 and "no line has" or ("%d lines have"):format(#places)
    return ('%s "%s". Give some words of just one of these:\n  %s'):format(
      how_many,
      piece.words,
      table.concat(lines, "\n  ")
    )
  elseif taken[places[1]] then
    return ('"%s" and "%s" are in the same line.'):format(taken[places[1]].words, piece.words)
  elseif has_a_hole(piece) then
    return not piece.body.effect and '"..." stands for the line\'s `effect`, and it has none.' or nil
  elseif piece.body.effect and not text.is_a_spell(facts) and not lines[places[1]]:find("^Enchant ") then
    return 'only a spell has an `effect` by itself. Put it in an ability, or say when it happens: rules = "When this creature dies, ..."'
  end
end

---@param piece DraftPiece
---@param printed string
---@return Passage[]
local function in_place_of(piece, printed)
  local passages = list.map(text.lines(piece.rules or ""), function(english)
    local shown = english:gsub("%.%.%.", (piece.text:gsub("%%", "%%%%")))
    return { shown = shown, english = english, piece = piece, is_the_packs = true }
  end)
  local rest = piece
  if has_a_hole(piece) then
    rest = word.with(piece, { body = { keywords = piece.body.keywords, costs = piece.body.costs } })
  end
  local is_english_alone = piece.rules
    and #rest.parts == 0
    and not (rest.body.effect or rest.body.keywords or rest.body.costs)
  return list.join(
    passages,
    { not is_english_alone and { shown = printed, piece = rest, is_the_packs = true } or nil }
  )
end

---The card's lines, with a pack's in their places. A `line` that has no place is left out.
---@param facts Facts
---@param written Draft?
---@return Passage[] passages
---@return Remark[] remarks
function draft.passages(facts, written)
  local lines, taken, remarks = text.lines(facts.text), {}, {}
  for _, piece in ipairs(written and written.lines or {}) do
    local problem = objection_to(facts, piece, lines, taken)
    if problem then
      remarks[#remarks + 1] = { message = problem, is_error = true, about = piece.words }
    else
      taken[draft.places_of(lines, piece.words)[1]] = piece
    end
  end
  local left, passages = written and written.own.body.unread or {}, {}
  for place, line in
    ipairs(list.join(
      lines,
      list.filter(left, function(line)
        return not list.has(lines, line)
      end)
    ))
  do
    local is_the_packs = written and written.is_english
    local as_it_is =
      { shown = line, english = line, is_left = list.has(left, line), is_the_packs = is_the_packs }
    passages = list.join(passages, taken[place] and in_place_of(taken[place], line) or { as_it_is })
  end
  return passages, remarks
end

---The facts with the text that is read, as some phrases look at a card's other lines.
---@param facts Facts
---@param passages Passage[]
---@return Facts
function draft.as_changed(facts, passages)
  local lines = list.map(passages, function(passage)
    return passage.english or passage.shown
  end)
  return word.with(facts, { text = table.concat(lines, "\n") })
end

---The abilities that it has in Lua.
---@param written Draft
---@return Item[]
function draft.parts(written)
  local parts = written.own.parts
  for _, piece in ipairs(written.lines) do
    parts = list.join(parts, piece.parts)
  end
  return parts
end

---All that a piece gives its card, but for its effect.
---@param piece DraftPiece
---@return Item[]
function draft.items(piece)
  local items = list.copy(piece.parts)
  for _, name in ipairs(keywords.listed(piece.body.keywords)) do
    items[#items + 1] = { gain = name }
  end
  for _, part in ipairs(piece.body.costs or {}) do
    items[#items + 1] = { cost = part }
  end
  return items
end

---@param effect Effect?
---@return Word[]
local function targets_in(effect)
  local all = {}
  word.walk(effect, function(part)
    all[#all + 1] = word.is_a(part, "target") and part or nil
  end)
  return all
end

---Stands for a piece's effect while the rest is read. Like a step that the table carries out, it is one of which
---the reader knows nothing, but for how many targets it has.
---@param said Said
---@param piece DraftPiece
---@return Word
function draft.stand_in(said, piece)
  local targets = list.map(targets_in(piece.body.effect), function()
    return Said.target(said, "any")
  end)
  said.mention, said.player, said.verb, said.amount = nil, nil, nil, nil
  return word.new(by_hand("").word, piece.text, nil, piece.words or "", targets)
end

---A value with each stand-in exchanged for what it stands for.
---@param value any
---@param written Draft
---@return any
function draft.filled(value, written)
  return word.rewritten(value, function(part)
    if not (word.is_a(part, "by_hand") and part[3]) then
      return type(part) == "table" and part.part and part or nil
    end
    local piece = list.find(written.lines, function(line)
      return line.words == part[3]
    end) or written.own
    local effect, nths = piece.body.effect, {}
    for place, aimed in ipairs(targets_in(effect)) do
      nths[aimed] = part[4][place][2] and part[4][place][2].nth
    end
    return word.rewritten(effect, function(aimed)
      return nths[aimed] and target(aimed[1], word.with(aimed[2], { nth = nths[aimed] })) or nil
    end)
  end)
end

return draft
