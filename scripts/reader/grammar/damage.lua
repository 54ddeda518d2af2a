-- Damage.

local Said = require "scripts.reader.said"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---@class Dealing
---@field amount Number
---@field victims Things

---@param said Said
---@param what Filter|string
---@param how? TargetHow
---@return Things
local function aimed_at(said, what, how)
  local made = Said.target(said, what, how)
  said.player = controller_of(made)
  return Said.mention(
    said,
    made,
    what == "any" and "permanent" or "creature permanent",
    how and (how.count or how.up_to or 1) ~= 1
  )
end

---@param _ Said
---@param amount Number?
---@param victims Things
---@return Dealing[]?
local function blow(_, amount, victims)
  return amount and { { amount = amount, victims = victims } }
end

---@param said Said
---@param source Things
---@param blows Dealing[]
---@return Word[]?
local function dealt(said, source, blows)
  said.amount = so_much
  local is_sound = not word.named(source, "some")
    and not list.any(blows, function(one)
      return word.named(one.victims, "cards_in") or word.named(one.victims, "some")
    end)
  return is_sound
      and list.map(blows, function(one)
        return damage(one.amount, one.victims, source ~= itself and source or nil)
      end)
    or nil
end

---@param condition Condition
---@param amount Number
---@return Clause[]
local function more_if(condition, amount)
  return {
    steps.amending(function(last)
      return word.is_a(last, "damage") and given(condition, steps.with_argument(last, 1, amount), last) or nil
    end, 1),
  }
end

---@type Topic
return {
  victim = {
    ["<players>"] = phrase.same,
    ["<definite>"] = function(said, things)
      -- In "~ deals 2 damage to it", that is not the card itself.
      if said.first == "that" and things == current and not said.is_in_a_loop then
        -- Nor, in "each Dragon deals 1 damage to that creature", is it the Dragon.
        return nil
      end
      return said.first == "it" and things == itself and Said.another(said) or things
    end,
    ["them"] = function(said)
      return not Said.several(said) and said.player or nil
    end,
    ["itself"] = function(said)
      -- With two targets named, the latest is not the one that deals the damage.
      return said.targets < 2 and said.mention and said.mention.things or nil
    end,
    ["any target"] = function(said)
      return aimed_at(said, "any")
    end,
    ["any other target | another target"] = function(said)
      return said.targets > 0 and aimed_at(said, "any", { apart = true }) or nil
    end,
    ["each of <how_many_targets> targets"] = function(said, how)
      return aimed_at(said, "any", how)
    end,
    ["target player or planeswalker"] = function(said)
      return aimed_at(said, { type = "planeswalker" }, { players = "any" })
    end,
    ["target opponent or planeswalker"] = function(said)
      return aimed_at(said, { type = "planeswalker" }, { players = "opponent" })
    end,
    ["target creature or player"] = function(said)
      return aimed_at(said, { type = "creature" }, { players = "any" })
    end,
    ["that player or planeswalker | that permanent or player | the player or planeswalker it 's attacking"] = function(
      said
    )
      return said.first == "the" and said.event == "attacks" and victim
        or said.first == "that" and said.targets > 0 and Said.another(said)
        or nil
    end,
  },

  victims = {
    ["<victim>"] = phrase.same,
    ["<victim> and <victim>"] = function(_, first, second)
      -- "Each opponent and each creature they control" are all that opponents have.
      if
        first == each_opponent
        and word.is_a(second, "each")
        and word.is_a(second[1].controller, "current")
      then
        second = each(word.with(second[1], { controller = "opponent" }))
      end
      return { first, second }
    end,
  },

  blows = {
    ["[<amount>] damage to <victims> [<scale>]"] = function(said, amount, victims, scale)
      return blow(said, phrase.scaled(amount, scale), victims)
    end,
    ["damage <scale> to <victims>"] = function(said, scale, victims)
      return blow(said, scale(nil), victims)
    end,
    ["<amount> damage to <victims> (and | , [and]) <blows>"] = function(said, amount, victims, more)
      return list.join(blow(said, amount, victims) or {}, more)
    end,
  },

  event_clause = {
    ["<definite> [each] deal(s) <blows>"] = dealt,
  },

  sentence = {
    ["<object> deals <amount> damage instead if <condition>"] = function(_, _, amount, condition)
      return more_if(condition, amount)
    end,
    ["if <condition> , (<object> deals <amount> damage instead | instead <object> deals <amount> damage)"] = function(
      said,
      condition,
      ...
    )
      return more_if(condition, phrase.listed(said, ...)[2])
    end,
  },

  order = {
    ["have <definite> deal <blows>"] = dealt,
  },
}
