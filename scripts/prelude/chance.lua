-- Words for dice, coins and what is left to chance. The bot weighs each by its middle outcome.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"

---@param game Game
---@param options Object[]
---@param count integer
---@return Object[]
local function drawn_by_lot(game, options, count)
  local left, drawn = list.copy(options), {}
  while #drawn < count and #left > 0 do
    drawn[#drawn + 1] = table.remove(left, game:roll(#left))
  end
  return drawn
end

---Rolls a die, whose result is then `rolled`. A coin is a die of two sides, on which 2 wins.
---@type fun(sides: integer, bonus?: Number): Effect
roll = define.effect "roll" {
  says = function(sides, bonus)
    return sides == 2 and "flip a coin, for 2 if it wins"
      or ("roll a d%d%s"):format(sides, bonus and " and add " .. describe.any(bonus) or "")
  end,
  run = function(scope, sides, bonus)
    local result = scope.game:roll(sides)
    scope.rolled = result + Scope.number(scope, bonus, 0)
    local outcome = sides > 2 and ("rolls %d on a d%d"):format(result, sides)
      or result == 2 and "wins the flip"
      or "loses the flip"
    scope.game:note(("%s %s."):format(scope.you.name, outcome))
    scope.game:does(scope.this, sides == 2 and "flip" or "roll", result)
  end,
  weigh = function(scope, sides, bonus)
    scope.rolled = math.ceil((sides + 1) / 2) + Scope.number(scope, bonus, 0)
  end,
}

---The result of the last roll.
rolled = define.number "rolled" {
  is_constant = true,
  says = "the result",
  run = function(scope)
    return scope.rolled or 0
  end,
}

---Some of those things, by chance.
---@type fun(count: Number, among: Things): Things
at_random = define.things "at_random" {
  says = "$1 at random among $2",
  run = function(scope, count, among)
    local options, most = linked.wholes(Scope.things(scope, among)), Scope.count(scope, count)
    local is_for_real = scope.purpose and not scope.ledger
    scope.those = is_for_real and drawn_by_lot(scope.game, options, most) or list.first(options, most)
    return scope.those
  end,
}

---A player discards cards by chance.
---@type fun(count: Number, whom?: Things): Effect
discard_at_random = define.effect "discard_at_random" {
  says = function(count, whom)
    return ("%s discards %s at random"):format(describe.whom(whom), describe.count(count, "card"))
  end,
  run = function(scope, count, whom)
    local game, amount = scope.game, Scope.count(scope, count)
    local players, discarded = Scope.players(scope, whom), {}
    for _, player in ipairs(players) do
      local cards = player.bot and drawn_by_lot(game, player.hand, amount) or {}
      discarded = list.join(discarded, cards)
      game:move(cards, "graveyard", { cause = "discard" })
      if not player.bot then
        game:instruct(("%s discards %s at random."):format(player.name, describe.count(amount, "card")))
        game:discarded(player, amount)
      end
    end
    Scope.leave(scope, discarded, players)
  end,
  weigh = function(scope, count, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      weighing.discard(scope, player, Scope.count(scope, count))
    end
  end,
}

---Does one of some effects, by chance. No die is rolled, and a target in one goes inside `reflexive`.
---@type fun(effects: Effect[]): Effect
one_at_random = define.effect "one_at_random" {
  says = function(effects)
    return "by chance, either " .. table.concat(list.map(effects, describe.any), ", or ")
  end,
  run = function(scope, effects)
    return Scope.run(scope, effects[scope.game:roll(#effects)])
  end,
  weigh = function(scope, effects)
    for _, effect in ipairs(effects) do
      Ledger.credit(scope, Ledger.of(scope, effect, scope.ledger.bot).total / #effects)
    end
  end,
}
