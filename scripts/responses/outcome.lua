-- How things would stand for a bot once the stack has resolved and the blocks are fought out.

local Ledger = require "scripts.judgement.ledger"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local Outcome = {}

---@class Outcome
---@field lost Object[] Its own permanents that would be gone or of little use, and its spells that would be countered.
---@field loss number What they are worth.
---@field loses_commander boolean
---@field slain Object[] Opponents' permanents that would be gone.
---@field spoils number What those are worth.
---@field hurt integer The life that it would lose.
---@field is_out boolean
---@field opponents integer How many would be left.
---@field countered Object[]

---What is left of a permanent's worth. A gain does not count, as it may last only for the turn.
---@param game Game
---@param bot Player
---@param piece { object: Object, value: number, is_own: boolean, is_bound: boolean }
---@return number
local function remains(game, bot, piece)
  local object = piece.object
  if object.zone ~= "battlefield" or (object.controller == bot) ~= piece.is_own then
    return object.zone == "hand" and piece.value / 2 or 0
  elseif worth.is_bound(object) and not piece.is_bound then
    return piece.value / 4
  end
  return math.min(piece.value, worth.permanent(game, object))
end

---Notes how things stand now, and gives a judge for `game:foresee` that compares with that.
---@param game Game
---@param bot Player
---@return fun(countered: Object[]): Outcome
function Outcome.judge(game, bot)
  local life, own_spells = bot.life, {}
  for _, spell in ipairs(game.spells) do
    own_spells[spell] = spell.controller == bot and 1 + spell.mana_value or nil
  end
  local pieces = list.map(game:find {}, function(object)
    local whole = linked.whole(object)
    return {
      object = object,
      value = worth.permanent(game, whole) / math.max(1, #whole.copies),
      is_own = object.controller == bot,
      is_commander = object.commander,
      is_bound = worth.is_bound(object),
    }
  end)
  return function(countered)
    ---@type Outcome
    local outcome = {
      lost = {},
      loss = 0,
      loses_commander = false,
      slain = {},
      spoils = 0,
      hurt = life - bot.life,
      is_out = bot.out,
      opponents = #bot.opponents,
      countered = countered,
    }
    for _, piece in ipairs(pieces) do
      local lost = piece.value - remains(game, bot, piece)
      if lost >= piece.value / 2 and piece.is_own then
        table.insert(outcome.lost, piece.object)
        outcome.loss = outcome.loss + lost
        outcome.loses_commander = outcome.loses_commander or piece.is_commander
      elseif lost >= piece.value / 2 then
        table.insert(outcome.slain, piece.object)
        outcome.spoils = outcome.spoils + lost
      end
    end
    for _, spell in ipairs(countered) do
      if own_spells[spell] then
        table.insert(outcome.lost, spell)
        outcome.loss = outcome.loss + own_spells[spell]
        outcome.loses_commander = outcome.loses_commander or spell.commander
      end
    end
    return outcome
  end
end

---Whether it would be out, or lose half of its life.
---@param outcome Outcome
---@param bot Player
---@return boolean
function Outcome.is_grave(outcome, bot)
  return outcome.is_out or 2 * outcome.hurt >= bot.life
end

---Whether one outcome escapes what is grave in another.
---@param outcome Outcome
---@param unanswered Outcome
---@param bot Player
---@return boolean
function Outcome.escapes(outcome, unanswered, bot)
  if unanswered.is_out then
    return not outcome.is_out
  end
  return Outcome.is_grave(unanswered, bot) and not Outcome.is_grave(outcome, bot)
end

---One number by which to compare outcomes.
---@param outcome Outcome
---@return number
function Outcome.value(outcome)
  local fate = outcome.is_out and -10 or -outcome.opponents
  return fate * Ledger.WIN + outcome.spoils - outcome.loss - 0.2 * outcome.hurt
end

return Outcome
