-- What each kind of thing that an effect does would come to. The words enter it in the ledger through these.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local keywords = require "scripts.keywords"
local linked = require "scripts.linked"
local list = require "scripts.list"
local seat = require "scripts.seat"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

local weighing = {}

local LAND_TYPES = { Plains = true, Island = true, Swamp = true, Mountain = true, Forest = true, Gate = true }
---Counters that their permanent would rather not have. It likes any other.
local UNWELCOME = { stun = true, age = true, doom = true, time = true, finality = true, bounty = true }
---What is left of a permanent's worth once it has gone to that zone.
local SHARE_LOST = { hand = 0.5, library = 0.9 }

---Whether only lands fit a filter.
---@param filter Filter
---@return boolean
function weighing.is_of_lands(filter)
  return (filter.type or ""):find("land") ~= nil
    or LAND_TYPES[filter.subtype or ""] == true
    or (
      filter.any_of ~= nil
      and not list.any(filter.any_of, function(other)
        return not weighing.is_of_lands(other)
      end)
    )
end

---For a bot that plays with no lands, giving one up counts as done.
---@param scope Scope
---@param what Things?
---@return boolean
function weighing.is_paid_in_lands(scope, what)
  local among = word.is_a(what, "some") and word.named(what, "each")
  return among and scope.you.rules.mana ~= "lands" and weighing.is_of_lands(among[1]) or false
end

---Whether all that an effect is to be done to is there.
---@param scope Scope
---@param what Things?
---@return boolean
function weighing.has_enough(scope, what)
  if not word.is_a(what, "some") then
    ---@cast what Word
    local may_be_none = word.is_a(what, "target") and (what[2] or {}).up_to ~= nil
    return may_be_none or #Scope.things(scope, what) > 0
  end
  ---@cast what Word
  local needed = what[3] and 1 or Scope.count(scope, what[1])
  return #linked.wholes(Scope.things(scope, what[2])) >= needed or weighing.is_paid_in_lands(scope, what)
end

---Whom something attacks that enters attacking: as the card does, or else the highest life.
---@param scope Scope
---@param whom? boolean|Things A player that the text names.
---@return Player
function weighing.defender(scope, whom)
  local attacker = scope.event.object or scope.this
  return word.is(whom) and Scope.players(scope, whom --[[@as Things]])[1]
    or attacker.attacking
    or scope.this.attacking
    or seat.opponents_by_life(scope.you)[1]
end

---A token's facts, with a size such as `{ X, X }` worked out.
---@param scope Scope
---@param model any
---@return any
function weighing.token(scope, model)
  local size = type(model) == "table" and model.pt
  if type(size) ~= "table" then
    return model
  end
  return word.with(
    model,
    { pt = ("%d/%d"):format(Scope.number(scope, size[1]), Scope.number(scope, size[2])) }
  )
end

---@param scope Scope
---@return boolean
function weighing.has_attackers(scope)
  return list.any(scope.ledger.bot.creatures, function(creature)
    return creature.visible_power > 0 and worth.could_attack(scope.game, creature)
  end)
end

---Whether something happens when it enters, other than that it brings another back in its turn.
---@param object Object
---@return boolean
function weighing.has_arrival(object)
  return list.any(object.script and object.script.parts or {}, function(part)
    local effect = word.is_a(part.effect, "may") and part.effect[1] or part.effect
    return part.on == "enters" and not part.subject and not word.is_a(effect, "blink")
  end)
end

---Permanents, or spells, are lost.
---@param scope Scope
---@param objects Object[]
---@param share number Of what they are worth.
---@param survives? fun(object: Object): boolean
function weighing.removal(scope, objects, share, survives)
  scope.those = {}
  for _, object in ipairs(linked.wholes(objects)) do
    local is_lost = not (survives and survives(object))
    scope.those[#scope.those + 1] = is_lost and object or nil
    Ledger.favor(
      scope,
      object,
      is_lost and -(object.token and 1 or share) * worth.permanent(scope.game, object) or 0
    )
    if is_lost and object.commander and object.owner == scope.ledger.bot and not survives and share == 1 then
      Ledger.credit(scope, -10)
    end
  end
  -- Of an opponent's copies, it takes one.
  for _, copy in ipairs(#objects == 1 and objects[1].original and objects or {}) do
    scope.ledger.by[copy] = scope.ledger.by[copy.original]
  end
end

---Whether a card has yet to exile what its other abilities work with, as it does on entering with imprint.
---@param this Object
---@return boolean
function weighing.awaits_an_imprint(this)
  local parts = this.script and this.script.parts or {}
  return list.any(parts, function(part)
    return part.on == "enters" and not part.subject
  end) and list.any(parts, function(part)
    local uses = { effect = part.effect, adds = part.adds, amount = part.amount, when = part.when }
    return part.on ~= "leaves" and part.on ~= "dies" and word.named(uses, "exiled_cards") ~= nil
  end) and #this.exiled == 0
end

---@param scope Scope
---@param card Object
---@param to Zone
---@param how MoveHow
---@return number
local function gain_from_elsewhere(scope, card, to, how)
  local game, is_own = scope.game, card.owner == scope.ledger.bot
  if to == "battlefield" then
    local is_twin = card:is("legendary") and game:count { name = card.name, controller = scope.you } > 0
    local value = is_twin and card.zone ~= "battlefield" and 0 or worth.permanent(game, card)
    return (is_own or not how.to_owner) and value - (card.zone == "hand" and 0.4 or 0) or -value
  elseif card.zone == "hand" and to == "exile" and is_own and weighing.awaits_an_imprint(scope.this) then
    return worth.CARD
  elseif card.zone == "hand" then
    return is_own and -worth.card(game, card) * (to == "library" and 0.5 or 1) or 0
  elseif to == "hand" or (to == "library" and not (how.bottom or how.shuffle)) then
    return is_own and worth.card(game, card) * (to == "hand" and 1 or 0.3) or -1
  end
  return is_own and -0.02 or 0.05 + card.mana_value / 100
end

---What it comes to if the bot takes a card of its own back, to cast it again.
---@param scope Scope
---@param card Object
---@return number
local function gain_from_replaying(scope, card)
  local is_freed = worth.is_bound(card) and card:matches({ bearing = { controller = "opponent" } }, card)
  local gain = (weighing.has_arrival(card) and worth.CARD or 0)
    + (is_freed and worth.permanent(scope.game, card) or 0)
  return gain - 0.2 - 0.4 * card.mana_value - 0.75 * card:counters("+1/+1")
end

---Whether a permanent's ability takes back just one other card of the bot's. A spell is not spent on that.
---@param scope Scope
---@param objects Object[]
---@return boolean
local function is_a_replay(scope, objects)
  local card, this = objects[1], scope.this
  return #objects == 1
    and card ~= this
    and card.owner == scope.ledger.bot
    and card.controller == card.owner
    and not (card.token or card:is("land") or this:is("instant") or this:is("sorcery"))
end

---@param scope Scope
---@param objects Object[]
---@param to Zone
---@param how MoveHow?
function weighing.move(scope, objects, to, how)
  if objects[1] and objects[1].zone == "battlefield" and to ~= "battlefield" then
    if to == "hand" and is_a_replay(scope, objects) then
      scope.those = objects
      return Ledger.credit(scope, gain_from_replaying(scope, objects[1]), objects[1])
    end
    return weighing.removal(scope, objects, SHARE_LOST[to] or 1)
  end
  -- An Aura that brings itself back is not weighed within itself.
  local bearer = not scope.host and how and how.onto and Scope.things(scope, how.onto)[1]
  for _, card in ipairs(objects) do
    if bearer and not bearer.is_player then
      weighing.attachment(scope, card, bearer)
    else
      Ledger.credit(scope, gain_from_elsewhere(scope, card, to, how or {}), card)
    end
  end
  scope.those = objects
end

---@param scope Scope
---@param victim Target
---@param amount integer
---@param source Object
function weighing.damage(scope, victim, amount, source)
  if victim.is_player then
    return Ledger.hurt(scope, victim --[[@as Player]], amount)
  end
  ---@cast victim Object
  local loyalty = victim:is("planeswalker") and victim:counters("loyalty") or 0
  local is_fatal = worth.is_fatal(victim, amount, source) or (loyalty > 0 and amount >= loyalty)
  Ledger.favor(scope, victim, is_fatal and -worth.permanent(scope.game, victim) or 0)
end

---One change on top of another.
---@param earlier Boost?
---@param change Change|Boost With its numbers worked out.
---@return Boost
function weighing.boosted(earlier, change)
  earlier = earlier or {}
  return {
    power = (earlier.power or 0) + (change.power or 0),
    toughness = (earlier.toughness or 0) + (change.toughness or 0),
    gain = change.gain or earlier.gain,
  }
end

---@param scope Scope
---@param objects Object[]
---@param change Change
---@param is_lasting boolean
function weighing.change(scope, objects, change, is_lasting)
  local ledger = scope.ledger --[[@as Ledger]]
  -- An instant that only helps for a turn is a trick, and is kept for combat.
  local is_trick = not is_lasting and scope.this:is("instant")
  for _, object in ipairs(#objects > 1 and linked.wholes(objects) or objects) do
    local value = object.is_player and 0 or worth.change(scope.game, object, change, is_lasting)
    local is_a_boon = value > 0 or (value == 0 and worth.is_kindly(change))
    ledger.boons[object] = is_a_boon or nil
    ledger.is_trick = ledger.is_trick
      or (
        is_trick
        and Ledger.side(scope, object) > 0
        and change.gain ~= nil
        and (#objects == 1 or worth.protects(change))
      )
    value = is_trick and math.min(value, 0) or value
    Ledger.favor(scope, object, value)
    if not object.is_player then
      ledger.boosts[object] = weighing.boosted(ledger.boosts[object], change)
      ledger.passing = ledger.passing + (not is_lasting and Ledger.side(scope, object) > 0 and value or 0)
    end
  end
end

---@param scope Scope
---@param objects Object[]
---@param kind string
---@param count integer Less than 0 for those that are taken off.
function weighing.counters(scope, objects, kind, count)
  local power, toughness = kind:match("^([+-]%d+)/([+-]%d+)$")
  if power then
    return weighing.change(
      scope,
      objects,
      { power = count * tonumber(power), toughness = count * tonumber(toughness) },
      true
    )
  end
  for _, object in ipairs(linked.wholes(objects)) do
    -- On another creature a counter is a mark or a keyword, and one is enough.
    local is_marked = count > 0
      and object ~= scope.this
      and object:is("creature")
      and object:counters(kind) > 0
    Ledger.favor(
      scope,
      object,
      count * (UNWELCOME[kind] and -0.4 or is_marked and kind ~= "shield" and 0 or 0.4)
    )
  end
end

---The permanents whose counters all help the bot.
---@param scope Scope
---@return Object[]
function weighing.worth_proliferating(scope)
  return list.filter(linked.wholes(scope.game:find { counter = true }), function(permanent)
    return not list.any(permanent.counter_kinds, function(kind)
      return (UNWELCOME[kind] or kind:sub(1, 1) == "-") == (permanent.controller == scope.you)
    end)
  end)
end

---@param scope Scope
---@param player Player
---@param count integer
function weighing.discard(scope, player, count)
  local ledger = scope.ledger --[[@as Ledger]]
  if player ~= ledger.bot then
    return Ledger.favor(scope, player, -(player.bot and math.min(count, #player.hand) or count))
  end
  local cards = list.ascending(list.without(player.hand, scope.this), function(card)
    return worth.card(scope.game, card)
  end)
  scope.those = list.first(cards, count)
  -- What it has just drawn gives it more to choose from.
  local each = ledger.drawn > 0 and 1 or 1.3
  Ledger.favor(scope, player, -each * math.min(count, #cards + ledger.drawn))
end

---What an Aura or an Equipment would do on a bearer, by the abilities that it has.
---@param scope Scope
---@param card Object
---@param bearer Object
function weighing.attachment(scope, card, bearer)
  local game, ledger = scope.game, scope.ledger --[[@as Ledger]]
  local attached =
    word.with(Scope.new(game, card, { object = bearer, player = bearer.controller }), { host = bearer })
  local side, value, is_known = Ledger.side(scope, bearer), 0, false
  for _, part in ipairs(card.script and card.script.parts or {}) do
    local is_on_bearer = part.kind == "static" and part.affects and part.affects.attached
    if is_on_bearer and (part.goaded or part.cant_attack) and side < 0 then
      -- It fights the other opponents, so whatever else the card gives it is no loss.
      local is_turned_away = worth.is_bound(bearer)
        or bearer:matches({ bearing = { controller = "you" } }, card)
      value, is_known = value + (is_turned_away and 0 or 1 + 0.4 * bearer.visible_power), true
    elseif is_on_bearer and side < 0 and list.has(keywords.listed(part.gain), "cant-attack") then
      value, is_known = value + (worth.is_bound(bearer) and 0 or 0.8 * worth.permanent(game, bearer)), true
    elseif is_on_bearer and (part.extra_mana or part.extra_alike) then
      value, is_known = value + side * worth.mana_source(game, ledger.bot), true
    elseif is_on_bearer then
      local sizes =
        word.with(part, { affects = false, when = false, cant_attack = false, protected_from = false })
      local change = word.rewritten(
        word.with(sizes, { unblockable_by = part.unblockable_by ~= nil }),
        function(item)
          return type(item) == "function" and 1
            or word.is(item) and math.max(1, math.abs(Scope.number(attached, item))) * (Scope.number(
              attached,
              item
            ) < 0 and -1 or 1)
            or nil
        end
      )
      local taken = part.control and side < 0 and 2 * worth.permanent(game, bearer) or 0
      value, is_known = value + taken + side * worth.change(game, bearer, change, true), true
    elseif part.of and type(part.subject) == "table" and part.subject.attached then
      value = value + side * 0.5
    elseif
      part.effect
      and (
        word.named({ part.effect, part.when }, "host")
        or type(part.subject) == "table" and part.subject.attached
      )
    then
      local gain = Ledger.of(word.with(attached, { plan = part.slots.plan }), part.effect, ledger.bot).total
      -- What its bearer's deeds set off happens most often on the bot's own side.
      value, is_known =
        value + (part.subject and part.on ~= "dies" and side < 0 and gain > 0 and 0 or gain),
        is_known or gain ~= 0
    end
  end
  ledger.boons[bearer] = side > 0 or nil
  Ledger.credit(scope, card.attached_to == bearer and 0 or is_known and value or side * 0.5, bearer)
end

return weighing
