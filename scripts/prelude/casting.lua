-- Words that cast a card from where it is, now or later.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

---@class Offer
---@field way? string What casting it so is called.
---@field afterwards? Zone Where the spell goes in place of the graveyard.
---@field all? boolean Any number of them may be cast, and not just one.
---@field lands? boolean A land may be played instead.

---@param cost string?
---@param how Offer?
---@return Permit
local function permit_for(cost, how)
  return { cost = cost, way = how and how.way, afterwards = how and how.afterwards }
end

---Those of some cards that the bot could be offered, the dearest first.
---@param scope Scope
---@param what Things
---@return Object[]
local function on_offer(scope, what)
  local own = list.filter(scope.you.bot and Scope.things(scope, what) or {}, function(card)
    return card.owner == scope.you
      and card.zone ~= "battlefield"
      and card.zone ~= "stack"
      and card.zone ~= "gone"
  end)
  return list.descending(own, "mana_value")
end

---@param game Game
---@param land Object
---@return boolean
local function can_play(game, land)
  game:permit(land, {})
  local is_playable = land.playable
  game:permit(land, nil)
  return is_playable
end

---@param scope Scope
---@param what Things
---@param cost string?
---@param how Offer?
---@return boolean
local function cast_one_of(scope, what, cost, how)
  -- Not at the top of the file, since judgement is made of these words.
  local offers = require "scripts.judgement.offers"
  local game, cast = scope.game, false
  local why = ("%s lets it play this%s."):format(scope.this.label, cost == "0" and " for nothing" or "")
  for _, card in ipairs(on_offer(scope, what)) do
    if cast and not (how and how.all) then
      break
    elseif how and how.lands and can_play(game, card) then
      game:permit(card, {})
      game:play_land(card, "land", why)
      cast = true
    else
      cast = offers.take(game, scope.you, card, permit_for(cost, how), cost == "0" and "free" or "offer", why)
        or cast
    end
  end
  return cast
end

---@param scope Scope
---@param what Things
---@param cost string?
---@param how Offer?
---@return boolean
local function weigh_offer(scope, what, cost, how)
  local offers, game = require "scripts.judgement.offers", scope.game
  local cards = list.without(on_offer(scope, what), scope.this.zone ~= "graveyard" and scope.this)
  -- Only a permanent looks into the cards, which might otherwise weigh each other without end.
  local best = list.find(cards, function(card)
    if card:is("land") then
      return how and how.lands and can_play(game, card)
    end
    return scope.this.zone ~= "battlefield" or offers.is_welcome(game, scope.you, card, permit_for(cost, how))
  end)
  local is_unseen = #cards == 0 and word.named(what, "those") ~= nil
  Ledger.credit(scope, best and 1 + (cost == "0" and best.mana_value or 0) or is_unseen and 2 or 0, best)
  return best ~= nil or is_unseen
end

---Its controller casts one of those cards for nothing, if the bot has a use for it.
---@type fun(what: Things, how?: Offer): Effect
cast_free = define.effect "cast_free" {
  says = "$1 may be cast for nothing",
  run = function(scope, what, how)
    return cast_one_of(scope, what, "0", how)
  end,
  weigh = function(scope, what, how)
    return weigh_offer(scope, what, "0", how)
  end,
}

---The same, for some mana or else for its own cost.
---@type fun(what: Things, cost?: string, how?: Offer): Effect
cast_for = define.effect "cast_for" {
  says = function(what, cost)
    return ("%s may be cast for %s"):format(describe.any(what), cost or "its cost")
  end,
  run = cast_one_of,
  weigh = weigh_offer,
}

---Their owner may play those cards from where they are: `allow_play(those, { lasts = "next turn" })`.
---@type fun(what: Things, permit?: Permit): Effect
allow_play = define.effect "allow_play" {
  says = function(what, permit)
    permit = permit or {}
    local lasts = permit.later and "in a later turn"
      or permit.lasts == "forever" and "from there"
      or permit.lasts == "next turn" and "by the end of its owner's next turn"
      or "this turn"
    return ("%s may be played %s%s"):format(
      describe.any(what),
      lasts,
      permit.cost and " for " .. permit.cost or ""
    )
  end,
  run = function(scope, what, permit)
    scope.game:permit(Scope.affected(scope, what, "hand"), permit or {})
  end,
  weigh = function(scope, what, permit)
    permit = permit or {}
    local cards = Scope.affected(scope, what, "hand")
    for _, card in ipairs(cards) do
      local is_in_reach = permit.lasts or permit.cost or card.mana_value <= (scope.spare or scope.you.funds)
      Ledger.credit(scope, is_in_reach and worth.card(scope.game, card) or 0, card)
    end
    Ledger.credit(scope, #cards == 0 and word.named(what, "those") and 1 or 0)
  end,
}

---Those of some cards that have not been cast or played.
---@type fun(things: Things): Things
uncast = define.things "uncast" {
  says = "what was not cast of $1",
  run = function(scope, things)
    return list.filter(Scope.things(scope, things), function(card)
      return card.zone == "library" or card.zone == "exile"
    end)
  end,
}

---The card becomes prepared: a copy of its spell waits in exile until it is cast, or the card leaves.
---@type fun(): Effect
prepare = define.effect "prepare" {
  says = "this card becomes prepared",
  run = function(scope)
    local game, card = scope.game, scope.this.original or scope.this
    local copy = card.zone == "battlefield" and #card.exiled == 0 and game:copy_prepared(card)
    if copy then
      game:permit(copy, { lasts = "forever", afterwards = "gone" })
      game:note(("%s is prepared with %s."):format(card.label, copy.name))
    end
  end,
  weigh = function(scope)
    Ledger.credit(scope, #scope.this.exiled == 0 and worth.CARD or 0)
  end,
}

---Exiles cards that will come back, which the bot counts as no loss. It is a gain only for a card whose other
---abilities use `exiled_cards`, so otherwise give `may` a further step that is. With `hidden`, the log does not name them.
---@type fun(what: Things, hidden?: boolean): Effect
set_aside = define.effect "set_aside" {
  says = "exile $1",
  run = function(scope, what, hidden)
    scope.those = Scope.things(scope, what)
    scope.game:move(scope.those, "exile", { quiet = hidden })
  end,
  weigh = function(scope, what)
    local is_imprinted = weighing.awaits_an_imprint(scope.this) and #Scope.things(scope, what) > 0
    Ledger.credit(scope, is_imprinted and worth.CARD or 0)
    scope.those = {}
  end,
}

---Exiles cards with time counters, for a later `count_down`.
---@type fun(what: Things, count: Number): Effect
exile_for_a_time = define.effect "exile_for_a_time" {
  says = "exile $1 with $2 time counters",
  run = function(scope, what, count)
    scope.those = Scope.things(scope, what)
    scope.game:exile(scope.those)
    scope.game:add_counters(scope.those, "time", Scope.count(scope, count))
  end,
  weigh = function(scope)
    -- A card that it could soon cast is not worth the wait.
    local card = scope.this
    Ledger.credit(scope, (not card.castable or card.price > scope.you.funds + 1) and 1 or 0)
    scope.those = {}
  end,
}

---What a part that was put off has waited for.
awaited = define.things "awaited" {
  is_constant = true,
  says = "that one",
  run = function(scope)
    return { scope.awaited }
  end,
}

---In an upkeep that `later` has waited for: each of `those` loses a time counter, and is cast after the last.
---@type fun(): Effect
count_down = define.effect "count_down" {
  says = "take off a time counter, and after the last it may be cast for nothing, with haste",
  run = function(scope)
    local game, event = scope.game, scope.event
    if scope.awaited then
      return game:modify(
        scope.awaited:is("creature") and scope.awaited or {},
        { gain = "haste", lasts = "forever" }
      )
    end
    for _, card in ipairs(scope.those) do
      local again = { on = "upkeep", player = card.owner, sequel = event.sequel, slots = event.slots }
      game:add_counters(card, "time", -1)
      if card:counters("time") > 0 then
        game:delay(again)
      elseif cast_one_of(scope, those, "0") and card.zone == "stack" then
        game:delay(word.with(again, { on = "enters", object = card, this_turn = true }))
      end
    end
  end,
  weigh = function() end,
}

---Suspends cards (CR 702.62).
---@param what Things
---@param count Number
---@return Effect
function suspend(what, count)
  return { exile_for_a_time(what, count), later({ on = "upkeep", player = you }, count_down()) }
end

---In a part that was put off until its controller next casts a spell: it waits on for one that fits.
---@type fun(filter: Filter, effect: Effect): Effect
once_cast = define.effect "once_cast" {
  says = function(filter, effect)
    return ("once it is %s, %s"):format(
      describe.count(1, describe.filter(filter, "spell")),
      describe.any(effect)
    )
  end,
  run = function(scope, filter, effect)
    local event = scope.event
    if Scope.fits(scope, scope.awaited, filter) then
      return Scope.run(scope, effect)
    end
    scope.game:delay {
      on = "cast",
      player = scope.you,
      this_turn = true,
      sequel = event.sequel,
      slots = event.slots,
    }
  end,
  weigh = function(scope, filter)
    local follows = list.any(list.without(scope.you.hand, scope.this), function(card)
      return card.castable
        and Scope.fits(scope, card, filter)
        and card.price <= (scope.spare or scope.you.funds)
    end)
    Ledger.credit(scope, follows and 2 or 0)
  end,
}

---The cards that this card's abilities have exiled, and that are still there. For a cost, see `paid_to_cast`.
exiled_cards = define.things "exiled_cards" {
  is_constant = true,
  says = "what this card has exiled",
  run = function(scope)
    return scope.this.exiled
  end,
}

---Looks at the top cards, exiles the dearest unseen, and puts the rest on the bottom.
---@type fun(count: integer): Effect
hide_away = define.effect "hide_away" {
  says = "look at the top $1 cards, exile one face down, and put the rest on the bottom",
  run = function(scope, count)
    local game, player = scope.game, scope.you
    if not player.bot then
      return game:instruct(("%s hides away one of their top %d cards."):format(player.name, count))
    end
    local seen = list.first(player.library, count)
    local best = list.greatest(seen, function(card)
      return card.x_count > 0 and 0 or card.mana_value
    end)[1]
    game:move({ best }, "exile", { quiet = true })
    seen = list.without(seen, best)
    while #seen > 0 do
      game:move(table.remove(seen, game:roll(#seen)), "library", { bottom = true })
    end
    game:note(("%s hides a card away with %s."):format(player.name, scope.this.label))
  end,
  weigh = function(scope)
    Ledger.credit(scope, 1)
  end,
}

---Tells the table the top card of the bot's library, if it has not yet.
---@type fun(): Effect
show_top = define.effect "show_top" {
  says = "the top card of its controller's library is revealed",
  run = function(scope)
    local game, top = scope.game, scope.you.top_card
    if top and game:recall(scope.this, "shown") ~= top.id then
      game:remember(scope.this, "shown", top.id)
      game:note(("The top card of %s's library is %s."):format(scope.you.name, top.name))
    end
  end,
  weigh = function() end,
}

---@param scope Scope
---@return Object?
local function weakest_unblocked(scope)
  local has_blocked =
    list.has({ "declare blockers", "first strike damage", "combat damage" }, scope.game.step)
  local unblocked = list.filter(has_blocked and scope.game.attackers or {}, function(attacker)
    return attacker.controller == scope.you and not attacker.blocked
  end)
  return list.least(unblocked, function(attacker)
    return attacker.token and 0 or attacker.mana_value + attacker.power + (attacker.commander and 10 or 0)
  end)[1]
end

---Its controller has an unblocked attacker.
has_unblocked = define.condition "has_unblocked" {
  is_constant = true,
  says = "its controller has an unblocked attacker",
  run = weakest_unblocked,
}

---An unblocked attacker goes back to its owner's hand. The card remembers whom it attacked, for `take_its_place`.
---@type fun(): Effect
withdraw_attacker = define.effect "withdraw_attacker" {
  says = "an unblocked attacker goes back to its owner's hand",
  run = function(scope)
    local attacker = weakest_unblocked(scope)
    if attacker then
      scope.game:remember(scope.this, "defender", attacker.attacking.id)
      scope.game:move(attacker.original or attacker, "hand")
    end
    return attacker ~= nil
  end,
  weigh = function(scope)
    local attacker = weakest_unblocked(scope)
    if not attacker or attacker.visible_power >= attacker.attacking.life then
      scope.ledger.objection = "it has no attacker to spare"
    else
      Ledger.credit(scope, -worth.permanent(scope.game, attacker) * (attacker.token and 1 or 0.5))
    end
  end,
}

---The card enters tapped, and attacks the player that it remembers (CR 702.49c).
---@type fun(): Effect
take_its_place = define.effect "take_its_place" {
  says = "this card enters tapped and attacking",
  run = function(scope)
    local game, id = scope.game, scope.game:recall(scope.this, "defender")
    local defender = list.find(game.players, function(player)
      return player.id == id
    end)
    game:move(scope.this, "battlefield", { tapped = true, attacking = defender, cause = scope.event.cause })
  end,
  weigh = function(scope)
    Ledger.credit(scope, worth.permanent(scope.game, scope.this))
  end,
}
