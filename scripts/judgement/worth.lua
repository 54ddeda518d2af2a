-- What things are worth to whoever has them, in about the mana that they would cost.

local keywords = require "scripts.keywords"
local linked = require "scripts.linked"
local list = require "scripts.list"
local unable = require "scripts.attack.unable"
local word = require "scripts.words.word"

local worth = {}

worth.CARD = 1.5
---With this many lands between hand and battlefield, the bot wants no more.
worth.ENOUGH_LANDS = 6

---With this many on the battlefield, it can cast nearly anything.
local PLENTY_OF_LANDS = 10

---Any body can block, carry Equipment or be sacrificed.
local BODY = 1
---A dear card usually has text that its size does not show.
local PER_MANA_VALUE = 0.125
---What a keyword adds to a creature, as a share of its power.
local SHARES_OF_POWER = {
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
local DEATHTOUCH = 1

local NONE = {}
local COMINGS_AND_GOINGS = { cast = true, entering = true, enters = true, leaves = true, dies = true }
local LANDS = { type = "land" }
local BEFORE_ATTACKS = { upkeep = true, draw = true, main = true, ["begin combat"] = true }
---Any other keyword is worth half a mana.
local KEYWORDS = {
  ["double-strike"] = 1.5,
  flying = 1,
  unblockable = 1,
  defender = -1.5,
  ["cant-attack"] = -2,
  ["cant-block"] = -1,
  ["doesnt-untap"] = -2,
  ["cant-activate"] = -0.5,
  ["cant-regenerate"] = 0,
  ["must-attack"] = -0.1,
  ["must-block"] = -0.2,
  ["deals-no-damage"] = -2,
  ["deals-no-combat-damage"] = -2,
}
---For one turn, these only answer a threat or help to block.
local DEFENSIVE = { indestructible = true, hexproof = true, shroud = true, reach = true, regenerates = true }

---@param game Game
---@param player Player
---@return Object[]
function worth.lands_of(game, player)
  return list.filter(game:find(LANDS), function(land)
    return land.controller == player
  end)
end

---A bot's lands, on the battlefield and in its hand.
---@param game Game
---@param bot Player
---@return integer
function worth.lands_at_hand(game, bot)
  return #worth.lands_of(game, bot) + #bot:cards("hand", LANDS)
end

---One more source of mana, which matters less as the game goes on.
---@param game Game
---@param player Player
---@return number
function worth.mana_source(game, player)
  local lands = #worth.lands_of(game, player)
  return lands <= worth.ENOUGH_LANDS and 3.5 or lands < PLENTY_OF_LANDS and 2 or 1
end

---Whether an ability is over once its card has come, or waits for it to go.
---@param part table
---@return boolean
local function is_passing(part)
  return part.kind == "way" or part.from ~= nil or COMINGS_AND_GOINGS[part.on] and not part.subject
end

---What a permanent's static abilities add to the size of its controller's other creatures.
---@param game Game
---@param object Object
---@return number? value Nothing if it has no such ability.
local function anthem(game, object)
  local value
  for _, part in ipairs(object.script and object.script.parts or NONE) do
    local whom = part.kind == "static" and part.affects
    if whom and whom.controller == "you" and type(part.power) == "number" and part.power > 0 then
      local size = part.power + (type(part.toughness) == "number" and part.toughness or 0)
      -- A type or a colour that the card names will be one that most of them have.
      local filter = word.is_within(whom) and { type = "creature", controller = "you" } or whom
      value = (value or 0) + size / 2 * game:count(word.with(filter, { other = true }), object)
    end
  end
  return value
end

---A creature: its body, and its abilities as far as their words show.
---@param game Game
---@param creature Object
---@return number
function worth.creature(game, creature)
  local share = 1 + PER_MYRIAD * creature.myriads
  for _, keyword in ipairs(SHARES_OF_POWER) do
    share = share + (creature:has(keyword[1]) and keyword[2] or 0)
  end
  local extras = PER_MANA_VALUE * creature.mana_value + (creature:has("deathtouch") and DEATHTOUCH or 0)
  local body = BODY + share * creature.visible_power / 2 + creature.toughness / 2 + extras
  local keeps_working = list.any(creature.script and creature.script.parts or NONE, function(part)
    return part.effect and not is_passing(part)
  end)
  -- What its cost does not buy in size, it buys in text.
  return body
    + (keeps_working and math.max(1, 1 + creature.mana_value - body) or 0)
    + (anthem(game, creature) or 0)
end

---Whether a permanent can do little but stand there.
---@param object Object
---@return boolean
function worth.is_bound(object)
  return object:has("cant-attack") or object:has("doesnt-untap")
end

---Whether all that a permanent's text does was done as it came.
---@param object Object
---@return boolean
local function is_spent(object)
  local parts = object.zone == "battlefield" and object.script and object.script.parts or NONE
  return #parts > 0 and not list.any(parts, function(part)
    return not is_passing(part)
  end)
end

---A permanent, or a card as the permanent that it would be.
---@param game Game
---@param object Object
---@return number
function worth.permanent(game, object)
  local value = 1 + object.mana_value
  if object:is("creature") then
    value = math.max(worth.creature(game, object), is_spent(object) and 0 or value)
    value = worth.is_bound(object) and value / 2 or value
  elseif object.token then
    value = 0.7
  elseif #object.mana_kinds > 0 then
    value = worth.mana_source(game, object.controller)
  elseif object:is("land") then
    value = object.controller.bot and 0.1 or 2
  else
    local boost = anthem(game, object)
    value = boost and value / 2 + boost or value
  end
  return object.commander and value + 3 or value
end

---A token that is declared by name, or described.
---@param model string|TokenFacts
---@return number
function worth.token(model)
  local power, toughness = tostring(type(model) == "table" and model.pt):match("(%d+)/(%d+)")
  return power and 1 + (tonumber(power) + tonumber(toughness)) / 2 or 1
end

---A card in a bot's hand, or one that could come to it.
---@param game Game
---@param card Object
---@return number
function worth.card(game, card)
  local bot = card.owner
  if card:is("land") then
    local others = worth.lands_at_hand(game, bot) - (card.zone == "hand" and 1 or 0)
    return bot.rules.mana == "lands" and others < worth.ENOUGH_LANDS and 2.5 or 0.5
  end
  local is_far_off = bot.rules.mana == "lands" and card.mana_value > #worth.lands_of(game, bot) + 2
  return is_far_off and 1.2 or 2 + card.mana_value / 10
end

---Whether a creature could attack this turn, or is in combat.
---@param game Game
---@param creature Object
---@param with_haste? boolean
---@return boolean
function worth.could_attack(game, creature, with_haste)
  local is_early = game.active == creature.controller and BEFORE_ATTACKS[game.step]
  return list.any(linked.bodies(creature), function(body)
    local barred = body.tapped or unable.is_barred(body)
    return body.attacking or (is_early and not barred and (with_haste or not body.sick))
  end)
end

---Whether damage, or so much less toughness, would be the end of it.
---@param creature Object
---@param amount integer
---@param source? Object What deals the damage. With none, it is a loss of toughness.
---@return boolean
function worth.is_fatal(creature, amount, source)
  if amount <= 0 or not creature:is("creature") then
    return false
  elseif not source or source:has("wither") or source:has("infect") then
    return amount >= creature.toughness
      or (amount >= creature.toughness - creature.damage and not creature:has("indestructible"))
  end
  local is_enough = source:has("deathtouch") or amount >= creature.toughness - creature.damage
  return is_enough and not creature:survives(source)
end

---@param object Object
---@param change Change|StaticBody
---@param is_lasting boolean
---@return number
local function keywords_gained(object, change, is_lasting)
  local total = 0
  for sign, written in pairs { [1] = change.gain, [-1] = change.lose } do
    for _, keyword in ipairs(keywords.listed(written)) do
      local name = keyword:gsub(" ", "-")
      local is_news = name:find("^ward") or object:has(name) ~= (sign == 1)
      local is_idle = not is_lasting
        and (
          DEFENSIVE[name]
          or name:find("^protection")
          or name:find("^prevents")
          or name == "haste" and not object.sick
        )
      total = total + (is_news and not is_idle and sign * (KEYWORDS[name] or 0.5) or 0)
    end
  end
  return total
end

---Whether a change gives a keyword that only answers a threat.
---@param change Change
---@return boolean
function worth.protects(change)
  return list.any(keywords.listed(change.gain), function(keyword)
    return DEFENSIVE[keyword] or keyword:find("^protection")
  end)
end

---Whether a change is of a kind that helps, even if it does nothing now.
---@param change Change With its numbers worked out.
---@return boolean
function worth.is_kindly(change)
  local gains = list.sum(keywords.listed(change.gain), function(keyword)
    return KEYWORDS[keyword] or 1
  end)
  return (change.power or 0) + (change.toughness or 0) + gains > 0
end

---What a change is worth to the controller of the permanent that gets it.
---@param game Game
---@param object Object
---@param change Change|StaticBody With its numbers worked out.
---@param is_lasting boolean
---@return number
function worth.change(game, object, change, is_lasting)
  local becomes_creature = (change.types or ""):find("creature") and not object:is("creature")
  local power = (change.power or 0) + (change.base_power and change.base_power - object.power or 0)
  local toughness = (change.toughness or 0)
    + (change.base_toughness and change.base_toughness - object.toughness or 0)
  if worth.is_fatal(object, -toughness) then
    return -worth.permanent(game, object)
  end
  local value = keywords_gained(object, change, is_lasting)
    + 0.5 * power
    + (is_lasting and 0.25 * toughness or 0)
    + ((change.rules or change.grants) and 0.5 or 0)
    + (change.unblockable_by and 0.5 or 0)
    - ((change.goaded or change.goaded_by or change.cant_attack or change.must_attack) and 0.2 * object.visible_power or 0)
    + (becomes_creature and 0.5 * object.power or 0)
    - (change.lose_abilities and 1 or 0)
  if is_lasting then
    return value
  elseif game.active ~= object.controller then
    return list.has(keywords.listed(change.gain), "cant-block") and not object.tapped and math.min(value, 0)
      or 0
  end
  local gained = keywords.listed(change.gain)
  local is_freed = list.has(gained, "ignores-defender")
    and BEFORE_ATTACKS[game.step]
    and not (object.tapped or object.sick)
  local fights = (object:is("creature") or becomes_creature)
    and (is_freed or worth.could_attack(game, object, list.has(gained, "haste")))
    and not (becomes_creature and object:matches { new = true })
  return fights and value or 0
end

return worth
