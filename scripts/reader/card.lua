-- Reads a card, line by line. The lines that are read work, and the others are left to the table.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local draft = require "scripts.reader.draft"
local finished = require "scripts.reader.finished"
local line = require "scripts.reader.line"
local list = require "scripts.list"
local text = require "scripts.reader.text"
local tiered = require "scripts.reader.tiered"
local unread = require "scripts.reader.unread"
local word = require "scripts.words.word"

local card = {}

---The lines after one that starts so hang on it, and are not read unless it is.
local HEADINGS = { "^LEVEL %d", "^%d+%+ |", "^{.*}: Level %d", "^Prototype" }
---The keywords that work once for each time that a card has them.
local REPEATABLE = { cascade = true, cycling = true, equip = true, hideaway = true }
---A line that has one of these words changes what the lines before it do.
local REVISING = { "instead", "rather than", "this way", "can't be prevented", "can't be regenerated" }

---@param written string
---@param patterns string[]
---@return boolean
local function has_any(written, patterns)
  return list.any(patterns, function(pattern)
    return written:find(pattern)
  end)
end

---@param facts Facts
---@param parses Parses
---@return Said
local function nothing_said(facts, parses)
  local said = Said.new(facts, function(rules)
    local bearer = { name = "", text = rules, type = "Creature", colors = "", loyalty = 0 }
    local read = card.read(bearer --[[@as Facts]], parses)
    return #read.unread == 0 and read or false
  end)
  said.has_x = (facts.cost or ""):find("X") ~= nil
  return said
end

---Saves tell a card's abilities apart by their ids.
---@param parts Item[]
---@param item Item
---@return Item?
local function with_own_id(parts, item)
  ---@param part Item
  ---@return string
  local function id_of(part)
    local name = part.calls == "keyword" and part.arguments[1] or part.calls
    return part.id or name and type(part.arguments[4]) == "string" and part.arguments[4] or name or ""
  end
  local wanted = id_of(item)
  local taken = #list.filter(parts, function(part)
    return id_of(part) == wanted or id_of(part):gsub(" %d+$", "") == wanted
  end)
  local id = ("%s %d"):format(wanted, taken + 1)
  if taken == 0 then
    return item
  elseif item.declares and item.declares ~= "way" then
    return word.with(item, { id = id })
  elseif REPEATABLE[wanted] then
    return declared.call("keyword", wanted, item.arguments[2], item.arguments[3], id)
  end
end

---@param read ReadCard
---@param items Item[]
---@return boolean is_added It adds all or nothing.
local function add(read, items)
  local grown = word.with(read)
  for _, written in ipairs(items) do
    local item = (written.tier or not grown.tier) and written or tiered(written, grown.tier)
    local is_a_part = item and (item.declares or item.calls or item.part)
    -- A script's own abilities keep the ids that it gave them.
    local part = item
      and is_a_part
      and (written.part and item or with_own_id(list.once(list.join(read.scripted, grown.parts)), item))
    if not item or (is_a_part and not part) then
      return false
    end
    grown.tier = item.tier or grown.tier
    grown.parts = list.join(grown.parts, { part or nil })
    grown.keywords = list.join(grown.keywords, { item.gain })
    grown.costs = list.join(grown.costs, { item.cost })
  end
  read.tier, read.parts, read.keywords, read.costs = grown.tier, grown.parts, grown.keywords, grown.costs
  return true
end

---Why a line is not read.
---@alias Doubt "wording"|"ambiguous"|"heading"|"revised"|"left"

---Reads one line into a card.
---@param read ReadCard
---@param said Said What the lines before it have said of what it does as a spell.
---@param passage Passage
---@param parses Parses
---@return Said said With this line too.
---@return Doubt?
local function read_line(read, said, passage, parses)
  local facts, written = said.card, passage.shown
  local is_spell = text.is_a_spell(facts)
  local words = text.words(passage.english, text.names(facts))
  local trees = passage.is_left and {} or parses(text.category(facts), words)
  local before = word.with(is_spell and said or nothing_said(facts, parses))
  before.piece = passage.piece
  local items, after, is_ambiguous = line.read(trees, words, before)
  local all = items and items[1] and items[1].steps and list.join(said.steps, items[1].steps)
  if all and after and finished(after, all) then
    return word.with(after, { steps = all })
  elseif items and after and not all and add(read, items) then
    return is_spell and word.with(said, { has_paid = after.has_paid, has_x = after.has_x }) or said
  end
  add(read, unread.known_keywords(written, nothing_said(facts, parses), parses))
  local shown = unread.as_an_ability(written, words, nothing_said(facts, parses), parses)
  local step = not (shown and add(read, shown))
    and is_spell
    and unread.as_a_step(written, words, said, parses)
  local doubt = passage.is_left and "left" or is_ambiguous and "ambiguous" or "wording"
  return step and Said.after_the_unknown(said, step) or said, doubt
end

---Adds what a pack has written in Lua.
---@param read ReadCard
---@param said Said
---@param piece DraftPiece
---@return Said
---@return Doubt?
local function add_piece(read, said, piece)
  if not add(read, draft.items(piece)) then
    return said, "heading"
  end
  said = word.with(said, { has_paid = piece.body.costs and true })
  return piece.body.effect and Said.after_the_unknown(said, draft.stand_in(said, piece)) or said
end

---A face of which the card database has only the name. It is never cast, as its cost is not known.
---@return ReadCard
local function missing_face()
  local barred = declared.ability("replacement", "may cast", { of = "may cast", instead = {} })
  local lack = "The card database lacks this face."
  return { keywords = {}, costs = {}, parts = { barred }, unread = { lack }, doubts = {}, scripted = {} }
end

---What follows from a card's type, and is not in its text.
---@param read ReadCard
---@param facts Facts
local function add_unwritten(read, facts)
  if facts.type:find("^Legendary Instant") or facts.type:find("^Legendary Sorcery") then
    add(read, { declared.call("keyword", "legendary spell") })
  elseif facts.type:find("^World ") then
    read.unread[#read.unread + 1] = "Of all world permanents, only the newest stays."
  end
end

---@param facts Facts
---@param parses Parses
---@param written? Draft
---@return ReadCard
function card.read(facts, parses, written)
  if facts.type == "" and facts.text == "" then
    return missing_face()
  end
  local read = { keywords = {}, costs = {}, parts = {}, unread = {}, doubts = {}, scripted = {} }
  read.parts[1] = facts.layout == "prepare" and declared.call("keyword", "prepared") or nil
  local passages = draft.passages(facts, written)
  if written then
    facts, read.scripted = draft.as_changed(facts, passages), draft.parts(written)
  end
  local said, is_beyond_reading, is_beyond_scripts = nothing_said(facts, parses), facts.is_too_long, false
  local orders, is_revised = {}, false
  for _, passage in ipairs(passages) do
    local count, shown = #said.steps, passage.shown
    local is_a_heading = has_any(shown, HEADINGS)
    ---@type Doubt?
    local doubt = "heading"
    if shown:find("^// ") then
      doubt = not facts.layout and "left" or nil
    elseif passage.english and not is_beyond_reading then
      said, doubt = read_line(read, said, passage, parses)
    elseif not passage.english and (is_a_heading or not is_beyond_scripts) then
      -- Nothing is known of a heading that a script stands for, so what hangs on it is for scripts too.
      read.tier = not is_a_heading and read.tier or nil
      said, doubt = add_piece(read, said, passage.piece)
    end
    if is_a_heading then
      is_beyond_reading, is_beyond_scripts =
        is_beyond_reading or doubt ~= nil or not passage.english, doubt ~= nil
    end
    read.unread[#read.unread + 1] = doubt and shown or nil
    read.doubts[#read.doubts + 1] = doubt and { passage = passage, why = doubt } or nil
    if #said.steps > count then
      is_revised = is_revised or (doubt ~= nil and #orders > 0 and has_any(shown, REVISING))
      orders[#orders + 1] = shown
    end
  end
  read.tier = nil
  if written then
    said = add_piece(read, said, written.own)
    orders[#orders + 1] = written.own.body.effect and written.own.text or nil
  end
  add_unwritten(read, facts)
  read.effect = not is_revised and finished(said, said.steps) or nil
  if #orders > 0 and not read.effect then
    read.effect, read.unread = by_hand(table.concat(orders, "\n")), list.once(list.join(orders, read.unread))
    read.doubts[#read.doubts + 1] = { passage = { shown = orders[1], is_the_packs = true }, why = "revised" }
  end
  if written then
    read.effect, read.parts = draft.filled(read.effect, written), draft.filled(read.parts, written)
  end
  return read
end

return card
