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

return {
  grammar = list.map(TOPICS, function(topic)
    return (require("scripts.reader.grammar." .. topic))
  end),

  ---@param facts Facts
  ---@param parses Parses
  ---@return table body
  declare = function(facts, parses)
    return declared.body(card.read(facts, parses))
  end,

  ---@param facts Facts
  ---@param parses Parses
  ---@return string lua
  script = function(facts, parses)
    return printed.card(facts, card.read(facts, parses))
  end,
}
