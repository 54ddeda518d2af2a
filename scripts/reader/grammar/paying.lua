-- What a spell or an ability costs, and what comes of how it was paid: kickers, and the mana spent.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local printed = require "scripts.reader.printed"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local LETTERS = { white = "W", blue = "U", black = "B", red = "R", green = "G" }

---@param name string
---@param costs Costs
---@return Item
local function on_top(name, costs)
  return declared.ability("way", name, { extra = costs.cost, costs = costs.costs })
end

---The game knows how the bot paid for its spells, and nothing of how people did.
---@param said Said
---@param spell Things
---@return boolean
local function is_own(said, spell)
  return spell == itself
    or spell == that_object and not said.player and said.card.text:find("[Yy]ou c[ao]") ~= nil
end

---The spell, and then a land that becomes a creature (CR 702.113).
---@param said Said
---@param count Number
---@param cost string
---@return Item[]?
local function awakened(said, count, cost)
  local more = word.with(said, { targets = said.targets + 1 })
  local land = target({ type = "land", controller = "you" }, { nth = more.targets })
  local nature =
    { types = "creature", subtypes = "Elemental", base_power = 0, base_toughness = 0, gain = "haste" }
  local awake = steps.amending(function(last)
    return { last, add_counter("+1/+1", count, land), change(nature, land, "forever") }
  end)
  local effect = count ~= X and finished(more, list.join(said.steps, { awake }))
  return effect
      and not word.named(effect, "by_hand")
      and { declared.ability("way", "awaken", { cost = cost, effect = effect }) }
    or nil
end

---Every mode, for that much more (CR 702.42).
---@param said Said
---@param price Price
---@return Item[]?
local function entwined(said, price)
  local effect = finished(said, said.steps)
  local costs = type(price) == "table" and price or { cost = price }
  local body = { extra = costs.cost or "0", costs = costs.costs }
  body.effect = effect and word.is_a(effect, "choose") and choose(effect[1], #effect[1]) or nil
  return body.effect and { declared.ability("way", "entwine", body) }
end

---@param _ Said
---@param cost string
---@param counted Number?
---@return Number?
local function generic_times(_, cost, counted)
  local amount = tonumber(cost:match("^{(%d+)}$"))
  return amount and counted and (amount == 1 and counted or times(amount, counted)) or amount
end

---@param fields table
---@param change Number
---@return Item?
local function ability_price(fields, change)
  local body = word.with(fields, { of = "ability price", amount = plus(that_much, change) })
  local is_sound = known.without_asking(body)
    and not word.named(body, "target")
    and not word.named(body, "those")
  return is_sound and declared.ability("replacement", "ability price", body) or nil
end

---A mana ability that notes what it pays for, with the ability that makes something of that.
---@param items Item[]
---@param more Item
---@param only_for? Filter
---@return Item[]?
local function with_receipt(items, more, only_for)
  local body = items[1].body or {}
  return body.adds
      and not body.effect
      and {
        word.with(items[1], { body = word.with(body, { effect = note_payment(), only_for = only_for }) }),
        more,
      }
    or nil
end

---@type Topic
return {
  repeated_keyword = { multikicker = "multikicker", replicate = "replicate", squad = "squad" },
  paying_keyword = {
    bestow = "bestow",
    blitz = "blitz",
    offspring = "offspring",
    warp = "warp",
  },

  keyword_item = {
    -- X says how often it is paid, so the card can have no other.
    ["<repeated_keyword> <mana_cost>"] = function(said, name, cost)
      return not said.has_x and not cost:find("X") and { declared.call("keyword", name, cost) } or nil
    end,
    ["<paying_keyword> <price>"] = function(_, name, price)
      local cost = type(price) == "table" and price.cost or price
      return not (type(cost) == "string" and cost:find("X")) and { declared.call("keyword", name, price) }
        or nil
    end,
    ["entwine <price>"] = entwined,
    ["awaken <figure> — <mana_cost>"] = awakened,
    ["gift <present>"] = function(said, present)
      local is_spell = said.card.type:find("Instant") or said.card.type:find("Sorcery")
      return { declared.call("keyword", "gift", present, is_spell and "cast" or "enters") }
    end,
    ["sunburst"] = function(said)
      return { declared.call("keyword", "sunburst", said.card.type:find("Creature") and "+1/+1" or "charge") }
    end,
    ["bargain"] = { declared.call("keyword", "bargain") },
    ["undaunted"] = { declared.call("keyword", "undaunted") },
    ["split second"] = { { gain = "split-second" }, declared.call("keyword", "split second") },
  },

  present = {
    ["a card"] = draw(1, chosen_player),
    ["a food"] = create("Food", 1, chosen_player),
    ["a treasure"] = create("Treasure", 1, chosen_player),
    ["a tapped fish"] = create(
      { name = "Fish", type = "Creature - Fish", pt = "1/1", colors = "blue" },
      1,
      chosen_player,
      { tapped = true }
    ),
  },

  spells_of_a_kind = {
    ["<kind>"] = function(_, kind)
      return kind.form == "spell" and next(kind.filter) and not kind.filter.other and kind.filter or nil
    end,
  },

  event = {
    ["<actor> cast(s) (your|their) <ordinal> <spells_of_a_kind> each turn"] = function(
      said,
      player,
      nth,
      spells
    )
      local so_far = cast_this_turn(spells, that_player)
      said.event = "cast"
      Said.mention(said, that_object, "spell creature")
      return {
        {
          on = "cast",
          player = player,
          subject = spells,
          when = both(at_least(so_far, nth), at_least(nth, so_far)),
        },
      }
    end,
  },

  counted = {
    ["<spells_of_a_kind> you've cast this turn"] = phrase.as(cast_this_turn),
    ["time(s) <object> was kicked"] = function(said, card)
      return card == itself and said.card.text:find("Multikicker") and times_paid "kicker" or nil
    end,
    ["color(s) of mana spent to cast <object>"] = function(said, card)
      return is_own(said, card) and mana_spent(card, "colors") or nil
    end,
  },

  plain_quantity = {
    ["the amount of mana spent to cast <object>"] = function(said, card)
      return is_own(said, card) and mana_spent(card) or nil
    end,
  },

  paid_way = {
    blitz = "blitz",
    dash = "dash",
    madness = "madness",
    mayhem = "mayhem",
    sneak = "sneak",
    spectacle = "spectacle",
    warp = "warp",
  },

  one_condition = {
    ["you('ve) cast <some_or_bound> <spells_of_a_kind> this turn"] = function(_, bound, spells)
      return bound(cast_this_turn(spells))
    end,
    ["you('ve) cast a spell this turn"] = at_least(this_turn "spells_cast", 1),
    ["the gift was promised"] = cast_with "gift",
    ["the gift wasn't promised"] = no(cast_with "gift"),
    ["<symbols> was spent to cast <object>"] = function(_, letters, card)
      local kind = letters:sub(1, 1)
      return card == itself and letters == kind:rep(#letters) and at_least(mana_spent(card, kind), #letters)
        or nil
    end,
    ["at least <spelled> <color> mana was spent to cast <object>"] = function(_, count, color, card)
      return card == itself and at_least(mana_spent(card, LETTERS[color]), count) or nil
    end,
    ["<object> was cast <cast_zone> | you cast <object> <cast_zone>"] = function(said, ...)
      local card, zone = table.unpack(phrase.listed(said, ...))
      return is_own(said, card) and was_cast(card, zone) or nil
    end,
    ["you didn't cast <object> <cast_zone>"] = function(said, card, zone)
      return is_own(said, card) and no(was_cast(card, zone)) or nil
    end,
    ["~ was cast from anywhere other than your hand"] = both(was_cast(itself), no(was_cast(itself, "hand"))),
    ["<object> wasn't cast"] = function(said, card)
      return is_own(said, card) and no(was_cast(card)) or nil
    end,
    ["<object> was foretold"] = function(_, card)
      return card == itself and cast_with "foretell" or nil
    end,
    ["<object> was bargained"] = function(_, card)
      return card == itself and cast_with "bargain" or nil
    end,
    ["<of_object> <paid_way> cost was paid"] = function(_, card, name)
      return card == itself and cast_with(name) or nil
    end,
    ["(this|~ 's|the) additional cost was paid"] = function(said)
      return said.card.text:find("cast this spell, you may") and cast_with "additional cost" or nil
    end,
  },

  cost_change = {
    ["cost(s) <mana_cost> less to activate [for each <counted>]"] = function(said, cost, counted)
      local amount = generic_times(said, cost, counted)
      return amount and (type(amount) == "number" and -amount or times(-1, amount))
    end,
    ["cost(s) <mana_cost> more to activate [for each <counted>]"] = generic_times,
  },

  named_ability = { cycling = "cycling", equip = "equip", ninjutsu = "ninjutsu" },

  any_line = {
    ["as an additional cost to cast ~ , you may <costs> ."] = function(_, costs)
      return not costs.tap and steps.uses_of_x(costs) == 0 and { on_top("additional cost", costs) } or nil
    end,
    ["as an additional cost to cast ~ , [pay] <cost_part> or [pay] <cost_part> ."] = function(
      _,
      first,
      second
    )
      local is_sound = not (first.tap or second.tap) and steps.uses_of_x { first, second } == 0
      local unpaid =
        { of = "may cast", when = no(event_has("cause", "first cost", "second cost")), instead = {} }
      return is_sound
          and {
            on_top("first cost", first),
            on_top("second cost", second),
            declared.ability("replacement", "may cast", unpaid),
          }
        or nil
    end,
    ["<activated> this ability <cost_change> [if <condition>] ."] = function(said, items, change, condition)
      local _, count = said.card.text:gsub("This ability costs", "")
      local is_its = event_has("cause", "priced ability")
      local price = ability_price({ when = condition and both(is_its, condition) or is_its }, change)
      return count == 1
          and price
          and not items[1].body.adds
          and { word.with(items[1], { id = "priced ability" }), price }
        or nil
    end,
  },

  limit = {
    ["spend this mana only to cast <spell_kind> or activate (an ability|abilities) of [a|an] <ability_source>"] = function(
      _,
      spells,
      sources
    )
      return printed.line(spells) == printed.line(sources) and { only_for = spells, or_abilities = true }
        or nil
    end,
  },

  ability_source = {
    ["<bare_kind> [source(s)] [<detail>]"] = function(_, kind, detail)
      return not kind.form and word.with(kind.filter, detail) or nil
    end,
  },

  permanent_line = {
    ["activated abilities of <kind> <cost_change> ."] = function(_, kind, change)
      local is_in_play = is_in(that_object, "battlefield")
      local price = not kind.form and ability_price({ subject = kind.filter, when = is_in_play }, change)
      return price and { price } or nil
    end,
    ["<named_ability> abilities you activate <cost_change> ."] = function(_, name, change)
      local price = ability_price(
        { subject = "any", player = "you", when = event_has("cause", name, name .. " 2") },
        change
      )
      return price and { price }
    end,
    ["<spell_kind> you cast <cast_detail> <cheapening> ."] = function(_, spells, when, amount)
      local body = {
        of = "price",
        subject = next(spells) and spells or "any",
        player = "you",
        when = when,
        amount = amount,
      }
      return known.without_asking(body)
          and steps.uses_of_x(body) == 0
          and { declared.ability("replacement", "price", body) }
        or nil
    end,
    ["<activated> spend this mana only to cast <spell_kind> , and that spell can't be countered ."] = function(
      _,
      items,
      spells
    )
      local body = { spells = true, affects = {}, gain = "cant-be-countered", when = paid_for(that_object) }
      return with_receipt(items, declared.ability("static", "static", body), spells)
    end,
    ["<activated> if you spend this mana to cast your commander , it enters with a number of additional +1/+1 counters on it equal to the number of times it 's been cast from the command zone this game ."] = function(
      _,
      items
    )
      local body = {
        on = "entering",
        at_once = true,
        subject = { commander = true },
        when = paid_for(that_object),
        effect = add_counter("+1/+1", times_cast(that_object), that_object),
      }
      return with_receipt(items, declared.ability("triggered", "entering", body))
    end,
  },
}
