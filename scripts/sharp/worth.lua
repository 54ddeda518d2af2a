-- The one scale on which creatures, life, mana and the game itself are weighed. A plain 2/2 is worth 6.

local worth = {}

---A mana that is not spent is kept for a later spell, but the bot often has more than it can use.
worth.MANA = 0.5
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

---Any body can block, carry Equipment or be sacrificed.
local BODY = 2
---A dear card usually has text that its size does not show.
local PER_MANA_VALUE = 0.25
---What a keyword adds, as a share of the creature's power.
local KEYWORDS = {
  { "unblockable", 0.6 },
  { "infect", 0.6 },
  { "flying", 0.5 },
  { "first strike", 0.3 },
  { "lifelink", 0.3 },
  { "menace", 0.2 },
  { "trample", 0.2 },
  { "vigilance", 0.2 },
}
---Myriad hits every opponent.
local PER_MYRIAD = 0.8
---Deathtouch trades with anything, whatever its power.
local DEATHTOUCH = 2

---Halving a life total costs about as much as a 2/2, so life is cheap while there is plenty of it.
local LIFE = 10
---Keeps the last points of life from being priceless: 1 life is still alive.
local LAST_POINTS = 2

---What a creature is worth to its controller.
---@param creature Object
---@return number
function worth.of(creature)
  local power = creature.visible_power
  local share = 1 + PER_MYRIAD * creature.myriads
  for _, keyword in ipairs(KEYWORDS) do
    share = share + (creature:has(keyword[1]) and keyword[2] or 0)
  end
  local extras = PER_MANA_VALUE * creature.mana_value + (creature:has("deathtouch") and DEATHTOUCH or 0)
  return BODY + share * power + creature.toughness + extras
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
