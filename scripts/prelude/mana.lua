-- Words for mana: what a mana ability `adds`, and mana as an effect.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local colors = require "scripts.lands.colors"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local list = require "scripts.list"
local word = require "scripts.words.word"

---Mana as letters, a list of such choices, or a word that works the choices out.
---@alias Mana string|string[]|table

local COLORS = { "W", "U", "B", "R", "G" }
local COMMANDERS = { commander = true, owner = "you" }
---The most ways to mix mana that are offered.
local MOST_MIXES = 40

---@param scope Scope
---@param mana any A `Mana`.
---@return string[]
local function choices_of(scope, mana)
  return type(mana) == "string" and { mana } or word.is(mana) and Scope.things(scope, mana) or mana
end

---@param mana Mana
---@return string
local function in_words(mana)
  return type(mana) == "table" and not word.is(mana) and table.concat(mana, " or ") or describe.any(mana)
end

---@param seen table<string, boolean>
---@return string[]
local function in_order(seen)
  return list.filter({ "W", "U", "B", "R", "G", "C" }, function(kind)
    return seen[kind]
  end)
end

---One mana of any colour.
any_color = define.things "any_color" {
  is_constant = true,
  says = "one mana of any colour",
  run = function()
    return COLORS
  end,
}

---Its controller's commanders, wherever they are.
commanders = define.things "commanders" {
  is_constant = true,
  says = "its controller's commanders",
  run = function(scope)
    local found = scope.game:find(COMMANDERS, scope.this)
    for _, zone in ipairs { "command", "hand", "graveyard", "exile" } do
      found = list.join(found, scope.you:cards(zone, COMMANDERS, scope.this))
    end
    return list.join(found, scope.game:targets({ what = COMMANDERS, zone = "stack" }, scope.this))
  end,
}

---One mana of a colour in the identity of those cards, or with "colors" of a colour that they are.
---@type fun(things: Things, field?: "identity"|"colors"): Mana
color_of = define.things "color_of" {
  says = "one mana of a colour of $1",
  run = function(scope, things, field)
    local seen = {}
    for _, object in ipairs(Scope.things(scope, things)) do
      for _, color in ipairs(object[field or "identity"]) do
        seen[color == "blue" and "U" or color:sub(1, 1):upper()] = true
      end
    end
    return in_order(seen)
  end,
}

---One mana that a land of those players could make. People's lands are taken to make every colour.
---@type fun(whose: Things, colorless_too?: boolean): Mana
mana_like_lands = define.things "mana_like_lands" {
  says = "one mana that a land of $1 could make",
  run = function(scope, whose, colorless_too)
    local seen = {}
    for _, player in ipairs(Scope.players(scope, whose)) do
      if not player.bot or player.rules.mana ~= "lands" then
        return COLORS
      end
      for _, land in ipairs(player.permanents) do
        -- Lands that copy each other would never come to an answer.
        local is_original = land:is("land")
          and not word.named(
            list.map(land.abilities, function(ability)
              return ability.adds
            end),
            "mana_like_lands"
          )
        for _, kind in ipairs(is_original and land.mana_kinds or {}) do
          seen[kind] = kind ~= "C" or colorless_too
        end
      end
    end
    return in_order(seen)
  end,
}

---So much of one of those choices: `mana_times(3, any_color)`.
---@type fun(count: Number, mana: Mana): Mana
mana_times = define.things "mana_times" {
  says = function(count, mana)
    return ("%s, times %s"):format(in_words(mana), describe.any(count))
  end,
  run = function(scope, count, mana)
    local amount = math.min(Scope.count(scope, count), 1000)
    return list.map(choices_of(scope, mana), function(choice)
      return choice:rep(amount)
    end)
  end,
}

---So much mana, each of any of those kinds.
---@type fun(count: Number, mana: Mana): Mana
mana_mixed = define.things "mana_mixed" {
  says = function(count, mana)
    return ("any mix of %s, times %s"):format(in_words(mana), describe.any(count))
  end,
  run = function(scope, count, mana)
    local kinds, amount = choices_of(scope, mana), math.min(Scope.count(scope, count), 1000)
    if #kinds == #COLORS then
      return { ("P"):rep(amount) }
    end
    local mixes = {}
    for first = 1, #kinds do
      for second = first + 1, #kinds do
        for share = 0, math.min(amount, MOST_MIXES) do
          mixes[#mixes + 1] = kinds[first]:rep(amount - share) .. kinds[second]:rep(share)
        end
      end
    end
    return mixes
  end,
}

---@param scope Scope
---@param player Player
---@param mana Mana
---@return string? choice The one that lets it cast the most.
---@return integer spent
local function best_choice(scope, player, mana)
  local choices = choices_of(scope, mana)
  local cards = player.bot and colors.spells_at_hand(player) or {}
  for _, spell in ipairs(player.bot and not scope.ledger and player:spells(nil, true) or {}) do
    cards[#cards + 1] = not list.has(cards, spell.card) and spell.card or nil
  end
  ---@param choice string
  ---@return integer
  local function spent(choice)
    return player:could_spend(cards, { mana = choice })
  end
  local best = list.greatest(choices, spent, function(choice)
    return player.pips[choice:sub(1, 1)] or 0
  end)[1]
  return best, best and spent(best) or 0
end

---A player gains mana: whoever controls the effect, unless given.
---@type fun(mana: Mana, whom?: Things): Effect
add_mana = define.effect "add_mana" {
  says = function(mana, whom)
    return ("%s gains %s"):format(describe.whom(whom), in_words(mana))
  end,
  run = function(scope, mana, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      scope.game:add_mana(player, best_choice(scope, player, mana) or 0)
    end
  end,
  weigh = function(scope, mana, whom)
    local bot, this = scope.ledger.bot, scope.this
    if list.has(Scope.players(scope, whom), bot) then
      -- A ritual is worth only what it lets the bot cast besides itself.
      local _, with_it = best_choice(scope, bot, mana)
      local price = this.zone == "battlefield" and 0 or this.price
      local gain = with_it - price - bot:could_spend(list.without(colors.spells_at_hand(bot), this))
      Ledger.credit(scope, math.max(gain, 0))
    end
  end,
}

---What the card remembers from `choose_word`: a colour's letter, a colour, or a creature type.
---@type fun(what: "color"|"mana"|"protection"|"type"): any
chosen = define.number "chosen" {
  says = "the chosen $1",
  run = function(scope, what)
    local name = scope.chosen
      or scope.game:recall(
        scope.this.original or scope.this,
        what == "type" and "chosen type" or "chosen color"
      )
    if what == "mana" then
      return { name and (name == "blue" and "U" or name:sub(1, 1):upper()) or nil }
    elseif what == "protection" then
      return "protection from " .. (name or "white")
    end
    return name or (what == "type" and "Nothing" or "white")
  end,
}

---One of the first choices, or of the second.
---@type fun(first: Mana, second: Mana): Mana
mana_or = define.things "mana_or" {
  says = function(first, second)
    return in_words(first) .. " or " .. in_words(second)
  end,
  run = function(scope, first, second)
    return list.join(choices_of(scope, first), choices_of(scope, second))
  end,
}

---The first mana if a condition holds, and otherwise the second.
---@type fun(condition: Condition, first: Mana, second: Mana): Mana
mana_if = define.things "mana_if" {
  says = function(condition, first, second)
    return ("%s if %s, or else %s"):format(in_words(first), describe.any(condition), in_words(second))
  end,
  run = function(scope, condition, first, second)
    return choices_of(scope, Scope.holds(scope, condition) and first or second)
  end,
}

---One mana of each of those choices.
---@type fun(mana: Mana): Mana
mana_of_each = define.things "mana_of_each" {
  says = function(mana)
    return "each of " .. in_words(mana)
  end,
  run = function(scope, mana)
    return { table.concat(choices_of(scope, mana)) }
  end,
}
