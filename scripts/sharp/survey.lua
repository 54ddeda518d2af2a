-- A survey is what the bot reads off the battlefield for one decision: only what everyone can see.

local effort = require "scripts.sharp.effort"
local seat = require "scripts.seat"
local worth = require "scripts.sharp.worth"

---@class Survey
---@field game Game
---@field bot Player
---@field funds integer The mana that it has for taxes and tricks.
---@field effort number What is left. Searches stop when it is gone.
---@field rivalry number How much an opponent's loss counts.
---@field lead? number What `Survey.lead` has worked out.
---@field pieces table<Object, Piece> What `Piece.of` has worked out.
---@field listeners? Listener[] What `triggers` has found.
---@field weighed integer How many times it has weighed one of those.
---@field instants? Object[] What `Trick` has found in its hand.

local Survey = {}

local CREATURES = { type = "creature" }

---@param game Game
---@param bot Player
---@return Survey
function Survey.new(game, bot)
  return {
    game = game,
    bot = bot,
    funds = seat.funds(bot),
    effort = effort.budget(game:count(CREATURES)),
    rivalry = worth.rivalry(#bot.opponents),
    pieces = {},
    weighed = 0,
  }
end

---How much a player's losses count.
---@param survey Survey
---@param player Player
---@return number
function Survey.weight(survey, player)
  return player == survey.bot and 1 or survey.rivalry
end

---How far the bot's creatures outweigh an average opponent's; 0 if they do not.
---@param survey Survey
---@return number
function Survey.lead(survey)
  if not survey.lead then
    local balance, opponents = 0, #survey.bot.opponents
    for _, creature in ipairs(survey.game:find(CREATURES)) do
      balance = balance
        + worth.of(survey.game, creature) * (creature.controller == survey.bot and 1 or -1 / opponents)
    end
    survey.lead = math.max(balance, 0)
  end
  return survey.lead
end

return Survey
