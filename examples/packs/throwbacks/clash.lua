-- Clash (CR 701.30): two players show their top cards, and the dearer card wins.

local list = require "scripts.list"

---What an empty library shows. Any card beats it.
local NOTHING = -1

---A bot keeps a spell on top, and buries a land once it has enough.
---@param game Game
---@param bot Player
---@return integer mana_value
local function show_own(game, bot)
  local top = bot.top_card
  if not top then
    return NOTHING
  end
  local is_buried = top:is("land") and game:count { type = "land", controller = bot } >= 6
  game:note(
    ("%s shows %s, and puts it on %s."):format(bot.name, top.name, is_buried and "the bottom" or "top")
  )
  if is_buried then
    game:move(top, "library", { bottom = true, quiet = true })
  end
  return top.mana_value
end

---@param game Game
---@param player Player
---@return integer mana_value
local function show(game, player)
  if player.bot then
    return show_own(game, player)
  end
  local question =
    "%s clashes: show your top card, and put it on the top or the bottom. What is its mana value?"
  return game:ask_number(player, question:format(player.name))
end

-- No built-in word does this, so the pack makes its own.
local clash = word "clash" {
  says = "clash with an opponent",
  run = function(game, this, you)
    local foe = you.bot and list.least(you.opponents, "life")[1]
      or game:ask_target(you, ("With whom does %s clash?"):format(you.name), you.opponents)
    game:remember(this, "won its clash", foe ~= nil and show(game, you) > show(game, foe --[[@as Player]]))
  end,
  -- The bot weighs a clash as it does a look at its top card.
  like = function()
    return scry(1)
  end,
}

local has_won = word "has_won" {
  kind = "condition",
  says = "its controller won the clash",
  run = function(game, this, you)
    local won = game:recall(this, "won its clash")
    -- The next time, the clash may be declined.
    game:remember(this, "won its clash", nil)
    -- People carry out their own permanents' triggers, so the game may not have seen it.
    if won == nil and not you.bot then
      return game:ask_yes_no(you, ("Did %s win the clash?"):format(you.name))
    end
    return won
  end,
  -- The bot does not count on winning.
  like = function()
    return at_least(0, 1)
  end,
}

phrase "clash with an opponent" { effect = clash() }
phrase "you win" { condition = has_won() }
