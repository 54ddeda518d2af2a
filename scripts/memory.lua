-- Marks and tallies on an object or a player, which lapse when the turn ends.

local memory = {}

---Notes that something has happened in this turn.
---@param game Game
---@param subject Target
---@param what string
function memory.mark(game, subject, what)
  game:remember(subject, what .. " in turn", game.turn)
end

---The `game.turn` in which it last happened; 0 if it never has.
---@param game Game
---@param subject Target
---@param what string
---@return integer
function memory.last_marked(game, subject, what)
  return game:recall(subject, what .. " in turn") or 0
end

---Whether it has happened in this turn.
---@param game Game
---@param subject Target
---@param what string
---@return boolean
function memory.is_marked(game, subject, what)
  return game:recall(subject, what .. " in turn") == game.turn
end

---Marks it, and says whether this is the first time in the turn.
---@param game Game
---@param subject Target
---@param what string
---@return boolean
function memory.first_time(game, subject, what)
  local is_first = not memory.is_marked(game, subject, what)
  if is_first then
    memory.mark(game, subject, what)
  end
  return is_first
end

---The sum of what `add` has added in this turn.
---@param game Game
---@param subject Target
---@param what string
---@return integer
function memory.tally(game, subject, what)
  return memory.is_marked(game, subject, what) and game:recall(subject, what) or 0
end

---@param game Game
---@param subject Target
---@param what string
---@param amount integer
function memory.add(game, subject, what, amount)
  game:remember(subject, what, memory.tally(game, subject, what) + amount)
  memory.mark(game, subject, what)
end

return memory
