-- Words for keyword actions (CR 701), and for all of a permanent's counters at once.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local scrying = require "scripts.judgement.scrying"
local weighing = require "scripts.judgement.weighing"

---@param game Game
---@param explorer Object
---@return boolean is_a_land
local function explore_for_a_bot(game, explorer)
  local bot = explorer.controller
  local card = bot.top_card
  game:note(("%s explores, and finds %s."):format(explorer.label, card and card.name or "nothing"))
  if card and card:is("land") then
    game:move(card, "hand")
    return true
  end
  game:move(scrying.unwanted(game, bot, { card }), "graveyard")
  return false
end

---It explores: a land on top goes to hand, and anything else gives it a counter.
---@type fun(what?: Things): Effect
explore = define.effect "explore" {
  says = "$1 explores",
  run = function(scope, what)
    local game = scope.game
    for _, explorer in ipairs(linked.wholes(Scope.affected(scope, what))) do
      local player = explorer.controller
      local finds_a_land = player.bot and explore_for_a_bot(game, explorer)
        or not player.bot
          and game:ask_yes_no(player, ("%s explores. Is the card a land?"):format(explorer.label))
      game:add_counters(explorer, "+1/+1", finds_a_land and 0 or 1)
      game:does(explorer, "explores", finds_a_land and 1 or 0)
    end
  end,
  weigh = function(scope, what)
    for _, explorer in ipairs(linked.wholes(Scope.affected(scope, what))) do
      Ledger.favor(scope, explorer, 1)
    end
  end,
}

---It connives: its controller draws and discards, and it gets a counter for each nonland card that goes.
---@type fun(what?: Things, count?: Number): Effect
connive = define.effect "connive" {
  says = function(what, count)
    return describe.any(what) .. " connives" .. (count and " " .. describe.any(count) or "")
  end,
  run = function(scope, what, count)
    local game, amount = scope.game, Scope.count(scope, count)
    for _, conniver in ipairs(linked.wholes(Scope.affected(scope, what))) do
      local player = conniver.controller
      game:draw(player, amount)
      local held = player.hand
      game:discard(player, amount)
      local spells = not player.bot
          and game:ask_number(player, "How many nonland cards were discarded?", 0, amount)
        or #list.filter(held, function(card)
          return card.zone ~= "hand" and not card:is("land")
        end)
      game:add_counters(conniver, "+1/+1", spells)
      game:does(conniver, "connives")
    end
  end,
  weigh = function(scope, what, count)
    for _, conniver in ipairs(linked.wholes(Scope.affected(scope, what))) do
      Ledger.favor(scope, conniver, 0.8 * Scope.count(scope, count))
    end
  end,
}

---Each player shows their top card. `rolled` is then how many of those are not lands.
---@type fun(): Effect
reveal_tops = define.effect "reveal_tops" {
  says = "each player reveals their top card, for a result of how many are not lands",
  run = function(scope)
    local people = list.filter(scope.game.players, function(player)
      return not player.bot
    end)
    local question = "People reveal their top cards. How many of those are not lands?"
    scope.rolled = #people > 0 and scope.game:ask_number(nil, question, 0, #people) or 0
    for _, player in ipairs(scope.game.players) do
      local card = player.bot and player.top_card
      scope.game:note(card and ("%s reveals %s."):format(player.name, card.name) or nil)
      scope.rolled = scope.rolled + (card and not card:is("land") and 1 or 0)
    end
  end,
  weigh = function(scope)
    scope.rolled = math.ceil(#scope.game.players / 2)
  end,
}

---Defines a word that works on each kind of counter that some objects have.
---@param name string
---@param says string
---@param changes fun(object: Object, other: Object?): Object[], Object[] Which lose that many, and which get them.
---@return function
local function for_each_kind(name, says, changes)
  ---@param add fun(scope: Scope, objects: Object[], kind: string, count: integer)
  ---@param add_to_player fun(scope: Scope, player: Player, kind: string, count: integer)
  ---@return function
  local function with(add, add_to_player)
    ---@param scope Scope
    ---@param thing any An object, a player or nothing.
    ---@param kind string
    ---@param count integer
    local function give(scope, thing, kind, count)
      if thing and thing.is_player then
        add_to_player(scope, thing, kind, count)
      elseif thing then
        add(scope, { thing }, kind, count)
      end
    end
    return function(scope, what, to)
      local other = to and Scope.affected(scope, to)[1]
      for _, object in ipairs(linked.wholes(Scope.affected(scope, what))) do
        local losers, gainers = changes(object, other)
        local poison = object.is_player and object.poison or 0
        for _, kind in ipairs(list.join(object.counter_kinds, { poison > 0 and "poison" or nil })) do
          local count = kind == "poison" and poison > 0 and poison or object:counters(kind)
          give(scope, losers[1], kind, -count)
          give(scope, gainers[1], kind, count)
        end
      end
    end
  end
  return define.effect(name) {
    says = says,
    weigh = with(weighing.counters, function(scope, player, kind, count)
      Ledger.favor(scope, player, count * ((kind == "poison" or kind == "rad") and -0.4 or 0.4))
    end),
    run = with(function(scope, objects, kind, count)
      scope.game:add_counters(objects, kind, count)
    end, function(scope, player, kind, count)
      if kind == "poison" then
        scope.game:add_poison(player, count)
      else
        scope.game:add_player_counters(player, kind, count)
      end
    end),
  }
end

---Doubles each kind of counter on a permanent or a player.
---@type fun(what: Things): Effect
double_counters = for_each_kind("double_counters", "double the counters on $1", function(object)
  return {}, { object }
end)

---Takes all counters off a permanent or a player.
---@type fun(what: Things): Effect
clear_counters = for_each_kind("clear_counters", "take all counters off $1", function(object)
  return { object }, {}
end)

---Another gets as many counters of each kind as it has, or last had.
---@type fun(what: Things, to: Things): Effect
copy_counters = for_each_kind("copy_counters", "$2 gets the counters that $1 has", function(_, other)
  return {}, { other }
end)
