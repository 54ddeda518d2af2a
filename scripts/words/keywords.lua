-- The keywords that stand for other abilities (CR 702), as `keyword` declares them.

local list = require "scripts.list"
local word = require "scripts.words.word"

local keywords = {}

---A keyword's cost: mana alone, or `{ cost = "1U", costs = { ... } }`.
---@alias Price string|{ cost: string?, costs: CostPart[]? }

local THIS = { this = true }
local OWN_CREATURE = { type = "creature", controller = "you" }
local NONCREATURE = { not_type = "creature" }

---@param price Price
---@param fields table
---@param ... CostPart What it costs besides.
---@return table
local function priced(price, fields, ...)
  price = type(price) == "table" and price or { cost = price }
  local costs = { ... }
  for _, part in ipairs(price.costs or {}) do
    table.insert(costs, part)
  end
  return word.with(fields, { cost = price.cost or "0", costs = costs })
end

---@param name string
---@param pt string
---@param colors string?
---@param more? table
---@return TokenFacts
local function creature_token(name, pt, colors, more)
  return word.with({ name = name, type = "Creature - " .. name, pt = pt, colors = colors }, more)
end

-- Activated

---@param price Price
---@param only? Filter The creatures that it is for.
---@param id? string For a card's second equip ability.
---@return Part
function keywords.equip(price, only, id)
  return activated(id or "equip")(
    priced(price, { during = "sorcery", effect = attach(target(word.with(OWN_CREATURE, only))) })
  )
end

---@param price Price
---@param sought? Filter What it finds in place of drawing.
---@param id? string
---@return Part
function keywords.cycling(price, sought, id)
  return activated(id or "cycling")(
    priced(price, { from = "hand", effect = sought and search(sought) or draw(1) }, { discard = THIS })
  )
end

---@param power integer
---@return Part
function keywords.crew(power)
  local crew = { tap = { type = "creature", other = true }, power = power }
  return activated "crew" { costs = { crew }, effect = change({ types = "artifact creature" }, itself) }
end

---@param price Price
---@return Part
function keywords.outlast(price)
  return activated "outlast"(
    priced(price, { tap = true, during = "sorcery", effect = add_counter("+1/+1", 1, itself) })
  )
end

---@param price Price
---@return Part[]
function keywords.unearth(price)
  local was_unearthed = fits(itself, { counter = "unearth" })
  return {
    activated "unearth"(priced(price, {
      from = "graveyard",
      during = "sorcery",
      effect = {
        move(itself, "battlefield"),
        change({ gain = "haste" }, those, "forever"),
        add_counter("unearth", 1, those),
        later({ on = "end" }, exile(those)),
      },
    })),
    replacement "unearthed" {
      of = "moves",
      when = both(was_unearthed, no(event_has("to", "exile"))),
      instead = exile(itself),
    },
  }
end

---@param price Price
---@return Part
function keywords.encore(price)
  local copies = for_each(
    each_opponent,
    { create(itself), change({ gain = { "haste", "must-attack" } }, those, "forever") }
  )
  local effect = { copies, later({ on = "end" }, sacrifice(those)) }
  return activated "encore"(
    priced(
      price,
      { from = "graveyard", during = "sorcery", effect = effect },
      { exile = THIS, from = "graveyard" }
    )
  )
end

-- Ways to cast

---@param name string
---@param fields table
---@return fun(price: Price): Part
local function for_another_price(name, fields)
  return function(price)
    return way(name)(priced(price, fields))
  end
end

keywords.flashback = for_another_price("flashback", { from = "graveyard", afterwards = "exile" })
keywords.escape = for_another_price("escape", { from = "graveyard" })

---@param price Price
---@return Part
function keywords.spectacle(price)
  return way "spectacle"(priced(price, { allowed = at_least(this_turn("life_lost", each_opponent), 1) }))
end

---@param name string
---@param fields table
---@return fun(price: Price): Part
local function for_more(name, fields)
  return function(price)
    local body = priced(price, fields)
    body.extra, body.cost = body.cost, nil
    return way(name)(body)
  end
end

keywords.kicker = for_more("kicker", {})
keywords.buyback = for_more("buyback", { afterwards = "hand" })

---@return Part
function keywords.retrace()
  return way "retrace" { from = "graveyard", costs = { { discard = { type = "land" } } } }
end

keywords["jump-start"] = function()
  return way "jump-start" { from = "graveyard", afterwards = "exile", costs = { { discard = {} } } }
end

---@param price Price
---@return Part[]
function keywords.evoke(price)
  return {
    way "evoke"(priced(price, {})),
    triggered "evoke" { on = "enters", when = cast_with "evoke", effect = sacrifice(itself) },
  }
end

---@param price Price
---@return Part[]
function keywords.dash(price)
  local effect = {
    change({ gain = "haste" }, itself, "forever"),
    later({ on = "end" }, given(is_in(itself, "battlefield"), bounce(itself))),
  }
  return {
    way "dash"(priced(price, {})),
    triggered "dash" { on = "enters", when = cast_with "dash", effect = effect },
  }
end

---@param counted Filter
---@return Part
function keywords.affinity(counted)
  local mine = number_of(each(word.with(counted, { controller = "you" })))
  return replacement "affinity" { of = "price", amount = plus(that_much, times(-1, mine)) }
end

-- Triggered

---@return Part
function keywords.prowess()
  return triggered "prowess" { on = "cast", subject = NONCREATURE, player = "you", effect = pump(1, 1, itself) }
end

---@return Part
function keywords.exalted()
  local is_alone = no(at_least(number_of(each { attacking = true }), 2))
  return triggered "exalted" {
    on = "attacks",
    subject = OWN_CREATURE,
    when = is_alone,
    effect = pump(1, 1, that_object),
  }
end

---@return Part
function keywords.extort()
  local drain = { lose_life(1, each_opponent), gain_life(so_much) }
  return triggered "extort" {
    on = "cast",
    subject = "any",
    player = "you",
    effect = may(if_done(pay "{W/B}", drain)),
  }
end

---@param name string
---@param kind string
---@return fun(): Part
local function returning_with(name, kind)
  return function()
    local back = { move(itself, "battlefield", { to_owner = true }), add_counter(kind, 1, those) }
    local effect = given(is_in(itself, "graveyard"), back)
    return triggered(name) { on = "dies", when = no(fits(itself, { counter = kind })), effect = effect }
  end
end

keywords.persist = returning_with("persist", "-1/-1")
keywords.undying = returning_with("undying", "+1/+1")

---@param count integer
---@return Part
function keywords.afterlife(count)
  return triggered "afterlife" {
    on = "dies",
    effect = create(creature_token("Spirit", "1/1", "white black", { keywords = "flying" }), count),
  }
end

---@param count integer
---@return Part
function keywords.fabricate(count)
  local servos = create(creature_token("Servo", "1/1", nil, { type = "Artifact Creature - Servo" }), count)
  return triggered "fabricate" { on = "enters", effect = may(add_counter("+1/+1", count, itself), servos) }
end

---@param count integer
---@return Part[]
function keywords.modular(count)
  local heir = target { type = "artifact creature" }
  return {
    enters_with_counters("+1/+1", count),
    triggered "modular" { on = "dies", effect = may(add_counter("+1/+1", counters_on("+1/+1", itself), heir)) },
  }
end

keywords["living weapon"] = function()
  return triggered "living weapon" {
    on = "enters",
    effect = { create(creature_token("Phyrexian Germ", "0/0", "black")), attach(those) },
  }
end

---@return Part
function keywords.evolve()
  local is_bigger = either(
    at_least(power_of(that_object), plus(power_of(itself), 1)),
    at_least(toughness_of(that_object), plus(toughness_of(itself), 1))
  )
  return triggered "evolve" {
    on = "enters",
    subject = OWN_CREATURE,
    provided = is_bigger,
    effect = add_counter("+1/+1", 1, itself),
  }
end

---@return Part
function keywords.mentor()
  local pupil = target { type = "creature", attacking = true, power = { most = plus(power_of(itself), -1) } }
  return triggered "mentor" { on = "attacks", effect = add_counter("+1/+1", 1, pupil) }
end

---@return Part
function keywords.dethrone()
  local is_foremost = at_least(life_of(that_player), greatest("life", { you, each_opponent }))
  return triggered "dethrone" { on = "attacks", when = is_foremost, effect = add_counter("+1/+1", 1, itself) }
end

keywords["battle cry"] = function()
  return triggered "battle cry" {
    on = "attacks",
    effect = pump(1, 0, each { type = "creature", attacking = true, other = true }),
  }
end

---@param count integer
---@return Part
function keywords.annihilator(count)
  return triggered "annihilator" { on = "attacks", effect = edict(count, {}, that_player) }
end

---@param count integer
---@return Part
function keywords.afflict(count)
  return triggered "afflict" { on = "blocked", effect = lose_life(count, that_player) }
end

---@param count integer
---@return Part[]
function keywords.bushido(count)
  return {
    triggered "bushido" { on = "blocks", effect = pump(count, count, itself) },
    triggered "bushido when blocked" { on = "blocked", effect = pump(count, count, itself) },
  }
end

---@param count integer
---@return Part
function keywords.toxic(count)
  return triggered "toxic" { on = "hits", at_once = true, effect = poison(count, that_player) }
end

---@param count integer
---@return Part
function keywords.bloodthirst(count)
  return enters_with_counters("+1/+1", count, function(_, this)
    return list.any(this.controller.opponents, function(opponent)
      return opponent.damaged_this_turn
    end)
  end)
end

---@return Part
function keywords.cascade()
  local cheaper = { not_type = "land", mana_value = { most = plus(that_much, -1) } }
  local effect = {
    reveal_until(cheaper, { to = "exile" }),
    if_done(cast_free(those), nil, move(those, "library", { bottom = true })),
  }
  return triggered "cascade" { on = "cast", effect = effect }
end

return word.with(keywords, require "scripts.words.combat_keywords")
