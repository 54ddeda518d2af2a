-- Words for `resolve` that concern a player: the card's controller, unless `whom` names another.

local SUBJECTS = {
  controller = "Its controller",
  activator = "Whoever pays",
  ["that player"] = "That player",
  target = "Any one player",
}

---@param whom Whom?
---@param predicate string What they do, in words.
---@param act fun(game: Game, player: Player)
---@return Action
local function done_by(whom, predicate, act)
  whom = whom or "controller"
  if not SUBJECTS[whom] then
    error('the player must be "controller", "activator", "that player" or "target"', 3)
  end
  return {
    text = ("%s %s."):format(SUBJECTS[whom], predicate),
    run = function(game, this, event)
      if whom == "target" then
        for _, player in ipairs(event.targets or {}) do
          act(game, player --[[@as Player]])
        end
      else
        act(game, whom == "controller" and this.controller or event.player)
      end
    end,
  }
end

---@param count integer?
---@return string
local function cards(count)
  return (count or 1) == 1 and "a card" or ("%d cards"):format(count)
end

---A player draws cards: `draw(1)`, `draw(2, "activator")`.
---@param count? integer One unless given.
---@param whom? Whom
---@return Action
function draw(count, whom)
  return done_by(whom, "draws " .. cards(count), function(game, player)
    game:draw(player, count)
  end)
end

---A player discards cards: `discard(1, "target")`.
---@param count? integer One unless given.
---@param whom? Whom
---@return Action
function discard(count, whom)
  return done_by(whom, "discards " .. cards(count), function(game, player)
    game:discard(player, count)
  end)
end

---A player gets tokens that were declared with `token`: `create("Treasure")`, `create("Zombie", 2, "activator")`.
---@param name string
---@param count? integer One unless given.
---@param whom? Whom
---@return Action
function create(name, count, whom)
  -- Not at the top of the file, since other scripts may run only once the prelude has.
  local say = require "scripts.say"
  count = count or 1
  return done_by(whom, "gets " .. say.count(count, ("%s token"):format(name)), function(game, player)
    game:create(player, name, count)
  end)
end
