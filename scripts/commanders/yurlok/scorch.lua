-- When the bot uses Yurlok's mana ability.

local activation = require "scripts.activation"
local linked = require "scripts.linked"
local list = require "scripts.list"
local memory = require "scripts.memory"
local spend = require "scripts.commanders.yurlok.spend"

local scorch = {}

local NAME = "Yurlok of Scorch Thrash"
local ACTIVATED, WATCHES = "activated", "Yurlok watches blocks"

option "yurlok_taps" {
  help = "Yurlok must tap for its ability. If not, it may use it once a turn even while tapped.",
  default = true,
}

option "yurlok_burns_bot" {
  help = "The bot loses the Yurlok mana that it cannot spend, and that much life.",
  default = false,
}

---Activates it for free, at most once a turn. Of linked copies, it taps one that still has the ability.
---@param game Game
---@param yurlok Object
---@param why Explanation
---@return boolean activated
local function activate(game, yurlok, why)
  local bot = yurlok.controller
  local taps = bot.rules.yurlok_taps
  local body = list.find(linked.bodies(yurlok), function(body)
    return body.controller == bot
      and body.script == yurlok.script
      and not body:has("cant-activate")
      and not (taps and (body.tapped or body.sick))
  end)
  if not (body and memory.first_time(game, yurlok, ACTIVATED)) then
    return false
  end
  game:explain(bot, "yurlok", why)
  game:activate(bot, body, "scorch", { pay = "free", untapped = not taps })
  return true
end

---Whether any player could change its power or toughness in this step.
---@param fighter Object
---@param step Step
---@return boolean
local function is_resizable(fighter, step)
  return list.any(fighter.abilities, function(ability)
    local is_its_step = (ability.during or "declare blockers") == step
    return is_its_step and activation.is_open(ability) and ability.hints.resizes
  end)
end

---Activates it if any player could resize a creature of the bot's that attacks or blocks.
---@param game Game
---@param yurlok Object
function scorch.in_combat(game, yurlok)
  local bot, step = yurlok.controller, game.step
  if not bot.bot or #game.attackers == 0 then
    return
  end
  local fighters = list.filter(bot.creatures, function(creature)
    return creature.attacking or creature.blocking
  end)
  local resizable = list.find(fighters, function(fighter)
    return is_resizable(fighter, step)
  end)
  local why = "%s is in combat, and anyone may resize it: all get %d mana."
  if resizable and activate(game, yurlok, why:format(resizable.label, spend.MANA)) then
    spend.on_fighters(game, bot, fighters)
  elseif step == "declare blockers" and game.active ~= bot then
    memory.mark(game, bot, WATCHES)
  end
end

-- The table may replace a block after Yurlok has looked at them.
on("blocks", function(game, blocker)
  local bot = blocker.controller
  if memory.is_marked(game, bot, WATCHES) then
    for _, permanent in ipairs(bot.permanents) do
      if permanent.name == NAME then
        scorch.in_combat(game, linked.whole(permanent))
      end
    end
  end
end)

---Activates it as the turn before the bot's ends, if it has gone unused since the bot's last turn began.
---@param game Game
---@param yurlok Object
function scorch.before_own_turn(game, yurlok)
  local bot = yurlok.controller
  local is_due = bot.bot
    and game.next_active == bot
    and memory.last_marked(game, yurlok, ACTIVATED) < bot.last_turn
  local why = "%s has not been used since the bot's last turn began."
  if is_due and activate(game, yurlok, why:format(yurlok.name)) then
    spend.on_counters(game, bot)
  end
end

return scorch
