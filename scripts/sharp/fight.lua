-- A fight is how one attacker would fare against one gang of blockers. Each is worked out once.

local Trick = require "scripts.sharp.trick"
local effort = require "scripts.sharp.effort"
local list = require "scripts.list"
local worth = require "scripts.sharp.worth"

---What a fight, or a whole plan, does to the defender.
---@class Tally
---@field loss number The life that they lose, less what their lifelink gains.
---@field early_loss number The life that they lose to first strike, before lifelink can help.
---@field poison integer
---@field fatal integer How many blows put them out whatever their life: by commander damage, or poison after a trick.
---@field burst integer The further damage that the bot's mana could add.
---@field material number What it costs them, life and poison aside. A good block is below 0.
---@field mana integer What the bot spends on tricks.

---@class Fight: Tally
---@field attacker Attacker
---@field gang Piece[] The blockers, in the order in which the attacker kills them.
---@field legal boolean False for one blocker against menace, or for two where only one may block.
---@field damage integer What the player is dealt.
---@field leak integer All that gets through or could, by which blocks of one attacker are compared.
---@field dies boolean Whether the attacker dies.
---@field dead table<Piece, boolean> The blockers that die.
---@field drained integer The life that the attacker's lifelink gains.
---@field boosts table<Object, Boost>? What is supposed of those who fight.
---@field card Object? The card in the bot's hand that it counts on.
---@field tricked? Fight The same fight with the bot's best trick, if one pays.
---@field larger? table<Piece, Fight> What `Fight.plus` has worked out.

local Fight = {}

---A plan counts on no more uses of one trick than this, except for a kill.
local PLANNED_USES = 8

---@type table<Piece, boolean>
local NO_DEAD = {}

---The part of an attacker's damage that is dealt in the first strike step.
---@param attacker Attacker
---@param damage integer
---@return number
local function early_part(attacker, damage)
  if attacker.double_strike then
    return math.max(damage - attacker.power / 2, 0)
  end
  return attacker.first_strike and damage or 0
end

---Plays out a fight.
---@param attacker Attacker
---@param gang Piece[]
---@param boosts? table<Object, Boost>
---@return Fight
function Fight.play_out(attacker, gang, boosts)
  local survey, defender, blockers = attacker.survey, attacker.defender, {}
  for place, blocker in ipairs(gang) do
    blockers[place] = blocker.object
  end
  survey.effort = survey.effort - effort.FIGHT
  local damage, dies, killed, drained, healed =
    attacker.object:fight(defender.player, blockers, boosts or attacker.boosts)

  local dead = #killed > 0 and {} or NO_DEAD
  local material = worth.LIFE_GAINED * drained - (dies and attacker.worth or 0)
  for _, creature in ipairs(killed) do
    local blocker = survey.pieces[creature]
    dead[blocker], material = true, material + blocker.worth
  end
  local spoils = attacker.spoils
  if spoils then
    material = material + spoils.attack + (damage > 0 and spoils.hit or 0)
  end
  local room = attacker.commander_room
  if room then
    material = material + defender.weight * worth.COMMANDER_SHARE * worth.drain(room, damage)
  end
  if attacker.feared then
    -- Nobody has to make an attack that turns out badly.
    material, healed = math.max(material, 0), 0
  elseif defender.is_bot and #killed > 0 and not dies then
    material = material + worth.PATIENCE
  end

  local to_life = attacker.infect and 0 or damage
  return {
    attacker = attacker,
    gang = gang,
    legal = (#gang ~= 1 or not attacker.menace) and (#gang < 2 or not attacker.one_blocker),
    damage = damage,
    loss = to_life - healed,
    early_loss = early_part(attacker, to_life),
    poison = damage - to_life,
    fatal = room and damage >= room and 1 or 0,
    burst = 0,
    leak = damage - healed,
    dies = dies,
    dead = dead,
    drained = drained,
    material = material,
    mana = 0,
    boosts = boosts,
  }
end

---Whether any blocker dies.
---@param fight Fight
---@return boolean
function Fight.kills_a_blocker(fight)
  return next(fight.dead) ~= nil
end

---The same fight after some uses of a trick.
---@param plain Fight
---@param trick Trick
---@param times integer
---@return Fight
function Fight.with_trick(plain, trick, times)
  local tricked = Fight.play_out(plain.attacker, plain.gang, Trick.suppose(trick, times, plain))
  tricked.mana, tricked.card = times * trick.ability.price, trick.card
  return tricked
end

---How many times the bot could use a trick on a fight.
---@param plain Fight
---@param trick Trick
---@return integer
local function most_uses(plain, trick)
  local most = math.min(trick.most, math.floor(plain.attacker.funds / math.max(trick.ability.price, 1)))
  return Trick.suits(trick, plain) and most or 0
end

---Whether the bot could ask no more of a fight: its own live, and the others die.
---@param fight Fight
---@return boolean
local function is_won(fight)
  if fight.attacker.defender.is_bot then
    return fight.dies and not Fight.kills_a_blocker(fight)
  end
  return not fight.dies
    and not list.any(fight.gang, function(blocker)
      return not fight.dead[blocker]
    end)
end

---Keeps in `plain.tricked` the trick that does most for the bot's side of a fight, for its price.
---@param plain Fight
---@param tricks Trick[]
local function try_tricks(plain, tricks)
  -- Material is the defender's cost, so the bot wants less of it at home and more of it away.
  local side = plain.attacker.defender.is_bot and 1 or -1
  for _, trick in ipairs(tricks) do
    local tried = plain
    for times = 1, math.min(most_uses(plain, trick), PLANNED_USES) do
      if is_won(tried) then
        break
      end
      tried = Fight.with_trick(plain, trick, times)
      tried.material = tried.material + side * (worth.MANA * tried.mana + (tried.card and worth.CARD or 0))
      if side * tried.material < side * (plain.tricked or plain).material then
        plain.tricked = tried
      end
    end
  end
end

---Notes how much more one of the bot's attackers could deal with all its mana.
---@param plain Fight
local function note_burst(plain)
  local attacker = plain.attacker
  if #plain.gang == 0 or attacker.trample then
    for _, trick in ipairs(attacker.tricks) do
      local times = most_uses(plain, trick)
      local utmost = times > 0 and Fight.with_trick(plain, trick, times) or plain
      local poisons = utmost.poison >= attacker.defender.poison_room
      plain.burst = math.max(plain.burst, utmost.loss - plain.loss)
      plain.fatal = math.max(plain.fatal, utmost.fatal, poisons and 1 or 0)
    end
  end
  plain.leak = plain.leak + plain.burst + plain.fatal
  local tricked = plain.tricked
  if tricked then
    tricked.leak = math.max(tricked.leak, plain.leak)
    tricked.burst = math.max(plain.loss + plain.burst - tricked.loss, 0)
    tricked.fatal = plain.fatal
  end
end

---A fight, with what the bot's mana could make of it.
---@param attacker Attacker
---@param gang Piece[]
---@return Fight
function Fight.new(attacker, gang)
  local plain = Fight.play_out(attacker, gang)
  if attacker.funds > 0 then
    if #gang > 0 then
      try_tricks(plain, attacker.tricks)
    end
    for _, blocker in ipairs(gang) do
      try_tricks(plain, blocker.tricks)
    end
    if not attacker.defender.is_bot then
      note_burst(plain)
    end
  end
  return plain
end

---The fight with one blocker more. The attacker kills the dearest first.
---@param fight Fight
---@param blocker Piece
---@return Fight
function Fight.plus(fight, blocker)
  local larger = fight.larger or {}
  fight.larger = larger
  if not larger[blocker] then
    local gang, place = list.copy(fight.gang), 1
    while gang[place] and gang[place].worth >= blocker.worth do
      place = place + 1
    end
    table.insert(gang, place, blocker)
    larger[blocker] = Fight.new(fight.attacker, gang)
  end
  return larger[blocker]
end

return Fight
