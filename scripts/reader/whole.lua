-- A script that takes the place of all of a real card's text. Its keywords are facts, which it may leave out.

local card = require "scripts.reader.card"
local keywords = require "scripts.keywords"
local list = require "scripts.list"
local text = require "scripts.reader.text"
local word = require "scripts.words.word"

local whole = {}

---The lines of a face that are more than a list of the keywords that the engine knows.
---@param facts Facts
---@param parses Parses
---@return string[]
function whole.abilities(facts, parses)
  return list.filter(text.lines(facts.text), function(line)
    local read = card.read(word.with(facts, { text = line }), parses)
    return not line:find("^// ") and (#read.parts + #read.unread + #read.costs > 0 or read.effect)
  end)
end

---@param facts Facts
---@param parses Parses
---@param written Draft
---@return ReadCard
function whole.read(facts, parses, written)
  local body = written.own.body
  return {
    keywords = body.keywords and keywords.listed(body.keywords) or card.read(facts, parses).keywords,
    costs = body.costs or {},
    effect = body.effect,
    parts = written.own.parts,
    scripted = written.own.parts,
    unread = body.unread or {},
    doubts = {},
  }
end

return whole
