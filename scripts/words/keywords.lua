-- The keywords that stand for other abilities (CR 702), as `keyword` declares them.

local list = require "scripts.list"
local priced = require "scripts.words.priced"
local word = require "scripts.words.word"

local keywords = word.with(require "scripts.words.casting_keywords")

---A keyword's cost: mana alone, or `{ cost = "1U", costs = { ... } }`.
---@alias Price string|{ cost: string?, costs: CostPart[]? }

local THIS = { this = true }
local OWN_CREATURE = { type = "creature", controller = "you" }
local NONCREATURE = { not_type = "creature" }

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

---@param power integer
---@return Part
function keywords.saddle(power)
  local riders = { tap = { type = "creature", other = true }, power = power }
  return activated "saddle" { costs = { riders }, during = "sorcery", effect = mark "saddled" }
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
    { create(itself), change({ gain = "haste" }, those, "forever"), change({ must_attack = current }, those) }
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

---@param name string
---@param except CopyExcept
---@return fun(price: Price): Part
local function raised_as_a_token(name, except)
  return function(price)
    local body =
      { from = "graveyard", during = "sorcery", effect = create(itself, 1, nil, { except = except }) }
    return activated(name)(priced(price, body, { exile = THIS, from = "graveyard" }))
  end
end

keywords.embalm = raised_as_a_token("embalm", { colors = "white", subtypes = "Zombie" })
keywords.eternalize = raised_as_a_token("eternalize", { colors = "black", subtypes = "Zombie", pt = "4/4" })

---@param price Price
---@return Part
function keywords.scavenge(price)
  local effect = add_counter("+1/+1", power_of(itself), target { type = "creature" })
  local body = { from = "graveyard", during = "sorcery", effect = effect }
  return activated "scavenge"(priced(price, body, { exile = THIS, from = "graveyard" }))
end

---@param price Price
---@param count Number
---@return Part
function keywords.reinforce(price, count)
  local effect = add_counter("+1/+1", count, target { type = "creature" })
  return activated "reinforce"(priced(price, { from = "hand", effect = effect }, { discard = THIS }))
end

---@param price Price
---@return Part
function keywords.transmute(price)
  local effect = search { mana_value = mana_value_of(itself) }
  return activated "transmute"(
    priced(price, { from = "hand", during = "sorcery", effect = effect }, { discard = THIS })
  )
end

-- Stages

keywords["level up"] = function(price)
  return activated "level up"(priced(price, { during = "sorcery", effect = add_counter("level", 1, itself) }))
end

---@param price Price
---@param level integer
---@param id string
keywords["class level"] = function(price, level, id)
  local so_far = level > 2 and level - 1 or 0
  local is_next = both(at_least(noted "level", so_far), at_least(so_far, noted "level"))
  return activated(id)(
    priced(price, { during = "sorcery", allowed = is_next, effect = note("level", level) })
  )
end

---@param chapters integer
---@return Part[]
function keywords.saga(chapters)
  local is_told = both(at_least(counters_on("lore", itself), chapters), is_at_rest)
  return {
    enters_with_counters("lore", 1),
    triggered "lore" { on = "main", at_once = true, effect = add_counter("lore", 1, itself) },
    triggered "told" { on = "state", when = is_told, effect = sacrifice(itself) },
  }
end

---@param threshold integer? With this many counters it is a creature.
---@return Part[]
function keywords.station(threshold)
  local crew = { tap = { type = "creature", other = true } }
  local is_built = threshold and at_least(counters_on("charge", itself), threshold)
  return {
    activated "station" {
      costs = { crew },
      during = "sorcery",
      effect = add_counter("charge", power_of(paid), itself),
    },
    is_built and static "station" { when = is_built, types = "artifact creature" },
  }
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
function keywords.bargain()
  return way "bargain" {
    costs = { { sacrifice = { any_of = { { any_type = "artifact enchantment" }, { token = true } } } } },
  }
end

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

---@param price Price
---@return Part[]
function keywords.offspring(price)
  local effect = create(itself, 1, nil, { except = { pt = "1/1" } })
  return {
    for_more("offspring", {})(price),
    triggered "offspring" { on = "enters", when = cast_with "offspring", effect = effect },
  }
end

---Only a player with a legendary creature or planeswalker may cast it (CR 205.4e).
keywords["legendary spell"] = function()
  local legends = each { type = "legendary", any_type = "creature planeswalker", controller = "you" }
  return replacement "legendary spell" { of = "may cast", when = at_least(0, number_of(legends)), instead = {} }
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

---@param name string
---@param bearer TokenFacts
---@return fun(): Part
local function coming_with(name, bearer)
  return function()
    return triggered(name) { on = "enters", effect = { create(bearer), attach(those) } }
  end
end

keywords["living weapon"] = coming_with("living weapon", creature_token("Phyrexian Germ", "0/0", "black"))
keywords["for mirrodin"] = coming_with("for mirrodin", creature_token("Rebel", "2/2", "red"))
keywords["job select"] = coming_with("job select", creature_token("Hero", "1/1"))

---@param name string
keywords["partner with"] = function(name)
  local effect = may(search({ name = name }, nil, target "player"), nil, targeted())
  return triggered "partner with" { on = "enters", effect = effect }
end

---@param cost string
---@return Part
function keywords.echo(cost)
  local effect = { note "echoed", may(pay(cost), sacrifice(itself)) }
  return triggered "echo" { on = "upkeep", when = no(has_noted "echoed"), effect = effect }
end

---@param cost string
keywords["cumulative upkeep"] = function(cost)
  local effect =
    { add_counter("age", 1, itself), may(pay(cost, nil, counters_on("age", itself)), sacrifice(itself)) }
  return triggered "cumulative upkeep" { on = "upkeep", effect = effect }
end

---@param count integer
---@return Part[]
function keywords.vanishing(count)
  local has_time = fits(itself, { counter = "time" })
  local effect = { remove_counter("time", 1, itself), given(no(has_time), sacrifice(itself)) }
  return {
    enters_with_counters("time", count),
    triggered "vanishing" { on = "upkeep", provided = has_time, effect = effect },
  }
end

---@param count integer
---@return Part[]
function keywords.fading(count)
  local effect =
    given(fits(itself, { counter = "fade" }), remove_counter("fade", 1, itself), sacrifice(itself))
  return { enters_with_counters("fade", count), triggered "fading" { on = "upkeep", effect = effect } }
end

---@param count integer
---@return Part[]
function keywords.graft(count)
  local gift = { remove_counter("+1/+1", 1, itself), add_counter("+1/+1", 1, that_object) }
  return {
    enters_with_counters("+1/+1", count),
    triggered "graft" {
      on = "enters",
      subject = { type = "creature", other = true },
      effect = given(fits(itself, { counter = "+1/+1" }), may(gift)),
    },
  }
end

---@param name string
---@param effect Effect
---@return Part
local function as_it_enters(name, effect)
  return triggered(name) { on = "entering", at_once = true, effect = effect }
end

---@param count integer
---@return Part
function keywords.devour(count)
  local others = each(word.with(OWN_CREATURE, { other = true }))
  local meal = sacrifice(some(number_of(others), others, true))
  return as_it_enters("devour", { meal, add_counter("+1/+1", times(count, number_of(those)), itself) })
end

---@return Part
function keywords.riot()
  return as_it_enters(
    "riot",
    one_of { add_counter("+1/+1", 1, itself), change({ gain = "haste" }, itself, "forever") }
  )
end

---@return Part[]
function keywords.unleash()
  return {
    as_it_enters("unleash", may(add_counter("+1/+1", 1, itself))),
    static "unleash" { when = fits(itself, { counter = "+1/+1" }), gain = "cant-block" },
  }
end

---@return Part[]
function keywords.ravenous()
  return {
    enters_with_counters("+1/+1", X),
    triggered "ravenous" { on = "enters", when = at_least(X, 5), effect = draw(1) },
  }
end

---@return Part
function keywords.exploit()
  local effect = may(if_done(sacrifice(some(1, each(OWN_CREATURE))), does "exploits"))
  return triggered "exploit" { on = "enters", effect = effect }
end

---@param count integer
---@param abilities Change What is printed below it.
---@return Part
function keywords.backup(count, abilities)
  local loan = given(no(is_among(targeted(), itself)), change(abilities, targeted()))
  return triggered "backup" {
    on = "enters",
    effect = { add_counter("+1/+1", count, target { type = "creature" }), loan },
  }
end

---@param count integer
---@return Part
function keywords.soulshift(count)
  local spirit = target(
    { subtype = "Spirit", owner = "you", mana_value = { most = count } },
    { zone = "graveyard" }
  )
  return triggered "soulshift" { on = "dies", effect = may(move(spirit, "hand")) }
end

---@return Part[]
function keywords.decayed()
  return {
    static "decayed" { gain = "cant-block" },
    triggered "decayed" {
      on = "attacks",
      effect = later({ on = "end combat", this_turn = true }, sacrifice(itself)),
    },
  }
end

---@param count integer
---@return Part
function keywords.renown(count)
  local effect = { add_counter("+1/+1", count, itself), note "renowned" }
  return triggered "renown" { on = "hits", provided = no(has_noted "renowned"), effect = effect }
end

---@param count integer
---@return Part
function keywords.mobilize(count)
  local warriors =
    create(creature_token("Warrior", "1/1", "red"), count, nil, { tapped = true, attacking = true })
  return triggered "mobilize" { on = "attacks", effect = { warriors, later({ on = "end" }, sacrifice(those)) } }
end

---@return Part
function keywords.ingest()
  return triggered "ingest" {
    on = "hits",
    effect = move_own({ count = 1, from = "library", to = "exile" }, that_player),
  }
end

---@return Part
function keywords.training()
  local stronger = each { attacking = true, power = { least = plus(power_of(itself), 1) } }
  return triggered "training" {
    on = "attacks",
    when = at_least(number_of(stronger), 1),
    effect = add_counter("+1/+1", 1, itself),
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

return word.with(keywords, require "scripts.words.combat_keywords")
