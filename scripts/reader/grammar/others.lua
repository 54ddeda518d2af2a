-- What another player does with cards of their own.

local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---@param said Said
---@param ... table Parts of an `OwnCards`.
---@return Effect?
local function moving(said, ...)
  local cards = {}
  for _, part in ipairs { ... } do
    cards = word.with(cards, part)
  end
  -- Nothing is known afterwards of what a person moved.
  said.mention, said.verb, said.amount = nil, nil, nil
  return said.doer ~= you and move_own(cards, said.doer) or nil
end

---@param kind Kind
---@param count Number?
---@return table?
local function so_many(kind, count)
  return kind.form == "card" and { count = count, filter = next(kind.filter) and kind.filter or nil } or nil
end

---What becomes of the card that "you" chose from a hand that was shown.
---@param to Zone
---@return fun(said: Said, player: Things, kind: Kind): Effect?
local function taken(to)
  return function(said, player, kind)
    said.doer = player
    return so_many(kind, 1) and moving(said, so_many(kind, 1), { from = "hand", to = to, dearest = true })
  end
end

---@type Topic
return {
  own_cards = {
    ["<count> <bare_kind>"] = function(_, count, kind)
      return so_many(kind, count)
    end,
    ["(all|each) <bare_kind>"] = function(_, kind)
      return so_many(kind)
    end,
  },

  own_zone = { ["from their hand"] = { from = "hand" }, ["from their graveyard"] = { from = "graveyard" } },

  own_place = {
    ["(to|into) their hand"] = { to = "hand" },
    ["(to|onto) the battlefield"] = { to = "battlefield" },
    ["(to|onto) the battlefield tapped"] = { to = "battlefield", tapped = true },
    ["on top of their library [in any order]"] = { to = "library" },
  },

  own_permanents = {
    ["<count> <bare_kind> they control"] = function(_, count, kind)
      return not kind.form and { count = count, filter = kind.filter, from = "battlefield" } or nil
    end,
  },

  deed = {
    ["exile(s) (<own_cards> <own_zone> | <own_permanents>)"] = function(said, ...)
      return moving(said, { to = "exile" }, table.unpack(phrase.listed(said, ...)))
    end,
    ["exile(s) the top (card | <several> cards) of their library"] = function(said, count)
      return moving(said, { count = count or 1, from = "library", to = "exile" })
    end,
    ["(return(s)|put(s)) <own_cards> <own_zone> <own_place>"] = moving,
    ["return(s) <own_permanents> to (its|their) owner 's hand"] = function(said, permanents)
      return moving(said, permanents, { to = "hand" })
    end,
    ["shuffle(s) their graveyard into their library"] = function(said)
      return moving(said, { from = "graveyard", to = "library", shuffle = true })
    end,
    ["shuffle(s) their hand and graveyard into their library"] = function(said)
      local hand = moving(said, { from = "hand", to = "library", shuffle = true })
      return hand and { hand, moving(said, { from = "graveyard", to = "library", shuffle = true }) }
    end,
    ["put(s) <counter> on a creature they control"] = function(said, counter)
      return counter.count and with_own_creature(said.doer, add_counter(counter.kind, counter.count, current))
    end,
    ["choose(s) (a|an | [up to] <spelled>) <bare_kind> they control , then sacrifices the rest"] = function(
      said,
      kept,
      kind
    )
      local player = steps.are_several(said.doer) and current or said.doer
      local theirs = number_of(each(word.with(kind.filter, { controller = player })))
      return not kind.form and edict(plus(theirs, times(-1, kept or 1)), kind.filter, said.doer) or nil
    end,
  },

  -- The bot takes the dearest card, so it needs to be told nothing of the others.
  whole_clause = {
    ["<one_player> reveals their hand (.|and) you choose <one_kind> from it . that player discards that card"] = taken "graveyard",
    ["<one_player> reveals their hand (.|and) you choose <one_kind> from it (.|and) exile that card"] = taken "exile",
  },
}
