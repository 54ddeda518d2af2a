-- Numbers: "three", "that many", "the number of Elves you control", "for each card in your hand".

local Said = require "scripts.reader.said"
local phrase = require "scripts.reader.phrase"
local word = require "scripts.words.word"

local NAMES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
  .. "seventeen eighteen nineteen twenty"
---@type table<string, Number>
local SPELLED = { x = X }
for name in NAMES:gmatch("%a+") do
  SPELLED[name] = #word.keys(SPELLED)
end

---Not kinds of counter, or kinds that have rules of their own and are read elsewhere or not at all.
local NO_PLAIN_COUNTER = phrase.set [[
  a additional all an another any each many more no of one or other that the those two three with
  deathtouch decayed defense energy exalted experience finality flying haste hexproof indestructible level lifelink lore
  menace poison rad reach shadow shield strike stun ticket trample vigilance
]]
local LETTERS = { white = "W", blue = "U", black = "B", red = "R", green = "G" }
local MEASURES = { power = power_of, toughness = toughness_of, mana_value = mana_value_of }

---@param said Said
---@return Number?
local function as_much(said)
  local is_of_several = not said.amount or said.mention and said.mention.many
  local is_a_count = said.verb == "discarded"
    or said.verb == "sacrificed" and is_of_several
    or (said.verb == "exiled" and not said.amount)
  return is_a_count and number_of(those) or said.amount
end

---@type Topic
return {
  spelled = SPELLED,

  figure = function(written)
    return written == "X" and X or #written < 5 and written:find("^%d+$") and tonumber(written) or nil
  end,

  color = function(written)
    return LETTERS[written:lower()] and written:lower()
  end,

  counter_kind = function(written)
    local is_plain = written:find("^%l+$") and not NO_PLAIN_COUNTER[written] and not SPELLED[written]
    return (is_plain or written:find("^[+-]%d/[+-]%d$")) and written or nil
  end,

  several = {
    ["<spelled>"] = phrase.same,
    ["twice <spelled>"] = phrase.as(times, 2),
    ["that many"] = as_much,
    ["twice that many"] = function(said)
      local count = as_much(said)
      return count and times(2, count)
    end,
  },

  count = { ["a | an"] = 1, ["<several>"] = phrase.same },

  -- Of damage or of life.
  amount = {
    ["<figure>"] = phrase.same,
    ["twice <figure>"] = phrase.as(times, 2),
    ["<spelled> times <figure>"] = phrase.as(times),
    ["<figure> plus <figure>"] = phrase.as(plus),
    ["that much"] = function(said)
      return said.amount
    end,
    ["twice that much"] = function(said)
      return said.amount and times(2, said.amount)
    end,
  },

  -- After "for each" or "the number of".
  counted = {
    ["<group>"] = phrase.as(number_of),
    ["<counter_kind> counter(s) on (<object> | <group>)"] = function(said, kind, ...)
      return counters_on(kind, phrase.same(said, ...))
    end,
    ["<all_players>"] = phrase.as(number_of),
    ["<group> and each <group>"] = function(_, first, second)
      return plus(number_of(first), number_of(second))
    end,
    ["counter(s) (on <object> | (on|among) <group>)"] = function(said, ...)
      return counters_on(nil, phrase.same(said, ...))
    end,
    ["<counter_kind> counter(s) among <group>"] = phrase.as(counters_on),
    ["[<counter_kind>] counter(s) removed this way"] = function(said)
      return said.removed
    end,
    ["card(s) drawn this way"] = function(said)
      return said.drawn
    end,
    ["of <of_object> colors | colors <object> is"] = function(said, ...)
      return variety("colors", phrase.same(said, ...))
    end,
    ["different mana value(s) among <group>"] = phrase.as(variety, "mana_value"),
    ["different power(s) among <group>"] = phrase.as(variety, "power"),
    ["1 life you gained this turn"] = this_turn "life_gained",
    ["1 life your opponents have lost this turn"] = this_turn("life_lost", each_opponent),
    ["time(s) it 's been cast from the command zone this game"] = function(said)
      return said.card.text:find("cast your commander") and times_cast(paid)
    end,
    ["color(s) among <group>"] = phrase.as(variety, "colors"),
    ["card type(s) among <group>"] = phrase.as(variety, "types"),
    ["basic land type(s) among <group>"] = phrase.as(variety, "basic land types"),
    ["color(s) in your commander(s) 's color identity"] = variety("identity", commanders),
    ["<bare_kind> attached to <object>"] = function(_, kind, bearer)
      return number_of(attached_to(bearer, kind.filter))
    end,
    ["creature(s) that died this turn"] = this_turn("creatures_died", each_player),
    ["creature(s) that died under your control this turn"] = this_turn("creatures_died"),
    ["card(s) you've drawn this turn"] = this_turn("cards_drawn"),
    ["spell(s) you've cast this turn"] = this_turn("spells_cast"),
    ["time(s) you've cast (your|a) commander from the command zone this game"] = times_cast(commanders),
    ["1 life (lost|gained) this way"] = function(said)
      return said.amount == so_much and so_much or nil
    end,
  },

  plain_quantity = {
    ["the [total] number of <counted>"] = phrase.same,
    ["<of_object> <size>"] = function(_, object, size)
      return MEASURES[size](object)
    end,
    ["the <size> of (<object> | <targets>)"] = function(said, size, ...)
      return MEASURES[size](phrase.same(said, ...))
    end,
    ["the total <size> of ([the] <group> | those <atom>)"] = function(said, size, group)
      group = group or Said.several(said)
      return group and MEASURES[size](group)
    end,
    ["the (greatest|highest) <size> among <group>"] = phrase.as(greatest),
    ["your devotion to <color> [and <color>]"] = function(_, first, second)
      return devotion(LETTERS[first] .. (LETTERS[second] or ""))
    end,
    ["the difference"] = function(said)
      return said.difference
    end,
    ["the amount of life you gained"] = function(said)
      return said.event == "gains life" and that_much or nil
    end,
    ["the life (they|that player) lost this turn"] = function(said)
      return said.player and this_turn("life_lost", said.player)
    end,
    ["the (greatest|highest) <size> among your commanders"] = function(_, size)
      return greatest(size, commanders)
    end,
    ["their total <size>"] = function(said, size)
      local group = Said.several(said)
      return group and MEASURES[size](group)
    end,
    ["<whose> life total"] = phrase.as(life_of),
    ["the (life lost|damage dealt|amount of life lost) this way"] = function(said)
      return said.amount == so_much and so_much or nil
    end,
    ["the amount of life you('ve) gained this turn"] = this_turn("life_gained"),
    ["the amount of life you('ve) lost this turn"] = this_turn("life_lost"),
    ["the total amount of life your opponents (lost|have lost) this turn"] = this_turn(
      "life_lost",
      each_opponent
    ),
  },

  quantity = {
    ["<plain_quantity>"] = phrase.same,
    ["twice <plain_quantity>"] = phrase.as(times, 2),
    ["<spelled> times <plain_quantity>"] = phrase.as(times),
    ["(<figure> | <spelled> | <plain_quantity>) plus (<figure> | <spelled> | <plain_quantity>)"] = function(
      said,
      ...
    )
      return plus(table.unpack(phrase.listed(said, ...)))
    end,
    ["<plain_quantity> minus (<figure> | <spelled>)"] = function(said, number, ...)
      local less = phrase.same(said, ...)
      return less ~= X and plus(number, -less) or nil
    end,
    ["half <plain_quantity> , rounded down"] = phrase.as(times, 0.5),
    ["half <plain_quantity> , rounded up"] = function(_, number)
      return times(0.5, plus(number, 1))
    end,
  },

  -- How a number grows: a function of the number before it, if there is one.
  scale = {
    ["for each <counted>"] = function(_, counted)
      return function(count)
        return count == 1 and counted or count and times(count, counted)
      end
    end,
    ["equal to <quantity>"] = function(_, quantity)
      return function(count)
        return count == nil and quantity or nil
      end
    end,
  },

  cards = {
    ["<several> cards plus <spelled>"] = phrase.as(plus),
    ["[<count> | a number of] [additional] card(s) [<scale>]"] = function(_, count, scale)
      return phrase.scaled(count, scale)
    end,
  },

  life = {
    ["[<amount>] life [<scale>]"] = function(_, amount, scale)
      return phrase.scaled(amount, scale)
    end,
  },
}
