-- The keywords that are set off by attacking and by combat damage.

local creature_token = require "scripts.words.keywords.creature_token"

local keywords = {}

local OWN_CREATURE = { type = "creature", controller = "you" }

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
function keywords.mentor()
  local pupil = target { type = "creature", attacking = true, power = { most = plus(power_of(itself), -1) } }
  return triggered "mentor" { on = "attacks", effect = add_counter("+1/+1", 1, pupil) }
end

---@return Part
function keywords.dethrone()
  local is_foremost = at_least(life_of(that_player), greatest("life", { you, each_opponent }))
  return triggered "dethrone" {
    on = "attacks",
    when = both(attacks_a_player, is_foremost),
    effect = add_counter("+1/+1", 1, itself),
  }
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

return keywords
