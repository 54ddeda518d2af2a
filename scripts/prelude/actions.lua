-- Words for `resolve`. Each acts on the ability's targets if it has any, and otherwise on the card itself.
-- Each also describes itself, for the card's text and for the bot's judgement.

---@param this Object
---@param event GameEvent
---@return any
local function affected(this, event)
  return event.targets or this
end

---@param keywords string|string[]
---@return string
local function in_words(keywords)
  local listed = type(keywords) == "table" and keywords or { keywords }
  return (table.concat(listed, " and "):gsub("%-", " "))
end

---It gets +power/+toughness until end of turn.
---@param power integer
---@param toughness integer
---@return Action
function pump(power, toughness)
  local change = { power = power, toughness = toughness }
  return {
    text = ("%+d/%+d for the turn."):format(power, toughness),
    hints = { resizes = true, power = power, toughness = toughness },
    run = function(game, this, event)
      game:modify(affected(this, event), change)
    end,
  }
end

---It gains keywords until end of turn.
---@param keywords string|string[]
---@return Action
function gains(keywords)
  return {
    text = ("Has %s for the turn."):format(in_words(keywords)),
    hints = { gain = keywords },
    run = function(game, this, event)
      game:modify(affected(this, event), { gain = keywords })
    end,
  }
end

---It loses keywords until end of turn.
---@param keywords string|string[]
---@return Action
function loses(keywords)
  return {
    text = ("No %s for the turn."):format(in_words(keywords)),
    hints = { lose = keywords },
    run = function(game, this, event)
      game:modify(affected(this, event), { lose = keywords })
    end,
  }
end

---Puts a counter on it.
---@param kind string
---@return Action
function add_counter(kind)
  local grows = kind == "+1/+1" or nil
  return {
    text = ("Add a %s counter."):format(kind),
    hints = { adds_counter = true, resizes = grows, power = grows and 1, toughness = grows and 1 },
    run = function(game, this, event)
      game:add_counters(affected(this, event), kind)
    end,
  }
end

---Takes a counter off it.
---@param kind string
---@return Action
function remove_counter(kind)
  return {
    text = ("Take off one %s counter."):format(kind),
    run = function(game, this, event)
      game:add_counters(affected(this, event), kind, -1)
    end,
  }
end

---Destroys it.
---@return Action
function destroy()
  return {
    text = "Destroy it.",
    hints = { verb = "Destroy", destroys = true },
    run = function(game, this, event)
      game:destroy(affected(this, event))
    end,
  }
end

---Exiles it.
---@return Action
function exile()
  return {
    text = "Exile it.",
    hints = { verb = "Exile" },
    run = function(game, this, event)
      game:exile(affected(this, event))
    end,
  }
end

---Taps it.
---@return Action
function tap()
  return {
    text = "Tap it.",
    hints = { verb = "Tap" },
    run = function(game, this, event)
      game:tap(affected(this, event))
    end,
  }
end

---Returns it to its owner's hand.
---@return Action
function bounce()
  return {
    text = "It goes back to its owner's hand.",
    hints = { verb = "Return to hand" },
    run = function(game, this, event)
      game:move(affected(this, event), "hand")
    end,
  }
end

---The card deals damage to it.
---@param amount integer
---@return Action
function damage(amount)
  return {
    text = ("It deals %d damage."):format(amount),
    run = function(game, this, event)
      game:damage(this, affected(this, event), amount)
    end,
  }
end

---The card deals damage to every player, and to every permanent that fits. It has no targets.
---@param amount integer
---@param filter Filter
---@return Action
function damage_all(amount, filter)
  return {
    text = ("%d damage all round."):format(amount),
    hints = { damages_all = amount, victims = filter },
    run = function(game, this)
      game:check_boards()
      game:damage(this, game:find(filter), amount)
      game:damage(this, game.players, amount)
    end,
  }
end

---Attaches the card to its target, as an Aura does when it resolves.
---@return Action
function attach()
  return {
    text = "It is attached to its target.",
    run = function(game, this, event)
      game:attach(this, event.target --[[@as Object]])
    end,
  }
end
