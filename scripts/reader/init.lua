-- The reader turns a card's text into the words that a person would write. It loads only when a card needs it.

local card = require "scripts.reader.card"
local declared = require "scripts.reader.declared"
local list = require "scripts.list"
local printed = require "scripts.reader.printed"

local TOPICS = {
  "kinds",
  "details",
  "things",
  "players",
  "numbers",
  "conditions",
  "changes",
  "permanents",
  "zones",
  "damage",
  "deeds",
  "library",
  "tokens",
  "mana",
  "actions",
  "chance",
  "offers",
  "others",
  "tiers",
  "sentences",
  "clauses",
  "costs",
  "triggers",
  "events",
  "statics",
  "replacements",
  "keywords",
  "combat",
  "standing",
  "aiming",
  "prevention",
  "history",
  "interference",
  "faces",
  "copies",
  "casting",
  "permissions",
  "paying",
  "modes",
  "lines",
  "packs",
}

---What the host tells the reader of a face.
---@class Facts
---@field name string
---@field text string
---@field type string
---@field cost string? None if it cannot be paid.
---@field colors string
---@field power integer
---@field toughness integer
---@field loyalty integer
---@field layout Layout? How its other faces are played, if the game plays them.
---@field faces string[]? Their names.
---@field is_too_long boolean

---Every way in which some words are a phrase of a category.
---@alias Parses fun(category: string, words: string[]): Tree[]

---@class Matcher
---@field parses Parses
---@field reach fun(category: string, words: string[]): integer, string The place of the first word that no phrase takes, and a hint.

---What a script says of a card besides its abilities.
local KEPT = { "counter", "hints", "resolve", "tactics", "target" }

return {
  grammar = list.map(TOPICS, function(topic)
    return (require("scripts.reader.grammar." .. topic))
  end),

  -- Most games need none of the modules that are required here and below.
  rule = function(...)
    return require("scripts.reader.taught").rule(...)
  end,

  review = function(...)
    return require("scripts.reader.review").remarks(...)
  end,

  ---@param facts Facts
  ---@param matcher Matcher
  ---@param written Draft?
  ---@return table body
  declare = function(facts, matcher, written)
    local read = written
        and written.is_whole
        and require("scripts.reader.whole").read(facts, matcher.parses, written)
      or card.read(facts, matcher.parses, written)
    local body, own = declared.body(read), written and written.own.body or {}
    for _, field in ipairs(KEPT) do
      body[field] = own[field]
    end
    body.text = (own.resolve or written and written.is_whole) and own.text or nil
    return body
  end,

  ---@param facts Facts
  ---@param matcher Matcher
  ---@return string lua
  script = function(facts, matcher)
    local read = card.read(facts, matcher.parses)
    return printed.card(facts, read) .. require("scripts.reader.review").advice(facts, matcher, read)
  end,
}
