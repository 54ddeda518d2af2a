-- Words for spells on the stack: copying them, and how they were cast.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"

---What the bot takes an ability on the stack to be worth, as it does not look into one.
local ABILITY_WORTH = 2
local COLORS = { "W", "U", "B", "R", "G" }
local STEPS = {
  "upkeep",
  "draw",
  "main",
  "begin combat",
  "declare attackers",
  "declare blockers",
  "first strike damage",
  "combat damage",
  "end combat",
  "second main",
  "end",
}

---Its controller copies those spells, once unless a count is given. The bot aims each copy afresh.
---@type fun(what: Things, count?: Number): Effect
copy_spell = define.effect "copy_spell" {
  says = function(what, count)
    return ("copy %s%s"):format(
      describe.any(what),
      count and (" (%s times)"):format(describe.any(count)) or ""
    )
  end,
  run = function(scope, what, count)
    local copies, times = {}, Scope.count(scope, count)
    for _, spell in ipairs(Scope.things(scope, what)) do
      for _ = 1, times do
        copies[#copies + 1] = scope.game:copy_spell(spell, scope.you)
      end
    end
    scope.those = copies
  end,
  weigh = function(scope, what, count)
    for _, spell in ipairs(Scope.things(scope, what)) do
      Ledger.credit(scope, (1 + spell.mana_value) * Scope.count(scope, count), spell)
    end
    scope.those = {}
  end,
}

---Its controller may choose new targets for those spells: `retarget(target({}, { zone = "stack" }))`.
---@type fun(what: Things): Effect
retarget = define.effect "retarget" {
  says = "choose new targets for $1",
  run = function(scope, what)
    for _, spell in ipairs(Scope.things(scope, what)) do
      scope.game:retarget(spell, scope.you)
    end
  end,
  weigh = function(scope, what)
    for _, spell in ipairs(Scope.things(scope, what)) do
      local is_worth_turning = #spell.targets > 0 and Ledger.side(scope, spell) < 0
      Ledger.credit(scope, is_worth_turning and 1 + spell.mana_value or 0, spell)
    end
  end,
}

---The cards that have an ability on the stack, the top one first.
ability_sources = define.things "ability_sources" {
  is_constant = true,
  says = "each card with an ability on the stack",
  run = function(scope)
    local sources = {}
    for _, source in ipairs(scope.game.ability_sources) do
      table.insert(sources, 1, source)
    end
    return sources
  end,
}

---Its controller copies the newest ability on the stack of each of those cards: `copy_ability(that_object)`.
---@type fun(sources: Things): Effect
copy_ability = define.effect "copy_ability" {
  says = "copy an ability of $1",
  run = function(scope, sources)
    for _, source in ipairs(Scope.things(scope, sources)) do
      scope.game:copy_ability(source, scope.you)
    end
  end,
  weigh = function(scope, sources)
    Ledger.credit(scope, ABILITY_WORTH * #Scope.things(scope, sources))
  end,
}

---Counters the newest ability on the stack of each of those cards. `counter_ability(ability_sources)` counters all.
---@type fun(sources: Things): Effect
counter_ability = define.effect "counter_ability" {
  says = "counter an ability of $1",
  run = function(scope, sources)
    for _, source in ipairs(Scope.things(scope, sources)) do
      scope.game:counter_ability(source)
    end
  end,
  weigh = function(scope, sources)
    for _, source in ipairs(Scope.things(scope, sources)) do
      Ledger.credit(scope, -Ledger.side(scope, source) * ABILITY_WORTH)
    end
  end,
}

---Copies those cards. The copies are then `those`, and cease to exist unless they are cast at once.
---@type fun(what: Things): Effect
copy_card = define.effect "copy_card" {
  says = "copy $1",
  run = function(scope, what)
    scope.those = list.map(Scope.things(scope, what), function(card)
      return scope.game:copy_card(card, scope.you)
    end)
  end,
  weigh = function(scope, what)
    scope.those = Scope.things(scope, what)
  end,
}

---The opponent with the least life copies those spells too.
---@type fun(what: Things): Effect
share_copy = define.effect "share_copy" {
  says = "an opponent copies $1",
  run = function(scope, what)
    local opponent = list.least(scope.you.opponents, "life")[1] --[[@as Player]]
    for _, spell in ipairs(opponent and Scope.things(scope, what) or {}) do
      if opponent.bot then
        scope.game:copy_spell(spell, opponent)
      else
        scope.game:instruct(("%s copies %s, and may choose new targets."):format(opponent.name, spell.name))
      end
    end
  end,
  weigh = function(scope, what)
    -- One that has a target might be turned on the bot.
    for _, spell in ipairs(Scope.things(scope, what)) do
      Ledger.credit(scope, -(1 + spell.mana_value) * (#spell.targets > 0 and 1 or 0.4))
    end
  end,
}

---Casting it costs this much more: for the mode that this stands in, or for each mode or target after the first.
---@type fun(cost: string, each?: "mode"|"target"): Effect
surcharge = define.effect "surcharge" {
  says = function(cost, each)
    return ("(it costs %s more%s)"):format(cost, each and (" for each further %s"):format(each) or "")
  end,
  run = function() end,
}

---Tells the table something that it must bear in mind.
---@type fun(text: string): Effect
remind = define.effect "remind" {
  says = "$1",
  run = function(scope, text)
    scope.game:note(("%s: %s"):format(scope.this.label, text))
  end,
  weigh = function() end,
}

---How often the cost of a way that repeats was paid: `times_paid "kicker"`.
---@type fun(way: string): Number
times_paid = define.number "times_paid" {
  says = "the times that $1 was paid",
  run = function(scope, way)
    local card = linked.whole(scope.this)
    return scope.event.way == way and scope.event.x or card.way == way and card.x or 0
  end,
}

---How many spells that fit some players have cast in this turn: its controller unless given.
---@type fun(filter: Filter, players?: Things): Number
cast_this_turn = define.number "cast_this_turn" {
  says = function(filter, players)
    return ("the %ss that %s has cast this turn"):format(
      describe.filter(filter, "spell"),
      describe.whom(players)
    )
  end,
  run = function(scope, filter, players)
    local fixed = Scope.filter(scope, filter)
    return list.sum(fixed and Scope.players(scope, players) or {}, function(player)
      return player:count_cast(fixed, scope.this)
    end)
  end,
}

---One number if a condition holds, and otherwise another.
---@type fun(condition: Condition, number: Number, otherwise: Number): Number
whichever = define.number "whichever" {
  says = "$2 if $1, or else $3",
  run = function(scope, condition, number, otherwise)
    return Scope.number(scope, Scope.holds(scope, condition) and number or otherwise)
  end,
}

---Whether the bot is only weighing the card.
---@param scope Scope
---@param card Object
---@return boolean
local function is_still_to_be_cast(scope, card)
  return card == scope.this and scope.spare ~= nil and card.zone ~= "battlefield"
end

---The mana that was spent to cast them: all of it, that of one kind such as "G", or how many "colors" it had.
---@type fun(things: Things, kind?: string): Number
mana_spent = define.number "mana_spent" {
  says = function(things, kind)
    return ("the %smana spent on %s"):format(
      kind == "colors" and "colours of " or kind and kind .. " " or "",
      describe.any(things)
    )
  end,
  run = function(scope, things, kind)
    return list.sum(linked.wholes(Scope.things(scope, things)), function(card)
      if is_still_to_be_cast(scope, card) then
        return kind and math.min(card.mana_value, 2) or card.mana_value + scope.x
      end
      local spent, all = card.spent, 0
      for _, amount in pairs(spent) do
        all = all + amount
      end
      local wild = all - spent.C - list.sum(COLORS, function(color)
        return spent[color]
      end)
      if kind == "colors" then
        return math.min(#COLORS, wild + list.sum(COLORS, function(color)
          return math.min(spent[color], 1)
        end))
      end
      return kind and spent[kind] + wild or all
    end)
  end,
}

---One of them was cast from that zone or, with none, was cast at all.
---@type fun(things: Things, zone?: Zone): Condition
was_cast = define.condition "was_cast" {
  says = function(things, zone)
    return ("%s was cast%s"):format(describe.any(things), zone and " from the " .. zone or "")
  end,
  run = function(scope, things, zone)
    return list.any(linked.wholes(Scope.things(scope, things)), function(card)
      local from = is_still_to_be_cast(scope, card) and card.zone or card.cast_from
      return from ~= nil and from == (zone or from)
    end)
  end,
}

---@param game Game
---@param spell Object
---@param casts integer
---@return string
local function receipt(game, spell, casts)
  return ("%d %d %d"):format(game.turn, spell.id, casts)
end

---A mana ability notes the spell that it pays for, for `paid_for`.
---@type fun(): Effect
note_payment = define.effect "note_payment" {
  says = "note what this pays for",
  run = function(scope)
    local spell = Scope.things(scope, paid)[1]
    local casts = spell and spell.times_cast + (spell.zone == "command" and 1 or 0)
    scope.game:remember(scope.this, "paid for", spell and receipt(scope.game, spell, casts))
  end,
  weigh = function() end,
}

---This card's mana has just paid for one of them.
---@type fun(things: Things): Condition
paid_for = define.condition "paid_for" {
  says = "this card's mana paid for $1",
  run = function(scope, things)
    return list.any(Scope.things(scope, things), function(spell)
      return spell.cast_from
        and scope.game:recall(scope.this, "paid for") == receipt(scope.game, spell, spell.times_cast)
    end)
  end,
}

---The turn is in one of the steps from the first to the last.
---@type fun(first: Step, last?: Step): Condition
during_steps = define.condition "during_steps" {
  says = function(first, last)
    return ('the step is "%s"%s'):format(first, last and (' or one up to "%s"'):format(last) or "")
  end,
  run = function(scope, first, last)
    local has_begun = false
    for _, step in ipairs(STEPS) do
      has_begun = has_begun or step == first
      if step == scope.game.step or step == (last or first) then
        return has_begun and step == scope.game.step
      end
    end
  end,
}
