-- The opening hand of a bot that plays lands. Mulligans are London, and the first is free (CR 103.5).

local list = require "scripts.list"
local say = require "scripts.say"

local opening = {}

local HAND_SIZE = 7
---It keeps any hand of this many cards.
local SMALLEST_HAND = 5
local LANDS = { type = "land" }

---Three to five lands, or two with a source of mana that they can cast.
---@param bot Player
---@return boolean
local function is_worth_keeping(bot)
  local lands = bot:cards("hand", LANDS)
  if #lands ~= 2 then
    return #lands >= 3 and #lands <= 5
  end
  return list.any(bot.hand, function(card)
    local is_source = not card:is("land") and #card.mana_kinds > 0
    return is_source
      and card.mana_value <= 2
      and bot:could_spend({ card }, { with = lands }) >= card.mana_value
  end)
end

---A land while they are more than half of its hand, and otherwise its dearest spell.
---@param bot Player
---@return Object
local function least_wanted(bot)
  local lands = bot:cards("hand", LANDS)
  return 2 * #lands > #bot.hand and lands[#lands] or list.greatest(bot.hand, "mana_value")[1]
end

---@param game Game
---@param bot Player
function opening.deal(game, bot)
  local size = math.min(HAND_SIZE, bot.library_size)
  for mulligans = 0, HAND_SIZE - SMALLEST_HAND + 1 do
    game:move(list.first(bot.library, size), "hand", { quiet = true })
    local kept = HAND_SIZE - math.max(0, mulligans - 1)
    if size < HAND_SIZE or kept == SMALLEST_HAND or is_worth_keeping(bot) then
      for _ = kept + 1, size do
        game:move(least_wanted(bot), "library", { bottom = true, quiet = true })
      end
      return size > 0 and game:explain(bot, "keep", ("%s keeps a hand of %d."):format(bot.name, #bot.hand))
        or nil
    end
    game:explain(
      bot,
      "mulligan",
      ("%s takes a mulligan, with %s in seven cards."):format(
        bot.name,
        say.count(#bot:cards("hand", LANDS), "land")
      )
    )
    game:move(bot.hand, "library", { quiet = true })
    game:shuffle(bot)
  end
end

return opening
