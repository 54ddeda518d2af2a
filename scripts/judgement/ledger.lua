-- The bot's account of what an effect would come to, in about the mana that it is worth.

local Scope = require "scripts.words.scope"
local word = require "scripts.words.word"

local Ledger = {}

---What putting a player out is worth.
Ledger.WIN = 1000
---It never chooses to fall below this much life.
Ledger.LEAST_LIFE = 5

---The cards that it can hold or play in a turn, and what each one beyond those loses of its worth.
local ROOM, OVERFLOW = 9, 1
---With fewer cards left than this, a card that it would only discard is worse than none.
local THIN_LIBRARY = 25

---What a 1/1 is worth.
local SMALL_BODY = 2

---@class Ledger
---@field bot Player Whose account it is.
---@field total number
---@field by table<Target, number> What is done to each object or player itself.
---@field boons table<Target, boolean> Those that it helps, as opposed to those that it uses.
---@field life integer What the bot would lose.
---@field drawn integer What it would draw.
---@field hurt table<Player, integer> The life that each player would lose.
---@field spoils number The part of the total that is done to opponents' permanents.
---@field victims integer How many of those it costs at least a small creature.
---@field passing number The part of the total that ends with the turn.
---@field boosts table<Object, Boost> How each creature would change.
---@field is_trick boolean? It is an instant that helps one creature for a turn.
---@field objection string? Why it must not be done.

---Weighs an effect, and changes nothing.
---@param scope Scope
---@param effect Effect?
---@param bot? Player The scope's controller unless given.
---@return Ledger
function Ledger.of(scope, effect, bot)
  local ledger = {
    bot = bot or scope.you,
    total = 0,
    by = {},
    boons = {},
    life = 0,
    drawn = 0,
    hurt = {},
    spoils = 0,
    victims = 0,
    passing = 0,
    boosts = {},
  }
  Scope.run(word.with(scope, { ledger = ledger }), effect)
  bot = ledger.bot
  if ledger.drawn > 0 and bot.rules.mana == "lands" then
    local surplus = math.min(ledger.drawn, math.max(0, #bot.hand + ledger.drawn - ROOM))
    ledger.total = ledger.total - surplus * (bot.library_size < THIN_LIBRARY and 2 * OVERFLOW or OVERFLOW)
  end
  if ledger.life > 0 and bot.life - ledger.life < Ledger.LEAST_LIFE then
    ledger.objection = ("it would leave it with less than %d life"):format(Ledger.LEAST_LIFE)
  elseif ledger.drawn > bot.library_size and bot.rules.empty_library == "lose" then
    ledger.objection = "it would draw from an empty library"
  end
  if ledger.objection and ledger.total >= Ledger.WIN * (#bot.opponents - 0.5) then
    ledger.objection = nil
  end
  return ledger
end

---Its total, or a great loss if the bot objects to it.
---@param ledger Ledger
---@return number
function Ledger.net(ledger)
  return ledger.objection and -Ledger.WIN or ledger.total
end

---Enters something that is good for the bot by this much.
---@param scope Scope
---@param amount number
---@param subject? Target What it is done to.
function Ledger.credit(scope, amount, subject)
  local ledger = scope.ledger --[[@as Ledger]]
  ledger.total = ledger.total + amount
  if subject then
    if not subject.is_player and subject.zone == "battlefield" and subject.controller ~= ledger.bot then
      ledger.spoils = ledger.spoils + amount
      ledger.victims = ledger.victims + (amount >= SMALL_BODY and 1 or 0)
    end
    ledger.by[subject] = (ledger.by[subject] or 0) + amount
  end
end

---1 for the bot and its own, and -1 for anyone else.
---@param scope Scope
---@param thing any
---@return 1|-1
function Ledger.side(scope, thing)
  return (thing.is_player and thing or thing.controller) == scope.ledger.bot and 1 or -1
end

---Enters something that is good by this much for a player, or for an object's controller.
---@param scope Scope
---@param thing Target
---@param amount number
function Ledger.favor(scope, thing, amount)
  Ledger.credit(scope, Ledger.side(scope, thing) * amount, thing)
end

---Enters a loss of life.
---@param scope Scope
---@param player Player
---@param amount integer
function Ledger.hurt(scope, player, amount)
  local ledger = scope.ledger --[[@as Ledger]]
  if player == ledger.bot then
    ledger.life = ledger.life + amount
  end
  local left = player.life - (ledger.hurt[player] or 0)
  ledger.hurt[player] = (ledger.hurt[player] or 0) + amount
  local is_fatal = left > 0 and amount >= left and player ~= ledger.bot
  Ledger.favor(scope, player, is_fatal and -Ledger.WIN or -amount * (player.life > 15 and 0.2 or 0.4))
end

return Ledger
