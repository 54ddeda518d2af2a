-- What cards need to know of people, whose lands and hands the game does not hold.

local facts = {}

---What a play method remembers of a bot that has no draw step.
facts.NO_DRAW_STEP = "no draw step"

---How many lands a player controls. A bot has none.
---@param game Game
---@param player Player
---@return integer
function facts.lands(game, player)
  return game:fact(player, "lands", ("How many lands does %s have?"):format(player.name))
end

---How many of a player's lands are untapped now. Where boards are known, all are.
---@param game Game
---@param player Player
---@return integer
function facts.untapped_lands(game, player)
  if game.boards_known or player.bot then
    return facts.lands(game, player)
  end
  return game:ask_number(player, ("How many untapped lands does %s have?"):format(player.name))
end

---The mana that a player can visibly make: a person's lands or a bot's pool, and their Treasures.
---@param game Game
---@param player Player
---@return integer
function facts.visible_mana(game, player)
  return (player.bot and player.mana or facts.lands(game, player)) + #player.treasures
end

---Whether a player's turns have a draw step. A play method may do away with it.
---@param game Game
---@param player Player
---@return boolean
function facts.has_draw_step(game, player)
  return not game:recall(player, facts.NO_DRAW_STEP)
end

---How many cards a player holds.
---@param game Game
---@param player Player
---@return integer
function facts.hand_size(game, player)
  return game:fact(player, "hand", ("How many cards does %s hold?"):format(player.name))
end

---Whether a player takes what a card offers. Where boards are known, a person does as a bot would, unasked.
---@param game Game
---@param player Player
---@param question string
---@return boolean
function facts.agrees(game, player, question)
  return (game.boards_known and not player.bot) or game:ask_yes_no(player, question)
end

return facts
