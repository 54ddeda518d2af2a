-- Attack taxes, which the bot pays for each creature as it decides.

local list = require "scripts.list"

local tax = {}

---Whether attacking a player would do nothing.
---@param player Player
---@return boolean
function tax.is_out_of_reach(player)
  return player:has("protection-from-everything")
end

---Whether a player has a tax, even one that the bot ignores, or is out of reach.
---@param player Player
---@return boolean
function tax.is_levied(player)
  return player.attack_tax > 0 or tax.is_out_of_reach(player)
end

---What the bot pays for each creature that attacks a player.
---@param bot Player
---@param player Player
---@return integer
function tax.due(bot, player)
  return bot.rules.taxes == "ignore" and 0 or player.attack_tax
end

---Whether the bot can pay for that many creatures to attack a player.
---@param bot Player
---@param player Player
---@param attackers integer
---@return boolean
function tax.can_pay(bot, player, attackers)
  local due = tax.due(bot, player)
  return due == 0 or bot:can_pay(due * attackers)
end

---Pays for one attacker.
---@param game Game
---@param bot Player
---@param player Player
function tax.pay(game, bot, player)
  local due = tax.due(bot, player)
  if due > 0 then
    game:pay(bot, due)
  end
end

---The players that a creature may attack now and the bot can pay to attack.
---@param bot Player
---@param creature Object
---@return Player[]
function tax.affordable(bot, creature)
  local players = list.filter(creature.defenders, function(player)
    return tax.can_pay(bot, player, 1) and (creature.must_attack or not tax.is_out_of_reach(player))
  end)
  -- Nobody has to pay to spare a goader (CR 508.1d), but the bot does when it can.
  local others = list.filter(players, function(player)
    return not creature:goaded_by(player)
  end)
  return #others > 0 and others or players
end

return tax
