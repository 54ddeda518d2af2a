-- Cards with two faces, and cards that are face down.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local phrase = require "scripts.reader.phrase"
local word = require "scripts.words.word"

---@param how Manifesting?
---@return fun(said: Said, count: Number?): Effect
local function manifesting(how)
  return function(said, count)
    Said.result(said, "creature card", (count or 1) ~= 1)
    return manifest(count or 1, how, said.doer ~= you and said.doer or nil)
  end
end

---@type Topic
return {
  face_keyword = {
    disguise = "disguise",
    disturb = "disturb",
    megamorph = "megamorph",
    morph = "morph",
  },

  keyword_item = {
    ["<face_keyword> <price>"] = function(_, name, price)
      local cost = type(price) == "table" and price.cost or price
      return not (type(cost) == "string" and cost:find("X")) and { declared.call("keyword", name, price) }
        or nil
    end,
    ["aftermath"] = { declared.call("keyword", "aftermath") },
    -- The whole card has the text of both halves, and this once.
    ["fuse"] = function(said)
      return said.card.layout == "split" and { declared.call("keyword", "fuse") } or {}
    end,
  },

  own_top = {
    ["the top card of <own> library"] = 1,
    ["the top <several> cards of <own> library"] = phrase.same,
  },

  deed = {
    ["manifest(s) <own_top>"] = manifesting(),
    ["cloak(s) <own_top>"] = manifesting { cloak = true },
    ["manifest(s) dread"] = manifesting { dread = true },
    ["manifest(s) a card from <own> hand"] = function(said)
      return manifesting { from = "hand" }(said)
    end,
  },

  order = {
    ["(transform|flip) <object>"] = function(said, card)
      return card == itself and (said.first == "transform" or said.card.layout) and transform(card) or nil
    end,
    ["turn <things> face up"] = function(_, what)
      local is_in_play = not word.named(what, "exiled_cards") and not word.named(what, "cards_in")
      if word.is_a(what, "some") and word.is_a(what[2], "each") then
        what = some(what[1], each(word.with(what[2][1], { face_down = true })), what[3])
      end
      return is_in_play and turn_face_up(what) or nil
    end,
  },

  event_clause = {
    ["<object> becomes prepared"] = function(said, card)
      return card == itself and said.card.layout == "prepare" and prepare() or nil
    end,
  },

  arrival = {
    ["transformed"] = { side = "back" },
    ["tapped and transformed"] = { side = "back", tapped = true },
    ["face down"] = { side = "face down" },
  },

  happens = {
    ["(is|are) turned face up"] = { { on = "turns up" } },
    ["transforms into ~"] = { { on = "transforms" } },
  },

  one_condition = {
    ["~ isn't prepared"] = at_least(0, number_of(exiled_cards)),
    ["<object> ('s|is) face down"] = function(_, object)
      return fits(object, { face_down = true })
    end,
  },

  permanent_line = {
    ["~ enters prepared ."] = function(said)
      local body = { on = "entering", at_once = true, effect = prepare() }
      return said.card.layout == "prepare" and { declared.ability("triggered", "entering", body) } or nil
    end,
    ["as <entering> is turned face up , <stopped_sentence>"] = function(said, _, all)
      local effect = finished(said, all)
      local body = { on = "turns up", at_once = true, effect = effect }
      return effect and said.targets == 0 and { declared.ability("triggered", "turning up", body) } or nil
    end,
  },

  any_line = {
    ["if ~ would be put into a graveyard from anywhere , exile (it|~) instead ."] = {
      declared.ability(
        "replacement",
        "moves",
        { of = "moves", when = event_has("to", "graveyard"), instead = exile(itself) }
      ),
    },
  },
}
