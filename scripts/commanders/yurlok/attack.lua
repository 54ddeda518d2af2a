-- When Yurlok attacks. It decides after the bot's other creatures.

local activation = require "scripts.activation"
local linked = require "scripts.linked"
local list = require "scripts.list"
local say = require "scripts.say"

local attack = {}

---With this many other attackers, it stays home.
local CROWD = 3

---A linked copy counts only the creatures that attack its rival.
---@param game Game
---@param yurlok Object
---@return integer
local function other_attackers(game, yurlok)
  local rival = yurlok.rival
  return #list.filter(game.attackers, function(attacker)
    return not rival or attacker.attacking == rival
  end)
end

---Whether it has an any-player ability, and neither it nor any copy of it attacks.
---@param permanent Object
---@return boolean
local function waits_at_home(permanent)
  return list.any(permanent.abilities, activation.is_open)
    and not list.any(linked.bodies(linked.whole(permanent)), function(body)
      return body.attacking
    end)
end

---Why it stays home whatever the blockers are, if it does.
---@param game Game
---@param yurlok Object
---@return string?
local function reason_to_stay(game, yurlok)
  local others = other_attackers(game, yurlok)
  if others >= CROWD then
    return ("%d other creatures already attack."):format(others)
  end
  local waiting = list.find(yurlok.controller.permanents, waits_at_home)
  return waiting and ("%s has an ability for any player, and is not attacking."):format(waiting.name)
end

---The highest life with no blockers for it, guarded or not.
---@type AttackRule
function attack.decide(game, yurlok, choices)
  local why = #choices == 0 and "The bot cannot pay for any attack." or reason_to_stay(game, yurlok)
  if why then
    return nil, nil, why
  end
  for _, player in ipairs(choices) do
    if #player:blockers_for(yurlok) == 0 then
      return player, "open", ("%s has no blockers for it."):format(say.player(player))
    end
  end
  why = ("It never attacks into a blocker, and finds one at %s."):format(say.all(choices, say.player))
  return nil, nil, why
end

return attack
