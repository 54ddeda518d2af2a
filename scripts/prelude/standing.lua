-- Words for what players have besides life and cards: counters, emblems, the crown, turns and protection.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local list = require "scripts.list"
local seat = require "scripts.seat"
local word = require "scripts.words.word"

local BLESSING, CHOSEN = "city's blessing", "chosen player"
---The permanents that it takes to ascend (CR 702.131).
local CITY = 10
---What one counter is worth to the player who has it.
local COUNTERS = { energy = 0.4, experience = 1, rad = -0.3 }

---Defines a word that does one thing to each player that its last argument names.
---@param name string
---@param deed { takes: integer, says: (fun(...: any): string), run: function, worth: function }
---@return function
local function granting(name, deed)
  local whom = deed.takes + 1
  return define.effect(name) {
    says = function(...)
      return describe.whom((select(whom, ...))) .. " " .. deed.says(...)
    end,
    run = function(scope, ...)
      for _, player in ipairs(Scope.players(scope, (select(whom, ...)))) do
        deed.run(scope, player, ...)
      end
    end,
    weigh = function(scope, ...)
      for _, player in ipairs(Scope.players(scope, (select(whom, ...)))) do
        Ledger.favor(scope, player, deed.worth(scope, player, ...))
      end
    end,
  }
end

---@param text string
---@return fun(): string
local function saying(text)
  return function()
    return text
  end
end

---A player gets counters other than poison: `gain_counters("energy", 2)`.
---@type fun(kind: string, count: Number, whom?: Things): Effect
gain_counters = granting("gain_counters", {
  takes = 2,
  says = function(kind, count)
    return "gets " .. describe.count(count, kind .. " counter")
  end,
  run = function(scope, player, kind, count)
    scope.game:add_player_counters(player, kind, Scope.count(scope, count))
  end,
  worth = function(scope, _, kind, count)
    return (COUNTERS[kind] or 0.4) * Scope.count(scope, count)
  end,
})

---Its controller pays counters, such as energy. It serves as the first step of `may`.
---@type fun(kind: string, count: Number): Effect
spend = define.effect "spend" {
  says = function(kind, count)
    return "its controller pays " .. describe.count(count, kind .. " counter")
  end,
  can = function(scope, kind, count)
    return scope.you:counters(kind) >= Scope.count(scope, count)
  end,
  run = function(scope, kind, count)
    local has_enough = Scope.can(scope, spend(kind, count))
    scope.game:add_player_counters(scope.you, kind, has_enough and -Scope.count(scope, count) or 0)
    return has_enough
  end,
  weigh = function(scope, kind, count)
    Ledger.credit(scope, -0.1 * Scope.count(scope, count))
    return Scope.can(scope, spend(kind, count))
  end,
}

---A player gets an emblem with the abilities that the reader finds in this text.
---@type fun(rules: string, whom?: Things): Effect
emblem = define.effect "emblem" {
  says = function(rules, whom)
    return ('%s gets an emblem: "%s"'):format(describe.whom(whom), rules)
  end,
  run = function(scope, rules, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      scope.game:add_emblem(player, rules)
    end
  end,
  -- A card gives others only the emblems that hurt them.
  weigh = function(scope, _, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      local is_a_gift = whom == nil
      Ledger.favor(scope, player, is_a_gift and 12 or -12)
    end
  end,
}

---A player becomes the monarch.
---@type fun(whom?: Things): Effect
crown = granting("crown", {
  takes = 0,
  says = saying "becomes the monarch",
  run = function(scope, player)
    scope.game:crown(player)
  end,
  worth = function(scope, player)
    return scope.game.monarch == player and 0 or 3
  end,
})

---A player takes an extra turn after this one.
---@type fun(whom?: Things): Effect
extra_turn = granting("extra_turn", {
  takes = 0,
  says = saying "takes an extra turn",
  run = function(scope, player)
    scope.game:add_turn(player)
  end,
  worth = function(_, player)
    return 6 + 0.3 * list.sum(player.creatures, "visible_power")
  end,
})

---A player skips their next turn.
---@type fun(whom?: Things): Effect
skip_turn = granting("skip_turn", {
  takes = 0,
  says = saying "skips their next turn",
  run = function(scope, player)
    scope.game:skip_turn(player)
  end,
  worth = function()
    return -8
  end,
})

---A player loses the game.
---@type fun(whom?: Things): Effect
lose_game = granting("lose_game", {
  takes = 0,
  says = saying "loses the game",
  run = function(scope, player)
    scope.game:lose(player)
  end,
  worth = function(scope, player)
    local stake = player == scope.ledger.bot and #player.opponents + 1 or 1
    return player:has("cant-lose") and 0 or -Ledger.WIN * stake
  end,
})

---Its controller wins the game, unless an opponent can't lose.
---@type fun(): Effect
win_game = define.effect "win_game" {
  says = "its controller wins the game",
  run = function(scope)
    local is_barred = list.any(scope.you.opponents, function(opponent)
      return opponent:has("cant-lose")
    end)
    return not is_barred
      and Scope.run(
        scope,
        lose_game(function()
          return scope.you.opponents
        end)
      )
  end,
}

---A player gains or loses what it takes to have this much life (CR 119.5).
---@type fun(amount: Number, whom?: Things): Effect
set_life = define.effect "set_life" {
  says = function(amount, whom)
    return ("the life of %s becomes %s"):format(describe.whom(whom), describe.any(amount))
  end,
  run = function(scope, amount, whom)
    local life = Scope.number(scope, amount)
    for _, player in ipairs(Scope.players(scope, whom)) do
      local step = life > player.life and gain_life or lose_life
      Scope.run(word.with(scope, { current = player }), step(math.abs(life - player.life), current))
    end
  end,
}

---A player has keywords or an attack tax for a while: `guard({ gain = "hexproof" })`.
---@type fun(what: Guard, lasts?: Lasts, whom?: Things): Effect
guard = granting("guard", {
  takes = 2,
  says = function(what, lasts)
    local gift = what.gain and describe.keywords(what.gain) or "an attack tax of " .. what.attack_tax
    return ("has %s until %s"):format(gift, lasts or "end of turn")
  end,
  run = function(scope, player, what, lasts)
    scope.game:guard(player, what, Scope.duration(scope, lasts))
  end,
  worth = function(_, player, _, lasts)
    local threat = list.sum(player.opponents, function(opponent)
      return list.sum(opponent.creatures, "visible_power")
    end)
    return lasts == "next turn" and 2 * threat >= player.life and 3 or 0
  end,
})

---Attaches the card to a player, as a Curse is when it resolves.
---@type fun(whom: Things): Effect
enchant = granting("enchant", {
  takes = 0,
  says = saying "is enchanted by it",
  run = function(scope, player)
    scope.game:attach(scope.this, player)
  end,
  worth = function(scope, player)
    return scope.this.enchants == player and 0 or -2
  end,
})

---Its controller gets the city's blessing, for good, if they control ten permanents.
---@type fun(): Effect
ascend = define.effect "ascend" {
  says = "ascend",
  run = function(scope)
    local game, player = scope.game, scope.you
    if not game:recall(player, BLESSING) and game:count { controller = player } >= CITY then
      game:remember(player, BLESSING, true)
      game:note(player.name .. " gets the city's blessing.")
    end
  end,
  weigh = function() end,
}

---Its controller has the city's blessing.
is_blessed = define.condition "is_blessed" {
  is_constant = true,
  says = "its controller has the city's blessing",
  run = function(scope)
    return scope.game:recall(scope.you, BLESSING) == true
  end,
}

---@param scope Scope
---@param options Player[]
---@param is_a_gift boolean?
---@return Player?
local function bots_choice(scope, options, is_a_gift)
  local opponents = list.filter(seat.opponents_by_life(scope.you), function(opponent)
    return list.has(options, opponent)
  end)
  return opponents[is_a_gift and #opponents or 1] or options[1]
end

---Chooses one of some players, who is then the `chosen_player`. The bot takes the opponent with the most life or,
---for a "gift", with the least.
---@type fun(among: Things, how?: "random"|"gift"): Effect
choose_player = define.effect "choose_player" {
  says = function(among, how)
    return ("choose one of %s%s"):format(describe.any(among), how == "random" and " at random" or "")
  end,
  run = function(scope, among, how)
    local game, options = scope.game, Scope.players(scope, among)
    local player = how == "random" and options[game:roll(#options)]
      or scope.you.bot and bots_choice(scope, options, how == "gift")
      or game:ask_target(scope.you, "Which player is chosen?", options) --[[@as Player?]]
    if player then
      game:remember(scope.this.original or scope.this, CHOSEN, player.id)
      game:note(("%s: the choice is %s."):format(scope.this.label, player.name))
    end
    scope.chosen_player = player
  end,
  weigh = function(scope, among, how)
    scope.chosen_player = bots_choice(scope, Scope.players(scope, among), how == "gift")
  end,
}

---@param name string
---@param says string
---@param find fun(scope: Scope): Player?
---@return Things
local function one_player(name, says, find)
  return define.things(name) {
    is_constant = true,
    says = says,
    run = function(scope)
      return { (find(scope)) }
    end,
  }
end

---The player of the card's last `choose_player`.
chosen_player = one_player("chosen_player", "the chosen player", function(scope)
  local id = scope.game:recall(scope.this.original or scope.this, CHOSEN)
  return scope.chosen_player
    or list.find(scope.game.players, function(player)
      return player.id == id
    end)
end)

---The player that the card is attached to.
enchanted_player = one_player("enchanted_player", "the enchanted player", function(scope)
  return scope.this.enchants
end)

---The monarch, if there is one.
monarch = one_player("monarch", "the monarch", function(scope)
  return scope.game.monarch
end)

---The player whose turn it is.
active_player = one_player("active_player", "the player whose turn it is", function(scope)
  return scope.game.active
end)

---Those of some things for which a condition holds, with each as `current`.
---@type fun(things: Things, condition: Condition): Things
those_where = define.things "those_where" {
  says = "each of $1 where $2",
  run = function(scope, things, condition)
    return list.filter(Scope.things(scope, things), function(thing)
      return Scope.holds(word.with(scope, { current = thing, purpose = false }), condition)
    end)
  end,
}

---The counters of a kind that some players have in all: its controller unless given.
---@type fun(kind: string, players?: Things): Number
counters_of = define.number "counters_of" {
  says = function(kind, players)
    return ("the %s counters of %s"):format(kind, describe.whom(players))
  end,
  run = function(scope, kind, players)
    return list.sum(Scope.players(scope, players), function(player)
      return kind == "poison" and player.poison or player:counters(kind)
    end)
  end,
}
