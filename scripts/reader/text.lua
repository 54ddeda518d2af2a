-- A card's text as lines, and a line as the words that patterns match.

local phrase = require "scripts.reader.phrase"
local subtypes = require "scripts.reader.subtypes"

local text = {}

---What a card calls itself after "this".
local SELVES = phrase.set [[
  artifact aura card class creature enchantment equipment land permanent planeswalker saga spacecraft spell token
  vehicle
]]
---Any other heading before a dash has no meaning in the rules (CR 207.2c, 207.2d).
local KEYWORD_HEADINGS =
  phrase.set "boast choose companion exhaust forecast max partner power-up prize solved to visit"

---The text without its reminders.
---@param line string
---@return string
local function without_reminders(line)
  return (line:gsub("%s*%b()", ""):gsub("^%s+", ""):gsub("%s+$", ""))
end

---Whether a line bears only on how a deck is drafted or built.
---@param line string
---@return boolean
local function is_outside_the_game(line)
  return (
    line:find("^Companion — ")
    or line:find("^Draft this card")
    or line:find("^[^.:]* you draft%f[%A]")
  ) ~= nil
end

---Whether a line is one outcome of a roll.
---@param line string
---@param whole string
---@return boolean
local function is_a_row(line, whole)
  return line:find("^%d%S* | ") ~= nil and whole:find("oll a d%d") ~= nil
end

---The lines of a text. Modes and outcomes stay with the line that offers them, and the other faces are one line.
---@param whole string
---@return string[]
function text.lines(whole)
  local lines, is_another_face = {}, false
  for line in whole:gmatch("[^\r\n]+") do
    local goes_on = is_another_face
      or (#lines > 0 and (line:find("^•") or line:find("^%+ {") or is_a_row(line, whole)))
    is_another_face = is_another_face or line:find("^// ") ~= nil
    if goes_on then
      lines[#lines] = lines[#lines] .. "\n" .. line
    elseif without_reminders(line) ~= "" and not is_outside_the_game(line) then
      lines[#lines + 1] = line
    end
  end
  return lines
end

---@param facts Facts
---@return boolean
function text.is_a_spell(facts)
  return (facts.type:find("Instant") or facts.type:find("Sorcery")) ~= nil
end

---The category of phrase that a whole line of this card is.
---@param facts Facts
---@return string
function text.category(facts)
  return text.is_a_spell(facts) and "spell_line" or "permanent_line"
end

---The names that a card goes by in its text, the longest first. A legend goes by the start of its name too.
---@param facts Facts
---@return string[]
function text.names(facts)
  local name = facts.name:match("^(.-) // ") or facts.name
  local names = { name }
  if facts.type:find("Legendary") then
    for _, ending in ipairs { ",", " the ", " of ", " " } do
      local short = name:match("^(.-)" .. ending)
      local is_a_word = short and (#short < 3 or short == "The" or subtypes[short])
      names[#names + 1] = not is_a_word and short or nil
    end
  end
  return names
end

---@param line string
---@param name string
---@return string
local function with_tilde(line, name)
  local edge = name:find("%w$") and "%f[^%w-]" or ""
  return name == "" and line or (line:gsub(name:gsub("%p", "%%%0") .. edge, "~"))
end

---@param line string
---@return string
local function without_heading(line)
  local bullet, rest = line:match("^(• )(.*)")
  local heading, body = (rest or line):match('^([%u~][^.:{"]-) — (.+)')
  local first = heading and heading:match("^%S+"):lower()
  local is_flavour = heading and not KEYWORD_HEADINGS[first] and not heading:find("^[IVX, ]+$")
  return is_flavour and (bullet or "") .. body or line
end

---Some text that has no quotation in it, with spaces between what patterns take for words.
---@param stretch string
---@return string
function text.spaced(stretch)
  stretch = stretch
    :gsub("%.%.%.", " … .")
    :gsub("[Tt]his (%a+)", function(noun)
      return SELVES[noun:lower()] and "~" or nil
    end)
    -- Some faces are still worded in the older way.
    :gsub("(enters?) the battlefield", "%1")
    :gsub("(huffles?) your library([.,])", "%1%2")
    :gsub("(huffle) your library and", "%1 and")
    :gsub("converted mana cost", "mana value")
    :gsub('"', " ” ") -- A quotation that never closes is no word that a phrase takes.
    :gsub("−", "-")
    :gsub("Urza's (%u)", "%1")
    :gsub("—", " — ")
    :gsub("[,.:;]", " %0 ")
    :gsub("'s%f[%W]", " 's")
    :gsub("s' ", "s 's ")
  return stretch
end

---@param words string[]
---@param stretch string
local function add_words(words, stretch)
  for word in text.spaced(stretch):gmatch("%S+") do
    words[#words + 1] = word
  end
end

---A card's own name is `~`, and a quotation is one word. Its closing stop or comma belongs to the sentence around it.
---@param line string
---@param names string[]
---@return string[]
function text.words(line, names)
  line = line:gsub("[^\n]+", function(part)
    return without_heading(without_reminders(part))
  end)
  for _, name in ipairs(names) do
    line = with_tilde(line, name)
  end
  local words = {}
  while true do
    local before, quoted, after = line:match('^(.-)"(.-)"(.*)$')
    add_words(words, before or line)
    if not before then
      return words
    end
    local ends_sentence = quoted:find("%.$") and not after:find("^ %l")
    words[#words + 1] = '"' .. quoted:gsub(",$", ".")
    words[#words + 1] = ends_sentence and "." or quoted:match(",$")
    line = after
  end
end

return text
