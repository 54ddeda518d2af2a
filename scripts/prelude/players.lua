-- Words that concern a player: whoever controls the spell or ability, unless `whom` names another.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

---@class Deed
---@field says fun(count: Number?): string What the player does.
---@field run fun(scope: Scope, player: Player, count: integer)
---@field weigh fun(scope: Scope, player: Player, count: integer)
---@field can? fun(player: Player, count: integer): boolean
---@field moves_cards? boolean `run` leaves a player's cards in `those`.
---@field is_action? boolean `resolve` takes it too.
---@field needs_lands? fun(): boolean

---Defines a word of the form `name(count, whom)`.
---@param name string
---@param deed Deed
---@return function
local function done_by(name, deed)
  ---@param act fun(scope: Scope, player: Player, count: integer)
  ---@return function
  local function for_each_player(act)
    return function(scope, count, whom)
      local amount, players = Scope.count(scope, count), Scope.players(scope, whom)
      local could = not deed.can or (players[1] ~= nil and deed.can(players[1], amount))
      local moved = {}
      for place, player in ipairs(players) do
        scope.done = name == "lose_life" and place == 1 and 0 or scope.done
        act(scope, player, amount)
        moved = deed.moves_cards and list.join(moved, scope.those) or moved
      end
      if deed.moves_cards and not scope.ledger then
        Scope.leave(scope, moved, players)
      end
      return could
    end
  end
  return define.effect(name) {
    hints = deed.is_action and function() end or nil,
    needs_lands = deed.needs_lands,
    says = function(count, whom)
      return describe.whom(whom) .. " " .. deed.says(count)
    end,
    can = deed.can and function(scope, count, whom)
      local player = Scope.players(scope, whom)[1]
      return player and deed.can(player, Scope.count(scope, count))
    end,
    run = for_each_player(deed.run),
    weigh = for_each_player(deed.weigh),
  }
end

---@param verb string
---@param noun string
---@return fun(count: Number?): string
local function so_many(verb, noun)
  return function(count)
    return verb .. " " .. describe.count(count, noun)
  end
end

---@param verb string
---@return fun(count: Number?): string
local function so_much_life(verb)
  return function(count)
    return (type(count) == "table" and "%s life (%s)" or "%s %s life"):format(verb, describe.any(count or 1))
  end
end

---A player draws cards: `draw(1)`, `draw(2, each_player)`.
---@type fun(count?: Number, whom?: Whom|Things): Effect
draw = done_by("draw", {
  is_action = true,
  says = so_many("draws", "card"),
  run = function(scope, player, count)
    scope.game:draw(player, count)
  end,
  weigh = function(scope, player, count)
    local ledger = scope.ledger --[[@as Ledger]]
    if player == ledger.bot then
      ledger.drawn = ledger.drawn + count
      count = math.min(count, player.library_size)
    end
    Ledger.favor(scope, player, count * worth.CARD * (player == ledger.bot and 1 or 0.3))
  end,
})

---A player discards cards: `discard(1, "target")`.
---@type fun(count?: Number, whom?: Whom|Things): Effect
discard = done_by("discard", {
  is_action = true,
  moves_cards = true,
  says = so_many("discards", "card"),
  can = function(player, count)
    return not player.bot or #player.hand >= count
  end,
  run = function(scope, player, count)
    local before = player.hand
    scope.game:discard(player, count)
    scope.those = list.filter(before, function(card)
      return card.zone ~= "hand"
    end)
  end,
  weigh = function(scope, player, count)
    weighing.discard(scope, player, count)
  end,
})

---Its controller discards those cards: `discard_cards(some(2, cards_in "hand", true))`.
---@type fun(what: Things): Effect
discard_cards = define.effect "discard_cards" {
  says = "discard $1",
  can = function(scope, what)
    return weighing.has_enough(scope, what)
  end,
  run = function(scope, what)
    scope.those = Scope.affected(scope, what, "discard")
    scope.game:move(scope.those, "graveyard", { cause = "discard" })
    return #scope.those > 0
  end,
  weigh = function(scope, what)
    scope.those = Scope.affected(scope, what, "discard")
    for _, card in ipairs(scope.those) do
      Ledger.credit(scope, -worth.card(scope.game, card))
    end
    return #scope.those > 0
  end,
}

---A player discards their whole hand.
---@type fun(whom?: Things): Effect
discard_hand = define.effect "discard_hand" {
  says = function(whom)
    return describe.whom(whom) .. " discards every card in hand"
  end,
  run = function(scope, whom)
    local players, discarded = Scope.players(scope, whom), {}
    for _, player in ipairs(players) do
      if player.bot then
        discarded = list.join(discarded, player.hand)
        scope.game:move(player.hand, "graveyard", { cause = "discard" })
      else
        scope.game:instruct(player.name .. " discards their hand.")
        scope.game:discarded(player)
      end
    end
    Scope.leave(scope, discarded, players)
  end,
  weigh = function(scope, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      weighing.discard(scope, player, player.bot and #player.hand or 2)
    end
  end,
}

---A player mills cards.
---@type fun(count?: Number, whom?: Things): Effect
mill = done_by("mill", {
  moves_cards = true,
  says = so_many("mills", "card"),
  run = function(scope, player, count)
    local top = list.first(player.library, count)
    scope.game:mill(player, count)
    scope.those = list.filter(top, function(card)
      return card.zone ~= "library"
    end)
  end,
  weigh = function(scope, player, count)
    -- A full graveyard serves the decks that mill themselves, while the library lasts.
    local is_own = player == scope.ledger.bot
    Ledger.favor(scope, player, count * (is_own and player.library_size > count + 20 and 0.05 or -0.1))
    scope.those = {}
  end,
})

---A player gains life.
---@type fun(amount: Number, whom?: Things): Effect
gain_life = done_by("gain_life", {
  says = so_much_life("gains"),
  run = function(scope, player, amount)
    scope.game:gain_life(player, amount)
  end,
  weigh = function(scope, player, amount)
    scope.ledger.life = scope.ledger.life - (player == scope.ledger.bot and amount or 0)
    Ledger.favor(scope, player, amount * (player.life > 15 and 0.15 or 0.4))
  end,
})

---A player loses life.
---@type fun(amount: Number, whom?: Things): Effect
lose_life = done_by("lose_life", {
  says = so_much_life("loses"),
  can = function(player, amount)
    return player.life >= amount
  end,
  run = function(scope, player, amount)
    local before = player.life
    scope.game:lose_life(player, amount)
    scope.done = scope.done + before - player.life
  end,
  weigh = function(scope, player, amount)
    Ledger.hurt(scope, player, amount)
    scope.done = scope.done + amount
  end,
})

---A player gets poison counters.
---@type fun(count: Number, whom?: Things): Effect
poison = done_by("poison", {
  says = so_many("gets", "poison counter"),
  run = function(scope, player, count)
    scope.game:add_poison(player, count)
  end,
  weigh = function(scope, player, count)
    Ledger.favor(scope, player, -count)
  end,
})

---A player may play more lands this turn.
---@type fun(count?: Number, whom?: Things): Effect
allow_lands = done_by("allow_lands", {
  says = so_many("may play, this turn,", "more land"),
  needs_lands = function()
    return true
  end,
  run = function(scope, player, count)
    scope.game:allow_lands(player, count)
  end,
  weigh = function(scope, player, count)
    local spare = #player:cards("hand", { type = "land" }) - player.land_drops
    Ledger.favor(scope, player, math.max(0, math.min(count, spare)) * 2)
  end,
})

---A player pays mana, once unless a count is given. It serves as the first step of `may`.
---@type fun(cost: string|Number, whom?: Things, count?: Number): Effect
pay = define.effect "pay" {
  says = function(cost, whom, count)
    local each = count and " for " .. describe.any(count) or ""
    return ("%s pays %s mana%s"):format(describe.whom(whom), describe.any(cost), each)
  end,
  can = function(scope, cost, whom, count)
    local player = Scope.players(scope, whom)[1]
    return player and player:can_pay(Scope.cost(scope, cost, count))
  end,
  run = function(scope, cost, whom, count)
    local player = Scope.players(scope, whom)[1]
    return player ~= nil and scope.game:pay(player, Scope.cost(scope, cost, count))
  end,
  weigh = function(scope, ...)
    Ledger.credit(scope, -0.05)
    return Scope.can(scope, pay(...))
  end,
}

---The bot puts all that it has into X, and a person says how much.
---@param scope Scope
---@param rest string
---@param most Number?
---@return integer
local function x_to_pay(scope, rest, most)
  local player = scope.you
  local limit = most and Scope.count(scope, most)
  if not player.bot then
    return scope.ledger and 1 or scope.game:ask_number(player, "What is X?", 0, limit)
  end
  local x = math.min(limit or player.funds, player.funds)
  while x > 0 and not player:can_pay(("{%d}%s"):format(x, rest)) do
    x = x - 1
  end
  return x
end

---Its controller pays X and some more mana, with X as high as `most` if that is given.
---@type fun(rest: string, most?: Number): Effect
pay_x = define.effect "pay_x" {
  says = function(rest, most)
    return ("its controller pays {X}%s%s"):format(
      rest,
      most and ", with X at most " .. describe.any(most) or ""
    )
  end,
  can = function(scope, rest, most)
    return not scope.you.bot or x_to_pay(scope, rest, most) > 0
  end,
  run = function(scope, rest, most)
    scope.x = x_to_pay(scope, rest, most)
    return Scope.run(scope, pay(("{%d}%s"):format(scope.x, rest)))
  end,
}

---@class TokenHow
---@field tapped? boolean They enter tapped.
---@field attacking? boolean|Things They enter attacking, perhaps that player.
---@field blocking? Things They enter blocking that attacker.
---@field counters? table<string, integer> They enter with so many counters of each kind.
---@field except? CopyExcept How copies differ from what they copy.

---@param model string|TokenFacts|Things
---@return string
local function token_in_words(model)
  if type(model) == "string" or word.is(model) then
    return type(model) == "string" and model .. " token" or "token"
  end
  local more = model.keywords and " (" .. describe.keywords(model.keywords) .. ")" or ""
  local size = type(model.pt) == "table"
      and table.concat(list.map(model.pt --[[@as table]], describe.any), "/")
    or model.pt
  return (size and size .. " " or "") .. model.name .. more .. " token"
end

---No token copies an instant or a sorcery (CR 111.5).
---@param scope Scope
---@param things Things
---@return Object[]
local function models_among(scope, things)
  return list.filter(linked.wholes(Scope.affected(scope, things)), function(object)
    return not (object:is("instant") or object:is("sorcery"))
  end)
end

---A player gets tokens: one that was declared with `token`, one that is described, or copies of some things.
---`create("Treasure")`, `create({ name = "Bat", type = "Creature - Bat", pt = "1/1" }, 2)`, `create(itself)`.
---@type fun(name: TokenName|string|TokenFacts|Things, count?: Number, whom?: Whom|Things, how?: TokenHow): Effect
create = define.effect "create" {
  hints = function() end,
  says = function(model, count, whom, how)
    local copying = word.is(model) and " copying " .. describe.any(model) or ""
    local tapped = how and how.tapped and ", tapped" or ""
    return ("%s gets %s%s%s%s"):format(
      describe.whom(whom),
      describe.count(count, token_in_words(model)),
      copying,
      tapped,
      how and how.blocking and ", blocking " .. describe.any(how.blocking) or ""
    )
  end,
  run = function(scope, model, count, whom, how)
    how = how or {}
    local amount, made = Scope.count(scope, count), {}
    local entry = {
      tapped = how.tapped,
      counters = how.counters,
      attacking = how.attacking and weighing.defender(scope, how.attacking) or nil,
      blocking = how.blocking and Scope.things(scope, how.blocking)[1],
    }
    local models = word.is(model) and models_among(scope, model) or { weighing.token(scope, model) }
    for _, player in ipairs(Scope.players(scope, whom)) do
      for _, one in ipairs(models) do
        made = list.join(made, scope.game:create(player, one, amount, entry, how.except))
      end
    end
    scope.those = made
  end,
  weigh = function(scope, model, count, whom, how)
    local each = word.is(model)
        and list.sum(models_among(scope, model), function(original)
          local is_doomed = original:is("legendary")
            and original.controller == scope.you
            and not (how and how.except)
          return is_doomed and 0 or worth.permanent(scope.game, original)
        end)
      or worth.token(weighing.token(scope, model))
    for _, player in ipairs(Scope.players(scope, whom)) do
      -- A token that makes up for a removal does not weigh as much as the bot's own.
      Ledger.favor(
        scope,
        player,
        each * Scope.count(scope, count) * (player == scope.ledger.bot and 1 or 0.4)
      )
    end
    scope.those = {}
  end,
}
