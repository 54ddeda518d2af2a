-- Where packs meet the grammar: the slots that their patterns may have, and the "..." in a `line`.
--
-- The slots are promised to packs, and each gives a plain word. The categories behind them may change.

local draft = require "scripts.reader.draft"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"

---@type Topic
return {
  slot_number = {
    ["<count>"] = phrase.same,
    ["<figure>"] = function(_, number)
      return number ~= X and number or nil
    end,
  },
  slot_quantity = { ["<quantity>"] = phrase.same },
  slot_cost = {
    ["<mana_cost>"] = function(_, cost)
      return not cost:find("X") and cost or nil
    end,
  },
  slot_color = { ["<color>"] = phrase.same },
  slot_counter = { ["<counter_kind>"] = phrase.same },
  slot_kind = {
    ["<kind>"] = function(_, kind)
      local is_a_filter = not (kind.zone or kind.whose or kind.among or kind.form or kind.is_all)
      return is_a_filter and kind.filter or nil
    end,
  },
  slot_things = { ["<things>"] = phrase.same },
  slot_player = { ["<players>"] = phrase.same },
  slot_condition = { ["<condition>"] = phrase.same },
  slot_effect = {
    ["<plain_sentence>"] = function(_, all)
      return steps.effect(all)
    end,
  },

  plain_sentence = {
    ["…"] = function(said)
      return said.piece and said.piece.body.effect and { draft.stand_in(said, said.piece) }
    end,
  },
}
