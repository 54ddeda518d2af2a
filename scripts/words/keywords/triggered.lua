-- The keywords that are set off by spells, deaths, upkeeps and arrivals.

local creature_token = require "scripts.words.keywords.creature_token"

local keywords = {}

local OWN_CREATURE = { type = "creature", controller = "you" }
local NONCREATURE = { not_type = "creature" }

---@return Part
function keywords.prowess()
  return triggered "prowess" { on = "cast", subject = NONCREATURE, player = "you", effect = pump(1, 1, itself) }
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
    local back = move(itself, "battlefield", { to_owner = true, counters = { [kind] = 1 } })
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
---@return Part
function keywords.soulshift(count)
  local spirit = target(
    { subtype = "Spirit", owner = "you", mana_value = { most = count } },
    { zone = "graveyard" }
  )
  return triggered "soulshift" { on = "dies", effect = may(move(spirit, "hand")) }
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

return keywords
