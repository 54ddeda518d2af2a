-- An attacker is a creature as it attacks, or might attack, one defender.

local Fight = require "scripts.sharp.fight"
local Piece = require "scripts.sharp.piece"
local list = require "scripts.list"
local losing = require "scripts.losing"

---@class Attacker
---@field survey Survey
---@field defender Defender
---@field object Object
---@field worth number What its death costs its side.
---@field power integer Its visible power.
---@field tricks Trick[]
---@field funds integer The mana that the bot has for tricks in its fight.
---@field wave integer The combat that it is part of, from 1.
---@field feared boolean? Whether it is an attack that an opponent might make later.
---@field menace boolean
---@field one_blocker boolean
---@field trample boolean
---@field infect boolean
---@field first_strike boolean
---@field double_strike boolean
---@field commander_room integer? The damage from it that would put the player out, if it is a commander.
---@field boosts table<Object, Boost>? How a token differs from what it copies, or what attacking does to it.
---@field spoils Spoils? What its attack and its hit would set off.
---@field unblocked Fight How it ends if nothing blocks.
---@field threat number Its damage, as a share of what would put the player out.
---@field blockers Piece[] All that may block it, the cheapest first. `Attacker.line_up` finds them.
---@field weighed Piece[] Those of them whose blocks are weighed: all, except on a crowded board.
---@field single_blocks Fight[]? The blocks by one of `weighed`, the cheapest first; kept once worked out.
---@field by_power Piece[]? `weighed`, the greatest power first; likewise.
---@field by_toughness Piece[]? `blockers`, as the search for survival tries them; likewise.

---How a creature comes to attack. The other fields are as in `Attacker`.
---@class Approach
---@field token? boolean It is a myriad token, which is lost anyway.
---@field spoils? Spoils
---@field feared? boolean
---@field wave? integer 1 unless given.
---@field funds? integer 0 unless given.

local Attacker = {}

---On a crowded board, each attacker is weighed against a sample of its blockers: about this many pairs in all.
local PAIRS = 600
---A sample is never smaller than this.
local LEAST_SAMPLE = 10

---Counters are not copied (CR 707.2).
---@param creature Object
---@return table<Object, Boost>?
local function without_counters(creature)
  local counters = creature:counters("+1/+1")
  return counters > 0 and { [creature] = { power = -counters, toughness = -counters } } or nil
end

---@param creature Object
---@param defender Defender
---@param how Approach
---@return Attacker
function Attacker.new(creature, defender, how)
  local piece, is_card = Piece.of(defender.survey, creature), not how.token
  local attacker = {
    survey = defender.survey,
    defender = defender,
    object = creature,
    worth = is_card and piece.worth or 0,
    power = piece.power,
    tricks = piece.tricks,
    funds = is_card and how.funds or 0,
    wave = how.wave or 1,
    feared = how.feared,
    menace = creature:has("menace"),
    one_blocker = creature:has("one-blocker"),
    trample = creature:has("trample"),
    infect = creature:has("infect"),
    first_strike = creature:has("first strike"),
    double_strike = creature:has("double strike"),
    commander_room = is_card and creature.commander and losing.commander_room(defender.player, creature)
      or nil,
    boosts = how.token and without_counters(creature) or how.spoils and how.spoils.boosts or nil,
    spoils = how.spoils,
  }
  local unblocked = Fight.new(attacker, {})
  attacker.unblocked = unblocked
  attacker.threat = math.max(
    (unblocked.loss + unblocked.burst) / defender.life,
    unblocked.poison / defender.poison_room,
    unblocked.damage / (attacker.commander_room or math.huge)
  )
  return attacker
end

---How many tokens attack each other opponent when a creature attacks. Vendetta makes none, and a legend's die.
---@param creature Object
---@return integer
function Attacker.myriad_tokens(creature)
  local myriads = creature.myriads
  local in_vain = myriads > 0 and (creature.controller.rules.attack == "vendetta" or creature:is("legendary"))
  return in_vain and 0 or myriads
end

---@param attacker Attacker
---@return Piece[]
local function blockers_for(attacker)
  local may_block = {}
  for _, creature in ipairs(attacker.defender.player:blockers_for(attacker.object)) do
    may_block[creature] = true
  end
  return list.filter(attacker.defender.blockers, function(blocker)
    return may_block[blocker.object]
  end)
end

---About `size` of some blockers, evenly spread. Each `offset` gives others, so that every blocker is in some sample.
---@param blockers Piece[]
---@param size number
---@param offset integer
---@return Piece[]
local function sample_of(blockers, size, offset)
  local sample, stride = {}, math.max(math.ceil(#blockers / size), 1)
  for place = offset % stride + 1, #blockers, stride do
    table.insert(sample, blockers[place])
  end
  return sample
end

---Puts the attackers of one defender in order, the greatest threat first, and finds their blockers.
---@param attackers Attacker[]
---@return Attacker[]
function Attacker.line_up(attackers)
  local line = list.descending(attackers, "threat")
  local sample_size = math.max(PAIRS / #line, LEAST_SAMPLE)
  for place, attacker in ipairs(line) do
    attacker.blockers = blockers_for(attacker)
    attacker.weighed = sample_of(attacker.blockers, sample_size, place)
  end
  return line
end

---Whether a creature could attack the bot once its controller has untapped.
---@param creature Object
---@param bot Player
---@return boolean
local function could_attack_next(creature, bot)
  local unable = creature:has("defender") and not creature:has("ignores-defender")
    or creature:has("cant-attack")
    or (creature.tapped and creature:has("doesnt-untap"))
    or (creature.owner == bot and creature:has("cant-attack-owner"))
    or (creature:goaded_by(bot) and #bot.opponents > 1 and not creature.rival)
  return not unable and (creature.rival or bot) == bot and creature.visible_power > 0
end

---All that these players could send at the bot on their next turns. Each player's attack is a wave.
---@param home Defender The bot.
---@param players Player[] In turn order.
---@param first_wave integer
---@return Attacker[]
function Attacker.feared(home, players, first_wave)
  local attackers, bot = {}, home.player
  for place, player in ipairs(players) do
    local how = { feared = true, wave = first_wave + place - 1 }
    for _, creature in ipairs(player.creatures) do
      if could_attack_next(creature, bot) then
        -- With myriad twice, it does more harm by attacking someone else.
        local bodies = #bot.opponents > 1 and math.max(Attacker.myriad_tokens(creature), 1) or 1
        for _ = 1, bodies do
          table.insert(attackers, Attacker.new(creature, home, how))
        end
      end
    end
  end
  return attackers
end

return Attacker
