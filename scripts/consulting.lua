-- What the bot answers when a person's card, which the game does not hold, gives it a choice.

local list = require "scripts.list"
local naming = require "scripts.judgement.naming"
local seat = require "scripts.seat"
local targeting = require "scripts.targeting"
local tolls = require "scripts.judgement.tolls"

---Those of some players or cards that an option names.
---@generic T: Player|Object
---@param things T[]
---@param options string[]
---@return T[]
local function among(things, options)
  local named = list.map(options, string.lower)
  return list.filter(things, function(thing)
    return list.has(named, thing.name:lower())
  end)
end

-- A vote for a player or a permanent is nearly always a vote against it.
policy("vote", function(game, bot, options)
  local opponent = among(seat.opponents_by_life(bot), options)[1]
  local others = list.filter(game:find {}, function(object)
    return object.controller ~= bot
  end)
  local permanent = targeting.strongest(among(others, options))
  local choice, why = options[game:roll(#options)], "by the dice, as it cannot weigh them"
  if opponent then
    choice, why = opponent.name, "the opponent with the highest life"
  elseif permanent then
    choice, why = permanent.name, "the strongest of its opponents' permanents"
  end
  game:explain(bot, "vote", ("It votes for %s: %s."):format(choice, why))
end)

policy("name", function(game, bot, what)
  if what == "color" then
    game:explain(bot, "names", ("It names %s, the colour that it needs most."):format(naming.colors(bot)[1]))
  else
    local name = naming.creature_types(bot)[1]
    game:explain(bot, "names", ("It names %s, the commonest creature type among its cards."):format(name))
  end
end)

policy("toll", function(game, bot, mana)
  if tolls.is_worth_paying(game, bot, ("{%d}"):format(mana), mana) then
    game:pay(bot, mana)
  end
end)
