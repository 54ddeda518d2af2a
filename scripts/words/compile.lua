-- Turns the words in a declaration into the functions and target slots that the engine takes.

local Scope = require "scripts.words.scope"
local chips = require "scripts.words.chips"
local describe = require "scripts.words.describe"
local is_same_for_all = require "scripts.words.sameness"
local list = require "scripts.list"
local memory = require "scripts.memory"
local strays = require "scripts.words.strays"
local surcharges = require "scripts.judgement.surcharges"
local word = require "scripts.words.word"

local AMOUNTS = { "power", "toughness", "base_power", "base_toughness", "attack_tax" }
local RESTRAINTS = { "cant_attack", "unblockable_by", "protected_from" }
---The fields of a static ability that may depend on what it affects.
local ASKED_OF_EACH = list.join(AMOUNTS, list.join(RESTRAINTS, { "when" }))
---A mode that is never chosen, so that the engine leaves the slots of `reflexive` empty.
local NO_MODE = 1000
local DURING = { upkeep = "upkeep", draw = "draw step", main = "first main phase", ["end"] = "end step" }

---The part of a filter that the engine can test by itself.
---@param filter any
---@return any
local function fixed_part(filter)
  if not word.is_within(filter) then
    return filter
  end
  local fixed = {}
  for key, item in pairs(filter) do
    fixed[key] = not word.is_within { [key] = item } and item or nil
  end
  return fixed
end

---@param number Number?
---@param plan? Outline
---@return any
local function as_quantity(number, plan)
  if not word.is(number) then
    return number
  end
  return function(game, this, event)
    return Scope.number(Scope.new(game, this, event, plan), number)
  end
end

---@param target Word
---@param mode integer?
---@param plan Outline
---@return TargetRule
local function rule_of(target, mode, plan)
  local what, how = target[1], target[2] or {}
  local count = as_quantity(how.count or how.up_to or 1, plan)
  return {
    what = what == "opponent" and "player" or fixed_part(what),
    players = what == "opponent" and what or how.players,
    zone = how.zone,
    noun = type(what) == "table" and describe.filter(what, how.zone and "card") or nil,
    count = count,
    least = how.least or how.up_to and 0 or count,
    mode = mode,
    apart = how.apart,
    one_each = how.one_each,
    test = word.is_within(what) and function(game, this, event, candidate)
      return candidate.is_player or Scope.fits(Scope.new(game, this, event, plan), candidate, what)
    end or nil,
  }
end

---Finds an effect's targets, modes and sequels.
---@param effect Effect
---@return Outline plan
---@return table slots Each is a `SlotAbility`.
---@return table? modes
local function survey(effect)
  local plan, slots, modes = { places = {}, sequels = {}, late = {} }, {}, nil
  ---@param value any
  ---@param mode integer?
  ---@param harms boolean?
  local function visit(value, mode, harms)
    word.walk(value, function(part)
      if word.is_a(part, "choose") then
        modes = {
          count = #part[1],
          least = part[2] or 1,
          most = as_quantity(part[3] or part[2] or 1, plan),
          again = part[4],
        }
        for place, option in ipairs(part[1]) do
          visit(option, place)
        end
      elseif word.is_a(part, "reflexive") then
        visit(part[1], NO_MODE)
        word.walk(part[1], function(inner)
          local slot = slots[plan.places[inner] or 0]
          plan.late[inner] = slot
            and word.with(
              slot,
              { target = rule_of(inner, nil, plan), effect = part[1], slots = {}, text = "" }
            )
        end)
      elseif word.is_a(part, "target") then
        local place = part[2] and part[2].nth or #slots + 1
        plan.places[part] = place
        slots[place] = { target = rule_of(part, mode, plan), slot = place, harms = harms, written = part }
      elseif word.is_a(part, "targeted") and harms and slots[part[1] or 1] then
        slots[part[1] or 1].harms = true
      elseif word.is(part) and part.word.kind == "effect" then
        plan.sequels[#plan.sequels + 1] = (part.word.name == "later" or part.word.resumes) and part or nil
        visit({ table.unpack(part, 1, part.n) }, mode, part.word.harms)
      else
        return true
      end
      return false
    end)
  end
  visit(effect)
  return plan, slots, modes
end

---Drops each target that does not fit, now that the table has said more of it. False if that leaves none.
---@param scope Scope
---@param slots SlotAbility[]
---@return boolean
local function are_chips_legal(scope, slots)
  local kept, dropped = {}, false
  for place, chosen in ipairs(scope.game.boards_known and {} or scope.slots) do
    local filter = slots[place] and not slots[place].target.zone and slots[place].written[1]
    kept[place] = list.filter(chosen, function(object)
      local is_legal = type(filter) ~= "table"
        or object.is_player
        or object.owner.bot
        or object.text == chips.STAND_IN
        or Scope.fits(scope, object, filter)
      if not is_legal then
        dropped = true
        scope.game:note(("%s is no legal target for %s."):format(object.label, scope.this.label))
      end
      return is_legal
    end)
  end
  scope.slots = dropped and kept or scope.slots
  return not dropped or list.any(kept, next)
end

---@param body table
---@param compiled table
---@param kind string
local function compile_effect(body, compiled, kind)
  if body.resolve or body.target then
    error(
      '"effect" takes the place of "resolve", and names its own targets, as in destroy(target { ... })',
      0
    )
  end
  local effect, provided = body.effect or {}, body.provided
  local plan, slots, modes = survey(effect)
  local text = body.effect and describe.sentence(effect) or ""
  local hints = word.is(effect) and #slots == 0 and effect.word.hints
  for place = 1, #slots do
    local slot = assert(slots[place], "the targets must be numbered from 1, with no gap")
    slot.effect, slot.text, slot.hints = effect, text, {}
  end
  slots.plan = plan
  for _, slot in ipairs(slots) do
    slot.slots = slots
  end
  compiled.slots, compiled.modes = slots, modes
  compiled.surcharge = word.named(effect, "surcharge")
    and function(_, _, event)
      return surcharges.owed(effect, event.modes, #(event.targets or {}))
    end
  compiled.resolve = {
    text = text,
    hints = hints and hints(table.unpack(effect, 1, effect.n)) or nil,
    run = function(game, this, event)
      local scope = Scope.new(game, this, event, plan)
      local sequel = plan.sequels[event.sequel or 0]
      scope.is_resolving = not (body.at_once or body.adds or sequel and sequel.word.resumes)
      if sequel and sequel.word.resumes then
        return sequel.word.resumes(scope, table.unpack(sequel, 1, sequel.n))
      elseif sequel then
        scope.awaited, scope.is_gone = event.object, #event.slots[#event.slots - 2] == 0
        scope.those, event.object = event.slots[#event.slots - 1], event.slots[#event.slots][1]
        Scope.run(scope, sequel[2])
      elseif Scope.holds(scope, provided) and are_chips_legal(scope, slots) then
        scope.is_for_bots = body.on ~= nil and not scope.you.bot and this.left_to_owner
        -- An activation has its own X, even if that is 0.
        scope.x = kind == "activated" and event.x or scope.x
        scope.strays = (kind == "activated" or kind == "triggered") and strays(body, this, event) or nil
        Scope.run(scope, effect)
      end
    end,
  }
end

---@param body table
---@param compiled table
local function compile_costs(body, compiled)
  local costs, loyalty = body.costs or {}, body.loyalty
  if loyalty and not body.type then
    costs =
      list.join(costs, { { [loyalty < 0 and "remove" or "put"] = "loyalty", count = math.abs(loyalty) } })
    compiled.during, compiled.once = "sorcery", "loyalty"
  end
  if #costs > 0 then
    compiled.costs_text = describe.costs(costs)
    compiled.costs = list.map(costs, function(part)
      return word.with(part, { life = as_quantity(part.life), count = as_quantity(part.count) })
    end)
  end
  local allowed = body.allowed
  compiled.allowed = word.is(allowed)
      and function(game, this, player)
        return Scope.holds(Scope.new(game, this, { player = player }), allowed)
      end
    or nil
end

---@param body ActivatedBody
---@param compiled table
local function compile_mana(body, compiled)
  local adds, only_for = body.adds, body.only_for
  compiled.adds = type(adds) == "string" and { adds }
    or word.is(adds)
      and function(game, this)
        return Scope.things(Scope.new(game, this, {}), adds --[[@as Things]])
      end
    or adds
  compiled.only_for = only_for
    and function(game, this, spell)
      return Scope.fits(Scope.new(game, this, {}), spell, only_for)
    end
  local hurt = word.named(body.effect, "damage") or word.named(body.effect, "lose_life")
  compiled.pain = hurt and word.is_a(hurt[2], "you") and type(hurt[1]) == "number" and hurt[1] or nil
  local mana = type(adds) == "table" and not adds.word and table.concat(adds, " or ") or describe.any(adds)
  compiled.resolve.text = ("Add %s. %s"):format(mana, compiled.resolve.text):gsub(" $", "")
end

---What else must be true of an event, besides what the engine tests.
---@param body TriggeredBody|ReplacementBody
---@return When?
local function listening_test(body)
  local subject, when, provided, once = body.subject, body.when, body.provided, body.once
  local is_worked_out = word.is_within(subject)
  if word.is(body.player) then
    local is_theirs = is_among(that_player, body.player --[[@as Things]])
    when = when and both(is_theirs, when) or is_theirs
  end
  if not (is_worked_out or word.is(when) or provided or once) then
    return nil
  end
  return function(game, this, event)
    local scope = Scope.new(game, this, event)
    return (
      not is_worked_out or Scope.fits(scope, event.object, subject --[[@as Filter]])
    )
      and Scope.holds(scope, when)
      and Scope.holds(scope, provided)
      and (not once or memory.first_time(game, this, "once " .. tostring(once)))
  end
end

---@param body TriggeredBody|ReplacementBody
---@param moment Moment
---@return string
local function occasion(body, moment)
  local subject, whose = body.subject, ({ opponent = "an opponent's", any = "each" })[body.player]
  local about = type(subject) == "table" and " for " .. describe.count(1, describe.filter(subject, "card"))
    or subject == "any" and " for anything"
    or ""
  local player = ({ you = " (its controller)", opponent = " (an opponent)" })[body.player] or ""
  local heading = DURING[moment] and ("In %s %s"):format(whose or "its controller's", DURING[moment])
    or ('On "%s"%s%s'):format(moment, about, player)
  for _, condition in ipairs { body.when or false, body.provided or false } do
    heading = word.is(condition) and heading .. ", if " .. describe.any(condition) or heading
  end
  return body.once and heading .. ", once a turn" or heading
end

---@type table<string, fun(body: any, compiled: table)>
local BY_KIND = {}

function BY_KIND.card(body, compiled)
  compile_costs(body, compiled)
end

function BY_KIND.way(body, compiled)
  compile_costs(body, compiled)
  local affects, allowed = body.affects, compiled.allowed or body.allowed
  if word.is_within(affects) then
    compiled.affects = fixed_part(affects)
    compiled.allowed = function(game, this, player, card)
      return Scope.fits(Scope.new(game, this, {}), card, affects)
        and (not allowed or allowed(game, this, player, card))
    end
  end
  local price = { body.cost or body.extra and body.extra .. " more" or nil }
  price[#price + 1] = compiled.costs_text
  compiled.text = not body.text
      and ("%s may be %s%s for %s%s.%s"):format(
        body.affects and "Each " .. describe.filter(body.affects, "card") or "It",
        body.from == "battlefield" and "turned face up" or body.affects and "played" or "cast",
        body.from and body.from ~= "battlefield" and " from the " .. body.from or "",
        #price > 0 and table.concat(price, ", ") or "its cost",
        word.is(body.allowed) and ", if " .. describe.any(body.allowed) or "",
        body.effect and " Then: " .. compiled.resolve.text or ""
      )
    or nil
end

function BY_KIND.activated(body, compiled)
  compile_costs(body, compiled)
  if body.adds then
    compile_mana(body, compiled)
  end
  if compiled.slots and word.is(body.allowed) then
    compiled.resolve.text = ("%s Only if %s."):format(compiled.resolve.text, describe.any(body.allowed))
  end
end

function BY_KIND.triggered(body, compiled)
  compiled.player = word.is(body.player) and "any" or nil
  compiled.subject, compiled.when = fixed_part(body.subject), listening_test(body)
  if body.effect and not body.text and type(body.on) == "string" then
    compiled.text = ("%s: %s"):format(occasion(body, body.on), compiled.resolve.text)
  end
end

function BY_KIND.replacement(body, compiled)
  compiled.subject, compiled.when = fixed_part(body.subject), listening_test(body)
  local amount, instead = body.amount, body.instead
  if amount or instead then
    compiled.apply = function(game, this, event)
      local scope = Scope.new(game, this, event)
      Scope.run(scope, instead)
      return instead ~= nil or Scope.number(scope, amount)
    end
    local outcome = amount and "the amount is " .. describe.any(amount)
      or next(instead) and "instead, " .. describe.any(instead)
      or "it does not happen"
    compiled.text = not body.text and ("%s: %s."):format(occasion(body, body.of), outcome) or nil
  end
end

function BY_KIND.static(body, compiled)
  local affects, when = body.affects, body.when
  for _, name in ipairs(AMOUNTS) do
    local amount = body[name]
    compiled[name] = word.is(amount)
        and function(game, this, affected)
          return Scope.number(Scope.new(game, this, { object = affected }), amount)
        end
      or nil
  end
  for _, name in ipairs(RESTRAINTS) do
    local things = body[name]
    compiled[name] = things
      and function(game, this, affected)
        return Scope.things(Scope.new(game, this, { object = affected }), things)
      end
  end
  local mana = body.extra_mana
  compiled.extra_mana = mana
    and function(game, this)
      return type(mana) == "string" and mana or Scope.things(Scope.new(game, this, {}), mana)[1]
    end
  local is_worked_out = word.is_within(affects)
  compiled.affects = fixed_part(affects)
  compiled.same_for_all = body.same_for_all == nil
      and not is_worked_out
      and not list.any(ASKED_OF_EACH, function(name)
        return not is_same_for_all(body[name])
      end)
    or nil
  compiled.when = (is_worked_out or word.is(when))
      and function(game, this, affected)
        local scope = Scope.new(game, this, { object = affected })
        local holds = type(when) == "function" and when(game, this, affected)
          or word.is(when) and Scope.holds(scope, when)
        return (when == nil or holds) and (not is_worked_out or Scope.fits(scope, affected, affects))
      end
    or nil
  if not body.text and type(when) ~= "function" and (affects == nil or type(affects) == "table") then
    local subject = describe.filter(affects or { this = true })
    subject = (affects == nil or affects.this or affects.attached) and subject or "each " .. subject
    local condition = when and ", while " .. describe.any(when) or ""
    compiled.text = ("%s has %s%s."):format(describe.capitalised(subject), describe.change(body), condition)
  end
end

---The fields that take the place of a body's own.
---@param kind string
---@param body table
---@return table
return function(kind, body)
  local compiled, resolve = {}, body.resolve
  if body.effect or body.adds then
    compile_effect(body, compiled, kind)
  elseif word.is(resolve) then
    if not resolve.run or word.named(resolve, "target") then
      error(('write "effect = %s(...)" for this word, in place of "resolve"'):format(resolve.word.name), 0)
    end
    compiled.resolve = { run = resolve.run, text = resolve.text, hints = resolve.hints }
  end
  BY_KIND[kind](body, compiled)
  return compiled
end
