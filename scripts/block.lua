-- How the bot blocks: one attacker at a time, the greatest visible power first.

local list = require "scripts.list"
local losing = require "scripts.losing"
local say = require "scripts.say"
local worth = require "scripts.judgement.worth"

option "chump" {
  help = "When the bot blocks with a creature that neither defeats the attacker nor survives it.",
  default = "always",
  value "always" { help = "Whenever it has nothing better." },
  value "when_lethal" { help = "Only while the unblocked attackers would kill it." },
  value "never" { help = "Never." },
}

-- Each step narrows the choice, or is skipped if it would leave none. The first that applies is the reason.
local STEPS = {
  rule("defeats", "%s has the least power that defeats %s.", function(blockers, attacker)
    local killers = list.filter(blockers, function(blocker)
      return blocker:defeats(attacker)
    end)
    return list.least(killers, "visible_power")
  end),
  rule("survives", "%s has the least toughness that survives %s.", function(blockers, attacker)
    local survivors = list.filter(blockers, function(blocker)
      return not attacker:defeats(blocker)
    end)
    return list.least(survivors, "toughness")
  end),
  rule("chump", "%s has the least toughness, and nothing defeats or survives %s.", function(blockers)
    return list.least(blockers, "toughness", "visible_power")
  end),
}

---The bot's blocks, as far as it has made them.
---@class Blocking
---@field game Game
---@field bot Player
---@field attackers Object[]
---@field engaged table<Object, boolean> The creatures that block, and the attackers that are blocked.

---@param blockers Object[]
---@param attacker Object
---@return Object blocker
---@return Rule reason
local function pick(blockers, attacker)
  local reason
  for _, step in ipairs(STEPS) do
    local narrowed = step.test(blockers, attacker)
    if #narrowed > 0 then
      blockers, reason = narrowed, reason or step
    end
    if reason and #blockers == 1 then
      break
    end
  end
  return blockers[1], reason
end

---Those of these creatures that are in no block yet.
---@param blocking Blocking
---@param creatures Object[]
---@return Object[]
local function unengaged(blocking, creatures)
  return list.filter(creatures, function(creature)
    return not blocking.engaged[creature]
  end)
end

---@param blocking Blocking
---@param attacker Object
---@return boolean
local function may_chump(blocking, attacker)
  local chump, planeswalker = blocking.bot.rules.chump, attacker.attacked_planeswalker
  if chump == "when_lethal" and planeswalker then
    return attacker.visible_power >= planeswalker:counters("loyalty")
  elseif chump == "when_lethal" then
    return losing.is_lethal(blocking.bot, unengaged(blocking, blocking.attackers))
  end
  return chump == "always"
end

---@param blocking Blocking
---@param attacker Object
---@param blocker Object
---@param reason Rule
local function block(blocking, attacker, blocker, reason)
  blocking.engaged[blocker], blocking.engaged[attacker] = true, true
  blocking.game:block(blocker, attacker, reason.id, function()
    local sentence = reason.says:format(say.creature(blocker), say.creature(attacker))
    return (sentence:gsub("^%l", string.upper))
  end)
end

---Blocks one attacker, or lets it through. Against menace the bot picks twice, or not at all.
---@param blocking Blocking
---@param attacker Object
local function meet(blocking, attacker)
  local bot = blocking.bot
  local free, planeswalker = unengaged(blocking, bot:blockers_for(attacker)), attacker.attacked_planeswalker
  if planeswalker then
    free = list.filter(free, function(blocker)
      local game = blocking.game
      return not attacker:defeats(blocker)
        or worth.permanent(game, blocker) < worth.permanent(game, planeswalker)
    end)
  end
  local menace = #free > 0 and attacker:has("menace")
  if #free < (menace and 2 or 1) then
    return
  end
  local blocker, reason = pick(free, attacker)
  if reason.id == "chump" and not may_chump(blocking, attacker) then
    return blocking.game:explain(bot, "no-chump", function()
      local sentence = "It lets %s through: it could only chump, and has %d life."
      return sentence:format(say.creature(attacker), bot.life)
    end)
  end
  block(blocking, attacker, blocker, reason)
  if menace then
    block(blocking, attacker, pick(list.without(free, blocker), attacker))
  end
end

policy("block", function(game, bot, attackers)
  local blocking = { game = game, bot = bot, attackers = attackers, engaged = {} }
  for _, attacker in ipairs(list.descending(attackers, "visible_power")) do
    meet(blocking, attacker)
  end
end)
