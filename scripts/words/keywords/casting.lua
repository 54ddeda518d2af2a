-- The keywords that bear on how, when and how often a card is cast (CR 702).

local memory = require "scripts.memory"
local priced = require "scripts.words.priced"
local upon_casting = require "scripts.words.upon_casting"
local word = require "scripts.words.word"

local keywords = {}

---A way that costs this much more.
---@param name string
---@param price Price
---@param fields? table
---@return Part
local function for_more(name, price, fields)
  local body = priced(price, fields or {})
  body.extra, body.cost = body.cost, nil
  return way(name)(body)
end

---@param name string
---@param effect Effect
---@return Part
local function on_entering_by(name, effect)
  return triggered(name) { on = "enters", when = cast_with(name), effect = effect }
end

-- Other faces

function keywords.prepared()
  return triggered "unprepared" { on = "leaves", at_once = true, effect = move(exiled_cards, "gone") }
end

function keywords.fuse()
  return way "fuse" { from = "hand" }
end

function keywords.aftermath()
  return {
    way "aftermath" { from = "graveyard", afterwards = "exile" },
    replacement "aftermath" { of = "may cast", when = no(event_has("from", "graveyard")), instead = {} },
  }
end

function keywords.disturb(price)
  return way "disturb"(priced(price, { from = "graveyard", side = "back" }))
end

---@param name string
---@param side Side
---@return fun(price: Price): Part[]
local function face_down(name, side)
  return function(price)
    return {
      way(name) { cost = "3", side = side },
      way(name .. " cost")(priced(price, { from = "battlefield" })),
    }
  end
end

keywords.morph = face_down("morph", "face down")
keywords.disguise = face_down("disguise", "disguised")

function keywords.megamorph(price)
  local parts = face_down("megamorph", "face down")(price)
  parts[#parts + 1] = triggered "megamorph" {
    on = "turns up",
    at_once = true,
    when = event_has("cause", "megamorph cost"),
    effect = add_counter("+1/+1", 1, itself),
  }
  return parts
end

-- Paying more

function keywords.multikicker(cost)
  return for_more("kicker", cost, { repeats = true })
end

function keywords.squad(cost)
  return {
    for_more("squad", cost, { repeats = true }),
    on_entering_by("squad", create(itself, times_paid "squad")),
  }
end

function keywords.kicker(price)
  return for_more("kicker", price)
end

function keywords.buyback(price)
  return for_more("buyback", price, { afterwards = "hand" })
end

function keywords.offspring(price)
  return {
    for_more("offspring", price),
    on_entering_by("offspring", create(itself, 1, nil, { except = { pt = "1/1" } })),
  }
end

---@param present Effect What the chosen player gets.
---@param on "cast"|"enters"
function keywords.gift(present, on)
  return {
    way "gift" {},
    triggered "gift" {
      on = on,
      when = cast_with "gift",
      effect = { choose_player(each_opponent, "gift"), present },
    },
  }
end

function keywords.bargain()
  local fodder = { any_of = { { any_type = "artifact enchantment" }, { token = true } } }
  return way "bargain" { costs = { { sacrifice = fodder } } }
end

function keywords.sunburst(kind)
  return enters_with_counters(kind, mana_spent(itself, "colors"))
end

function keywords.undaunted()
  return replacement "undaunted" { of = "price", amount = plus(that_much, times(-1, number_of(each_opponent))) }
end

-- Copies

---@param name string
---@param count? Number
---@return Part
local function copying(name, count)
  return triggered(name) { on = "cast", when = cast_with(name), effect = copy_spell(itself, count) }
end

function keywords.replicate(cost)
  return { for_more("replicate", cost, { repeats = true }), copying("replicate", times_paid "replicate") }
end

function keywords.casualty(power)
  return {
    way "casualty" { costs = { { sacrifice = { type = "creature", power = { least = power } } } } },
    copying "casualty",
  }
end

-- A spell has these, or a permanent gives them to its controller's spells that fit.
for _, name in ipairs(word.keys(upon_casting)) do
  keywords[name] = function(spells, when, id)
    return triggered(id or name) {
      on = "cast",
      subject = spells,
      player = spells and "you",
      when = when,
      -- So that it counts no spell that is cast in between.
      at_once = name == "storm",
      effect = upon_casting[name](that_object),
    }
  end
end

keywords["split second"] = function()
  local effect = remind "nobody may cast a spell or use an ability in response, but for mana."
  return triggered "split second" { on = "cast", at_once = true, effect = effect }
end

-- Later, or from elsewhere

---@param name string
---@param fields table
---@return Part
local function from_the_hand(name, fields)
  return activated(name)(word.with(fields, { from = "hand", special = true }))
end

function keywords.suspend(count, terms)
  return from_the_hand("suspend", word.with(terms, { effect = suspend(itself, count) }))
end

function keywords.foretell(cost)
  local permit = { later = true, lasts = "forever", cost = cost, way = "foretell" }
  return from_the_hand(
    "foretell",
    { cost = "2", own_turn = true, effect = { set_aside(itself, true), allow_play(those, permit) } }
  )
end

function keywords.plot(cost)
  local permit = { later = true, lasts = "forever", cost = "0", way = "plot", as_sorcery = true }
  return from_the_hand(
    "plot",
    { cost = cost, during = "sorcery", effect = { set_aside(itself), allow_play(those, permit) } }
  )
end

function keywords.madness(cost)
  local is_discarded = event_has("cause", "discard", "hand size")
  return {
    replacement "madness exile" {
      of = "moves",
      when = both(is_discarded, event_has("to", "graveyard")),
      apply = function(game, this, event)
        game:move(this, "exile", { cause = event.cause })
        return true
      end,
    },
    triggered "madness" {
      on = "moves",
      when = both(is_discarded, event_has("to", "exile")),
      effect = given(
        is_in(itself, "exile"),
        if_done(cast_for(itself, cost, { way = "madness" }), nil, move(itself, "graveyard"))
      ),
    },
  }
end

function keywords.miracle(cost)
  return triggered "miracle" {
    on = "drawn",
    when = function(_, this, event)
      return event.amount == 1 and this.owner:can_pay(cost)
    end,
    effect = given(is_in(itself, "hand"), cast_for(itself, cost, { way = "miracle" })),
  }
end

function keywords.mayhem(cost)
  return {
    on("moves", function(game, this, event)
      if event.cause == "discard" or event.cause == "hand size" then
        memory.mark(game, this, "discarded")
      end
    end),
    way "mayhem" {
      cost = cost,
      from = "graveyard",
      allowed = function(game, this)
        return memory.is_marked(game, this, "discarded")
      end,
    },
  }
end

function keywords.hideaway(count, _, id)
  return triggered(id or "hideaway") { on = "enters", effect = hide_away(count) }
end

function keywords.ninjutsu(cost)
  return activated "ninjutsu" {
    cost = cost,
    from = "hand",
    allowed = has_unblocked,
    effect = if_done(withdraw_attacker(), take_its_place()),
  }
end

function keywords.sneak(cost)
  return {
    way "sneak" { cost = cost, flash = true, allowed = both(during_steps "declare blockers", has_unblocked) },
    triggered "sneak" { on = "cast", at_once = true, when = cast_with "sneak", effect = withdraw_attacker() },
    replacement "sneaking in" {
      of = "moves",
      when = both(cast_with "sneak", event_has("to", "battlefield")),
      instead = take_its_place(),
    },
  }
end

-- For a while

---@param effect Effect
---@return Effect
local function at_the_end_step(effect)
  return later({ on = "end" }, given(both(is_in(itself, "battlefield"), was_cast(itself)), effect))
end

function keywords.warp(price)
  local permit = { later = true, lasts = "forever" }
  return {
    way "warp"(priced(price, { from = "hand" })),
    on_entering_by("warp", at_the_end_step { set_aside(itself), allow_play(those, permit) }),
  }
end

function keywords.blitz(price)
  return {
    way "blitz"(priced(price, {})),
    on_entering_by(
      "blitz",
      { change({ gain = "haste" }, itself, "forever"), at_the_end_step(sacrifice(itself)) }
    ),
    triggered "blitz draw" { on = "dies", when = cast_with "blitz", effect = draw(1) },
  }
end

function keywords.bestow(price)
  return {
    way "bestow"(priced(price, { as_aura = true, effect = attach(target { type = "creature" }) })),
    static "bestow" {
      when = both(cast_with "bestow", is_in(host, "battlefield")),
      only_types = true,
      types = "enchantment",
      subtypes = "Aura",
    },
  }
end

return keywords
