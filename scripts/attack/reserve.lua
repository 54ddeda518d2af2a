-- The mana that the bot keeps back as it casts, for the tax on an attack that is worth more than its spells.

local list = require "scripts.list"
local losing = require "scripts.losing"

local reserve = {}

---What a point of combat damage is worth, in mana.
local DAMAGE = 0.5

---The creatures that would get through to a player, the strongest first.
---@param bot Player
---@param player Player
---@return Object[]
local function unblocked(bot, player)
  return list.descending(
    list.filter(bot.creatures, function(creature)
      local may_attack = creature.visible_power > 0 and list.has(creature.defenders, player)
      return may_attack and #player:blockers_for(creature) == 0
    end),
    "visible_power"
  )
end

---How much to keep. An attack that is not lethal counts only if every opponent has a tax.
---@param game Game
---@param bot Player
---@param spent fun(funds: integer): number What it would put into spells, with only so much mana.
---@return integer
function reserve.mana(game, bot, spent)
  local taxing = list.filter(game.step == "main" and bot.opponents or {}, function(player)
    return player.attack_tax > 0
  end)
  local funds, kept, best = #taxing > 0 and bot.funds or 0, 0, 0
  for _, player in ipairs(taxing) do
    local attackers = unblocked(bot, player)
    for count = 1, math.min(#attackers, math.floor(funds / player.attack_tax)) do
      local sent, tax = list.first(attackers, count), count * player.attack_tax
      if losing.is_lethal(player, sent) then
        return tax
      elseif #taxing == #bot.opponents then
        local gain = DAMAGE * list.sum(sent, "visible_power") - (spent(funds) - spent(funds - tax))
        kept, best = gain > best and tax or kept, math.max(gain, best)
      end
    end
  end
  return kept
end

---Whether it keeps mana back for taxes at all.
---@param bot Player
---@return boolean
function reserve.is_its_way(bot)
  return bot.rules.taxes == "reserve" or bot.rules.play == "best" and bot.rules.taxes ~= "ignore"
end

---Whether it keeps any back from uses that can wait until after combat.
---@param game Game
---@param bot Player
---@return boolean
function reserve.is_kept(game, bot)
  return reserve.is_its_way(bot) and reserve.mana(game, bot, function()
    return 0
  end) > 0
end

return reserve
