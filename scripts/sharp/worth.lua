-- What life, mana and the game itself are worth in combat, beside the creatures. A plain 2/2 is worth 6 points.

local in_mana = require "scripts.judgement.worth"

local worth = {}

---The points to one mana's worth of cards.
worth.POINTS = 2
---A mana that is not spent is kept for a later spell, but the bot often has more than it can use.
worth.MANA = 0.5
---A trick from its hand is used up.
worth.CARD = worth.POINTS * in_mana.CARD
---The least that losing a creature costs.
worth.LEAST = 0.5
---A life that lifelink gains an attacker: about what one costs at 30 life.
worth.LIFE_GAINED = 0.3
---Chumping now costs this much more than the creature, which could as well chump when the need is greater.
worth.PATIENCE = 3
---Putting one opponent out, over and above their life.
worth.KILL = 30
---Leaving itself open to a lethal attack. It outweighs a kill, unless that wins the game.
worth.PERIL = 120
---Winning outweighs any board.
worth.GAME = 1e9
---One commander must deal all the 21, so being near that counts for this share of being low on life.
worth.COMMANDER_SHARE = 0.5
---A smaller difference than this is only rounding.
worth.ROUNDING = 1e-4

---Halving a life total costs about as much as a 2/2, so life is cheap while there is plenty of it.
local LIFE = 10
---Keeps the last points of life from being priceless: 1 life is still alive.
local LAST_POINTS = 2

---What a creature is worth to its controller.
---@param game Game
---@param creature Object
---@return number
function worth.of(game, creature)
  return worth.POINTS * in_mana.creature(game, creature)
end

---What it costs to lose `amount` of a reserve of `room`: life, or the poison or commander damage still bearable.
---@param room number
---@param amount number
---@return number
function worth.drain(room, amount)
  return LIFE * math.log((room + LAST_POINTS) / (math.max(room - amount, 0) + LAST_POINTS))
end

---How much an opponent's loss is the bot's gain. At a full table the bystanders gain from it too.
---@param opponents integer
---@return number
function worth.rivalry(opponents)
  return opponents == 1 and 1 or 0.8
end

return worth
