-- Words for mechanics that one card gives to others, or asks about.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local say = require "scripts.say"
local word = require "scripts.words.word"

---What cascade does for the spell in a trigger's event (CR 702.85), perhaps only to a card that fits.
---@param only? Filter
---@return Effect
function cascade(only)
  local cheaper = word.with(only, { not_type = "land", mana_value = { most = plus(that_much, -1) } })
  return {
    reveal_until(cheaper, { to = "exile" }),
    if_done(cast_free(those), nil, move(those, "library", { bottom = true })),
  }
end

---The first spell in the library that costs at most so much is cast for nothing, or goes to the hand.
---@param most Number
---@return Effect
function discover(most)
  return {
    reveal_until({ not_type = "land", mana_value = { most = most } }, { to = "exile" }),
    if_done(cast_free(those), nil, move(those, "hand")),
  }
end

---Shows those cards to the table, or only the first so many.
---@type fun(what: Things, most?: integer): Effect
reveal = define.effect "reveal" {
  says = function(what, most)
    return "reveal " .. (most and most .. " of " or "") .. describe.any(what)
  end,
  run = function(scope, what, most)
    local cards = Scope.things(scope, what)
    cards = list.first(cards, most or #cards)
    if #cards > 0 then
      local names = say.all(cards, function(card)
        return card.name
      end)
      scope.game:note(("%s reveals %s."):format(scope.you.name, names))
    end
  end,
  weigh = function() end,
}

---Each of those players puts so many -1/-1 counters on a creature of their own choice.
---@type fun(count: Number, whom?: Things): Effect
blight = define.effect "blight" {
  says = function(count, whom)
    return ("%s blights %s"):format(describe.whom(whom), describe.any(count))
  end,
  run = function(scope, count, whom)
    local game = scope.game
    game:check_boards()
    for _, player in ipairs(Scope.players(scope, whom)) do
      local creatures = linked.wholes(player.creatures)
      local blighted = player.bot and game:pick(player, creatures, "sacrifice")[1]
        or #creatures > 1 and game:ask_target(
          player,
          ("Which creature does %s blight?"):format(player.name),
          creatures
        )
        or creatures[1]
      game:add_counters(blighted --[[@as Object?]], "-1/-1", Scope.count(scope, count))
    end
  end,
  weigh = function(scope, count, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      Ledger.favor(scope, player, #player.creatures > 0 and -0.7 * Scope.count(scope, count) or 0)
    end
  end,
}

---One of them has a keyword that stands for abilities, which no filter sees: `has_ability(that_object, "madness")`.
---@type fun(things: Things, name: string): Condition
has_ability = define.condition "has_ability" {
  says = "$1 has $2",
  run = function(scope, things, name)
    return list.any(Scope.things(scope, things), function(object)
      local script = object.script or {}
      return list.any(script.parts or {}, function(part)
        return part.id == name
      end) or list.any(script.unread or {}, function(line)
        return line:lower():sub(1, #name) == name
      end)
    end)
  end,
}

---One of them was cast in that way, which another card may have offered.
---@type fun(things: Things, way: string): Condition
was_cast_with = define.condition "was_cast_with" {
  says = 'the way that $1 was cast is "$2"',
  run = function(scope, things, way)
    return list.any(linked.wholes(Scope.things(scope, things)), function(card)
      return card.way == way
    end)
  end,
}

local SUSPICION = { "menace", "cant-block" }

---It has menace and can't block from now on.
---@param what Things
---@return Effect
function suspect(what)
  return change({ gain = SUSPICION }, what, "forever")
end

---The creatures that have gained all that a suspect has, by `suspect` or from the table.
suspects = define.things "suspects" {
  is_constant = true,
  says = "each suspect",
  run = function(scope)
    return list.filter(scope.game:find { type = "creature", keyword = "menace" }, function(creature)
      return creature:gained("cant-block")
    end)
  end,
}

---It is a person's turn at a real table, where the game does not see what they do to other people.
is_unwatched_turn = define.condition "is_unwatched_turn" {
  is_constant = true,
  says = "a person may have attacked another",
  run = function(scope)
    local game = scope.game
    return not (game.boards_known or game.active.bot)
      and list.any(game.active.opponents, function(other)
        return not other.bot
      end)
  end,
}

---What the table answers. While the bot only weighs, it is 0.
---@type fun(question: string): Number
asked = define.number "asked" {
  says = "what the table says",
  run = function(scope, question)
    return scope.ledger and 0 or scope.game:ask_number(nil, ("%s: %s"):format(scope.this.label, question))
  end,
}

---Does an effect, which the bot leaves out of its account unless a condition holds.
---@type fun(condition: Condition, effect: Effect): Effect
weighed_if = define.effect "weighed_if" {
  says = "$2",
  run = function(scope, condition, effect)
    return (not scope.ledger or Scope.holds(scope, condition)) and Scope.run(scope, effect)
  end,
}

---Does an effect, which the bot leaves out of its account.
---@type fun(effect: Effect): Effect
unweighed = define.effect "unweighed" {
  says = "$1",
  run = function(scope, effect)
    return scope.ledger ~= nil or Scope.run(scope, effect)
  end,
}
