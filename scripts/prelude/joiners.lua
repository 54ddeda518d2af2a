-- Words that join effects. A plain list of effects does them in order.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local facts = require "scripts.facts"
local linked = require "scripts.linked"
local list = require "scripts.list"
local loops = require "scripts.judgement.loops"
local naming = require "scripts.judgement.naming"
local tolls = require "scripts.judgement.tolls"
local word = require "scripts.words.word"

---Does an effect if a condition holds, and otherwise another.
---@type fun(condition: Condition, effect: Effect, otherwise?: Effect): Effect
given = define.effect "given" {
  says = function(condition, effect, otherwise)
    local other = otherwise and "; if not, " .. describe.any(otherwise) or ""
    return ("if %s, %s%s"):format(describe.any(condition), describe.any(effect), other)
  end,
  run = function(scope, condition, effect, otherwise)
    local holds = Scope.holds(scope, condition)
    return Scope.run(scope, holds and effect or otherwise) and holds
  end,
}

---Does an effect and, if that could be done, another.
---@type fun(effect: Effect, follows?: Effect, otherwise?: Effect): Effect
if_done = define.effect "if_done" {
  says = function(effect, follows, otherwise)
    local sequel = follows and "; if so, " .. describe.any(follows) or ""
    return describe.any(effect) .. sequel .. (otherwise and "; if not, " .. describe.any(otherwise) or "")
  end,
  can = function(scope, effect)
    return Scope.can(scope, effect)
  end,
  run = function(scope, effect, follows, otherwise)
    local is_possible = Scope.can(scope, effect)
    -- "If you can't" is all or nothing.
    local done = (is_possible or not otherwise) and Scope.run(scope, effect) and is_possible
    Scope.run(scope, done and follows or not done and otherwise or nil)
    return done
  end,
}

---Whether a bot would rather do an effect than put up with another.
---@param scope Scope
---@param bot Player
---@param effect Effect
---@param otherwise Effect?
---@return boolean
local function prefers(scope, bot, effect, otherwise)
  return Ledger.net(Ledger.of(scope, effect, bot)) > Ledger.net(Ledger.of(scope, otherwise, bot))
end

---Whether a person's card asks a bot for mana, and otherwise does nothing to it.
---@param scope Scope
---@param effect Effect
---@param otherwise Effect?
---@return boolean?
local function only_asks_for_mana(scope, effect, otherwise)
  local is_asked = scope.is_for_bots and not scope.ledger and word.is_a(effect, "pay")
  return is_asked and otherwise and not Scope.touches_a_bot(scope, otherwise)
end

---A player may do an effect: whoever controls it, unless given. If they do not, `otherwise` happens.
---A bot does it if that weighs more. A person is asked the `question`, in which `$1` stands for their name.
---@type fun(effect: Effect, otherwise?: Effect, who?: Things, question?: string): Effect
may = define.effect "may" {
  says = function(effect, otherwise, who)
    local other = otherwise and "; if not, " .. describe.any(otherwise) or ""
    return ("if %s wishes, %s%s"):format(describe.whom(who), describe.any(effect), other)
  end,
  run = function(scope, effect, otherwise, who, wording)
    local game, player = scope.game, Scope.players(scope, who)[1]
    local agrees = player ~= nil and Scope.can(scope, effect)
    if scope.takes_every_may and who == nil and otherwise == nil then
      return Scope.run(scope, effect)
    elseif agrees and player.bot and only_asks_for_mana(scope, effect, otherwise) then
      agrees = tolls.is_paid(game, player, scope.this, Scope.cost(scope, effect[1], effect[3]))
    elseif agrees and player.bot then
      agrees = prefers(scope, player, effect, otherwise)
      if agrees and not scope.ledger and not otherwise and not loops.goes_on(game, player, scope.this) then
        return false
      elseif not agrees and not scope.ledger and not otherwise then
        game:explain(
          player,
          "declines",
          ("It passes up what %s offers, which would not help it."):format(scope.this.label)
        )
      end
    elseif agrees and scope.ledger then
      agrees = not prefers(scope, scope.ledger.bot, effect, otherwise)
    elseif agrees and not (otherwise or wording) and word.is(effect) and effect.word.is_private then
      return Scope.run(word.with(scope, { is_optional = true }), effect)
    elseif agrees then
      local question = wording and wording:gsub("%$1", { ["$1"] = player.name })
        or word.is_a(effect, "pay") and ("Does %s pay %s?"):format(
          player.name,
          Scope.cost(scope, effect[1], effect[3])
        )
        or ("Does %s choose this? %s"):format(player.name, describe.sentence(effect))
      local is_a_toll = otherwise ~= nil
      agrees = is_a_toll and game:ask_yes_no(player, question)
        or not is_a_toll and facts.agrees(game, player, question)
    end
    return Scope.run(scope, agrees and effect or otherwise) and agrees
  end,
}

---Whoever controls it picks one of some effects, as it resolves.
---@type fun(effects: Effect[]): Effect
one_of = define.effect "one_of" {
  says = function(effects)
    return "either " .. table.concat(list.map(effects, describe.any), ", or ")
  end,
  can = function(scope, effects)
    return list.any(effects, function(effect)
      return Scope.can(scope, effect)
    end)
  end,
  run = function(scope, effects)
    local player = scope.you
    local possible = list.filter(effects, function(effect)
      return Scope.can(scope, effect)
    end)
    if not player.bot and not scope.ledger and #possible > 1 then
      local question = ("Which does %s choose?"):format(player.name)
      local answer = scope.game:ask_word(player, question, list.map(possible, describe.sentence))
      possible = list.filter(possible, function(effect)
        return describe.sentence(effect) == answer
      end)
    end
    local best = list.greatest(possible, function(effect)
      return Ledger.net(Ledger.of(scope, effect, player))
    end)[1]
    return best ~= nil and Scope.run(scope, best)
  end,
}

---The most times that an effect is repeated.
local MOST_REPEATS = 200

---Does an effect a number of times.
---@type fun(count: Number, effect: Effect): Effect
so_often = define.effect "so_often" {
  says = "$2, and so $1 times in all",
  run = function(scope, count, effect)
    local earlier, all = scope.those, {}
    for _ = 1, math.min(Scope.count(scope, count), MOST_REPEATS) do
      scope.those = earlier
      Scope.run(scope, effect)
      all = scope.those == earlier and all or list.join(all, scope.those)
    end
    scope.those = #all > 0 and all or earlier
  end,
}

---Does an effect once for each of some things, with that one as `current`.
---@type fun(things: Things, effect: Effect): Effect
for_each = define.effect "for_each" {
  says = "for $1 in turn, $2",
  run = function(scope, things, effect)
    local found = linked.wholes(Scope.changed(scope, things))
    local outer, earlier, all = scope.current, scope.those, {}
    for _, thing in ipairs(found) do
      scope.current, scope.those = thing, earlier
      Scope.run(scope, effect)
      all = scope.those == earlier and all or list.join(all, scope.those)
    end
    scope.current, scope.those = outer, #all > 0 and all or earlier
  end,
}

---X is this number from now on.
---@type fun(number: Number): Effect
set_x = define.effect "set_x" {
  says = "X is $1",
  run = function(scope, number)
    scope.x = Scope.count(scope, number)
  end,
}

---Modes, of which one is chosen unless `least` and `most` say otherwise. With `again`, one may be repeated.
---@type fun(modes: Effect[], least?: integer, most?: Number, again?: boolean): Effect
choose = define.effect "choose" {
  says = function(modes, least, most)
    local count = most and ("%d to %s"):format(least, describe.any(most)) or least or 1
    return ("choose %s: %s"):format(count, table.concat(list.map(modes, describe.any), "; or "))
  end,
  run = function(scope, modes, _, _, again)
    local all, times = scope.slots, {}
    for _, mode in ipairs(scope.modes) do
      times[mode] = (times[mode] or 0) + 1
      -- Each time has its own target, or else the last one again.
      scope.slots = again
          and list.map(all, function(slot)
            return { slot[math.min(times[mode], #slot)] }
          end)
        or all
      Scope.run(scope, modes[mode])
    end
    scope.slots = all
  end,
}

---When a part of an effect happens.
---@class Later
---@field on Moment The next time that this comes.
---@field player? Things It must concern this player.
---@field object? Things It must happen to this object.
---@field this_turn? boolean It lapses as the turn ends.

---Puts an effect off: `later({ on = "end" }, sacrifice(those))`.
---@type fun(when: Later, effect: Effect): Effect
later = define.effect "later" {
  says = function(when, effect)
    local about = when.object or when.player
    return ('at the next "%s"%s, %s'):format(
      when.on,
      about and " of " .. describe.any(about) or "",
      describe.any(effect)
    )
  end,
  run = function(scope, when, effect)
    local slots = list.copy(scope.slots)
    -- A spell is still itself when it has left the stack.
    table.insert(slots, { scope.this.zone == "stack" and scope.you or scope.this })
    table.insert(slots, scope.those)
    table.insert(slots, { scope.event.object })
    if scope.unseen == scope.those and word.named(effect, "those") then
      scope.game:instruct(
        "Remember, for what the game does not show: " .. describe.sentence(later(when, effect))
      )
    end
    local sequel
    for place, other in ipairs(scope.plan.sequels) do
      sequel = other[1] == when and other[2] == effect and place or sequel
    end
    local player = when.player and Scope.players(scope, when.player)[1]
    for _, object in ipairs(when.object and Scope.things(scope, when.object) or { false }) do
      scope.game:delay {
        on = when.on,
        player = player,
        object = object or nil,
        this_turn = when.this_turn,
        sequel = sequel,
        slots = slots,
      }
    end
  end,
  weigh = function(scope, when, effect)
    -- What waits for an object may never happen, and what was exiled until then is as good as gone.
    if not when.object then
      local ledger = Ledger.of(scope, effect, scope.ledger.bot)
      Ledger.credit(scope, ledger.total)
      for _, object in ipairs(scope.those) do
        scope.ledger.by[object] = scope.ledger.by[object]
          and scope.ledger.by[object] + (ledger.by[object] or 0)
      end
    end
  end,
}

---The word that the table named with its command, if it is one that may be chosen.
---@param game Game
---@param what "color"|"type"
---@param options string[]
---@return string?
local function told_name(game, what, options)
  local name = game:told_name()
  if name and what == "color" then
    return list.has(options, name:lower()) and name:lower() or nil
  end
  return name and (name:gsub("%f[%a]%l", string.upper))
end

---The card names a colour, perhaps any but one, or a creature type, and remembers it for `chosen`.
---@type fun(what: "color"|"type", but?: string): Effect
choose_word = define.effect "choose_word" {
  says = "choose a $1",
  run = function(scope, what, but)
    local game, player = scope.game, scope.you
    local options = what == "color" and naming.colors(player, but) or naming.creature_types(player)
    local name = told_name(game, what, options)
      or player.bot and options[1]
      or game:ask_word(player, ("Which %s does %s choose?"):format(what, player.name), options)
    game:remember(scope.this, "chosen " .. what, name)
    game:note(("%s: the choice is %s."):format(scope.this.label, name))
  end,
  weigh = function(scope, what, but)
    scope.chosen = (what == "color" and naming.colors(scope.you, but) or naming.creature_types(scope.you))[1]
  end,
}

---Shows the table some text to carry out. The bot waits while nothing fits one of the `needs`.
---@type fun(text: string, needs?: TargetRule[]): Effect
by_hand = define.effect "by_hand" {
  says = 'by hand: "$1"',
  run = function(scope, text)
    scope.game:instruct(
      ("Carry out: %s%s"):format(text, scope.this.x_count > 0 and (" X is %d."):format(scope.x) or "")
    )
  end,
  weigh = function(scope, _, needs)
    local game = scope.game
    for _, rule in ipairs(needs or {}) do
      local filter = rule.what --[[@as Filter]]
      local is_known = game.boards_known
        or filter.controller == "you"
        or filter.owner == "you"
        or rule.zone == "stack"
      if
        (is_known or filter.type == "creature" and not rule.zone) and #game:targets(rule, scope.this) == 0
      then
        scope.ledger.objection = "it has no target"
      end
    end
    -- Nobody can say that an ability is worth its cost.
    Ledger.credit(scope, (scope.this:is("instant") or scope.this:is("sorcery")) and 2 or 0)
  end,
}
