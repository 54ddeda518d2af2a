-- The keywords that act as a permanent enters.

local creature_token = require "scripts.words.keywords.creature_token"
local list = require "scripts.list"
local word = require "scripts.words.word"

local keywords = {}

local OWN_CREATURE = { type = "creature", controller = "you" }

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
function keywords.bloodthirst(count)
  return enters_with_counters("+1/+1", count, function(_, this)
    return list.any(this.controller.opponents, function(opponent)
      return opponent.damaged_this_turn
    end)
  end)
end

return keywords
