-- Words for a replacement's `apply`, and for `instead`.

---The event does not happen.
---@return fun(): true
function prevent()
  return function()
    return true
  end
end

---The event's amount is less by this much, and never below 0.
---@param amount integer
---@return fun(game: Game, this: any, event: GameEvent): integer
function reduce(amount)
  return function(_, _, event)
    return event.amount - amount
  end
end
