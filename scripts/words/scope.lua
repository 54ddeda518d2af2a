-- What the words of one spell or ability share as they run, or as the bot weighs them.

local chips = require "scripts.words.chips"
local describe = require "scripts.words.describe"
local list = require "scripts.list"
local word = require "scripts.words.word"

local Scope = {}

---@class Scope
---@field game Game
---@field this Object
---@field you Player Who controls the spell or ability.
---@field event GameEvent
---@field x integer
---@field plan Outline
---@field slots Target[][]
---@field modes integer[]
---@field those Target[] What the last step made or moved.
---@field unseen Target[]? It is the list `those` while people have more such cards, which the game does not hold.
---@field is_resolving boolean? The table may be asked about its boards.
---@field strays table<Object, boolean>? Those that have changed zones since the ability was set off.
---@field countered_x table<Object, integer>? The X of each spell that it has countered.
---@field done integer The damage that the last step dealt, or the life that it took.
---@field chosen string? What `choose_word` would name, while the bot weighs that.
---@field rolled integer? The result of the last roll.
---@field current Target? The one that `for_each` has come to.
---@field chosen_player Player? The one that `choose_player` has just chosen.
---@field is_gone boolean? The card has changed zones since this part was put off (CR 400.7).
---@field awaited Object? What a part that was put off has waited for.
---@field host Object? What the card would be attached to, while the bot weighs that.
---@field spare integer? The mana that would be left for a ward.
---@field takes_every_may boolean? A target is being tried, so what may be done to it is done.
---@field is_optional boolean? A person may leave out what they are told to do.
---@field purpose Purpose? What the things that are being worked out are wanted for.
---@field is_for_bots boolean? It is a person's ability, of which the game does only what is done to a bot.
---@field condition Effect? The step of such an ability on which the rest depends.
---@field ledger Ledger? The bot is only weighing, and this is its account so far.

---What is worked out once from an effect.
---@class Outline
---@field places table<Word, integer> The slot of each target.
---@field sequels Word[] Its uses of `later`.
---@field late table<Word, SlotAbility> The targets that `reflexive` chooses.

---@type Outline
local NO_PLAN = { places = {}, sequels = {}, late = {} }
local NONE = {}

---@param game Game
---@param this Object
---@param event table A `GameEvent`, or as much of one as there is.
---@param plan? Outline
---@return Scope
function Scope.new(game, this, event, plan)
  return {
    game = game,
    this = this,
    you = event.controller or this.controller,
    event = event,
    x = (event.x or 0) > 0 and event.x or this.x,
    plan = plan or NO_PLAN,
    slots = event.slots or NONE,
    modes = event.modes or NONE,
    those = event.those or event.paid or NONE,
    current = event.current,
    done = 0,
  }
end

---@param scope Scope
---@param value Word|function
---@return any
local function evaluate(scope, value)
  if type(value) == "function" then
    return value(scope.game, scope.this, scope.event)
  elseif value.word.name == "target" then
    return scope.slots[scope.plan.places[value]] or NONE
  elseif scope.is_for_bots then
    -- What it counts or asks about is everyone's.
    scope = word.with(scope, { is_for_bots = false })
  end
  return value.word.run(scope, table.unpack(value, 1, value.n))
end

---@param scope Scope
---@param value Number?
---@param otherwise? integer For `nil`; 1 unless given.
---@return integer
function Scope.number(scope, value, otherwise)
  if type(value) == "number" or value == nil then
    return value or otherwise or 1
  end
  return value == "X" and scope.x or evaluate(scope, value --[[@as Word]])
end

---A number that cannot be less than 0 (CR 107.1b).
---@param scope Scope
---@param value Number?
---@return integer
function Scope.count(scope, value)
  return math.max(0, Scope.number(scope, value))
end

---A mana cost, so many times over.
---@param scope Scope
---@param cost string|Number
---@param count Number?
---@return string|integer
function Scope.cost(scope, cost, count)
  local times = Scope.count(scope, count)
  if type(cost) ~= "string" or cost == "X" then
    return times * Scope.count(scope, cost --[[@as Number]])
  end
  return times > 0 and cost:rep(times) or 0
end

---@param scope Scope
---@param condition Condition?
---@return boolean
function Scope.holds(scope, condition)
  return condition == nil or not not evaluate(scope, condition)
end

---With `nil`: the ability's targets if it has any, and otherwise the card itself.
---@param scope Scope
---@param things Things?
---@return any[]
function Scope.things(scope, things)
  if things == nil then
    return scope.event.targets or (next(scope.plan.places) and NONE) or { scope.this }
  elseif word.is(things) or type(things) == "function" then
    return evaluate(scope, things)
  end
  local all = {}
  for _, part in ipairs(things) do
    all = list.join(all, Scope.things(scope, part))
  end
  return all
end

---@param thing any
---@return boolean
local function is_a_bots(thing)
  return type(thing) == "table" and (thing.is_player and thing or thing.controller).bot
end

---Where a person's ability reaches bots and people alike, the people's share is left to them.
---@param scope Scope
---@param things any[]
---@return any[]
local function share_of_bots(scope, things)
  local share = scope.is_for_bots and not scope.ledger and list.filter(things, is_a_bots) or NONE
  if #share == 0 or #share == #things then
    return things
  end
  scope.game:note(
    ("%s: the game does this to the bot alone, and people do their own part."):format(scope.this.label)
  )
  return share
end

---Whether any of an effect is done to a bot, or to anything of a bot's.
---@param scope Scope
---@param effect Effect?
---@return boolean
function Scope.touches_a_bot(scope, effect)
  local touches = false
  word.walk(effect, function(part)
    local kind = part.word and not word.is_a(part, "some") and part.word.kind or "effect"
    touches = touches or kind == "things" and list.any(Scope.things(scope, part), is_a_bots)
    return kind == "effect" and not touches
  end)
  return touches
end

---What an effect is done to. The bot may have to pick it, for that purpose, and the table to confirm its creatures.
---@param scope Scope
---@param things Things?
---@param purpose? Purpose
---@return any[]
function Scope.affected(scope, things, purpose)
  scope.purpose = purpose or "favor"
  local found = share_of_bots(scope, Scope.things(scope, things))
  scope.purpose = nil
  scope.those = (word.is_a(things, "each") or word.is_a(things, "apart_from")) and found or scope.those
  return found
end

---The same for an effect that changes it. A card that has come back since it was named is a new object (CR 400.7).
---@param scope Scope
---@param things Things?
---@return any[]
function Scope.changed(scope, things)
  local found, strays = Scope.affected(scope, things), scope.strays
  local is_named = word.is_a(things, "itself") or word.is_a(things, "that_object")
  return strays
      and is_named
      and list.filter(found, function(object)
        return not (strays[object] and object.zone == "battlefield")
      end)
    or found
end

---The players that a word concerns, who are still in the game.
---@param scope Scope
---@param whom Whom|Things|nil
---@return Player[]
function Scope.players(scope, whom)
  if whom == nil or whom == "controller" then
    return { scope.you }
  elseif type(whom) == "string" then
    return whom == "target" and (scope.event.targets or NONE) or { scope.event.player }
  end
  return list.filter(share_of_bots(scope, Scope.things(scope, whom)), function(thing)
    return thing.is_player and not thing.out
  end)
end

---How long something lasts, as the game takes it.
---@param scope Scope
---@param lasts Lasts?
---@return Duration?
function Scope.duration(scope, lasts)
  if lasts == "next turn" then
    return scope.you
  elseif lasts and lasts:find("^while") then
    return {
      object = scope.this.original or scope.this,
      controller = lasts == "while controlled" and scope.you or nil,
      tapped = lasts == "while tapped" or nil,
    }
  end
  return lasts --[[@as Duration?]]
end

---A table of fields, such as a filter or a change, with the words in it worked out.
---@param scope Scope
---@param fields table
---@return table
function Scope.fields(scope, fields)
  if
    not word.is_within(fields)
    and fields.power ~= "X"
    and fields.toughness ~= "X"
    and fields.base_power ~= "X"
  then
    return fields
  end
  return word.rewritten(fields, function(part)
    if part == "X" then
      return scope.x
    elseif word.is(part) then
      local value = evaluate(scope, part)
      -- With no such player, a filter takes nothing of anyone's who is in the game.
      return part.word.kind ~= "things" and value or value[1] or Scope.NOBODY
    end
  end)
end

---Any argument, with the numbers in it worked out, as a person is to be told it.
---@param scope Scope
---@param value any
---@return any
function Scope.worked_out(scope, value)
  return word.rewritten(value, function(part)
    return (part == "X" or word.is(part) and part.word.kind == "number") and Scope.number(scope, part) or nil
  end)
end

---Stands in a filter for a player who is not there.
Scope.NOBODY = "nobody"

---A filter as the engine takes it, or `nil` if nothing can fit it.
---@param scope Scope
---@param filter Filter
---@return Filter?
function Scope.filter(scope, filter)
  local fixed = Scope.fields(scope, filter)
  local is_of_nobody = fixed.controller == Scope.NOBODY
    or fixed.owner == Scope.NOBODY
    or fixed.defender == Scope.NOBODY
  return not is_of_nobody and fixed or nil
end

---@param scope Scope
---@param object any An object, or a player, who fits nothing.
---@param filter Filter
---@return boolean
function Scope.fits(scope, object, filter)
  local fixed = Scope.filter(scope, filter)
  return fixed ~= nil and not object.is_player and chips.fits(scope, object, fixed)
end

---Whether people may have permanents that fit and that they have not reported.
---@param scope Scope
---@param filter Filter
---@return boolean
local function may_be_unreported(scope, filter)
  local subtype = type(filter.subtype) == "string" and require("scripts.reader.subtypes")[filter.subtype]
  local is_reported = (filter.type or ""):find("creature")
    or filter.subtype and (not subtype or subtype.of == "creature")
    or filter.attacking
    or filter.blocking
    or filter.commander
  if is_reported or filter.controller == "you" or filter.owner == "you" then
    return false
  elseif word.is(filter.controller) then
    return list.any(Scope.things(scope, filter.controller --[[@as Things]]), function(player)
      return not player.bot
    end)
  end
  return not filter.any_of
    or word.is(filter.any_of)
    or list.any(filter.any_of, function(other)
      return may_be_unreported(scope, other)
    end)
end

---@param scope Scope
---@param things any
---@return boolean
local function reaches_the_unreported(scope, things)
  if word.is_a(things, "each") then
    return may_be_unreported(scope, things[1])
  elseif word.is_a(things, "such") and word.is_a(things[1], "permanents_of") then
    return may_be_unreported(scope, things[2])
  elseif word.is_a(things, "apart_from") or word.is_a(things, "such") then
    return reaches_the_unreported(scope, things[1])
  elseif word.is_a(things, "those") then
    return scope.unseen == scope.those
  end
  return type(things) == "table"
    and not things.word
    and list.any(things, function(part)
      return reaches_the_unreported(scope, part)
    end)
end

---Has people do to their own unreported permanents what a word does to each that fits.
---@param scope Scope
---@param effect Word
---@return boolean is_handed_over
local function hand_over_the_rest(scope, effect)
  for place = 1, scope.game.boards_known and 0 or effect.n do
    if reaches_the_unreported(scope, effect[place]) then
      local told = word.rewritten(effect, function(part)
        return word.is_a(part, "each") and Scope.worked_out(scope, part) or nil
      end)
      scope.game:instruct("To what the game does not show: " .. describe.sentence(told))
      return true
    end
  end
  return false
end

---Sets `those` to what some players have moved, of which the game holds only the bots' share.
---@param scope Scope
---@param cards Object[]
---@param players Player[]
function Scope.leave(scope, cards, players)
  scope.those = cards
  scope.unseen = list.any(players, function(player)
    return not player.bot
  end) and cards or nil
end

---Tells a person of a step of their ability that is theirs to carry out.
---@param scope Scope
---@param effect Word
---@return boolean done
local function leave_to_owner(scope, effect)
  local game, name, text = scope.game, scope.you.name, describe.sentence(effect)
  if effect == scope.condition and not game.boards_known then
    return game:ask_yes_no(scope.you, ("Does %s do this? %s"):format(name, text))
  end
  game:note(("%s: this is left to %s. %s"):format(scope.this.label, name, text))
  return true
end

---Does an effect, or weighs it if the scope has a ledger.
---@param scope Scope
---@param effect Effect?
---@return boolean done
function Scope.run(scope, effect)
  if type(effect) == "function" then
    if scope.ledger then
      scope.ledger.total = scope.ledger.total + 1
    else
      effect(scope.game, scope.this, scope.event)
    end
    return true
  elseif word.is(effect) then
    ---@cast effect Word
    local definition = effect.word
    if scope.ledger then
      return (definition.weigh or definition.run)(scope, table.unpack(effect, 1, effect.n)) ~= false
    end
    local is_handed_over = not scope.is_for_bots and hand_over_the_rest(scope, effect)
    if scope.is_for_bots and not Scope.touches_a_bot(scope, effect) then
      return leave_to_owner(scope, effect)
    elseif scope.is_for_bots and word.is_a(effect, "if_done") then
      scope.condition = effect[1]
    end
    local is_done = definition.run(scope, table.unpack(effect, 1, effect.n)) ~= false
    scope.unseen = is_handed_over and scope.those or scope.unseen
    return is_done
  end
  local done = true
  for _, step in ipairs(effect or NONE) do
    done = Scope.run(scope, step) and done
  end
  return done
end

---Whether an effect can be done in full.
---@param scope Scope
---@param effect Effect
---@return boolean
function Scope.can(scope, effect)
  if word.is(effect) then
    ---@cast effect Word
    return not effect.word.can or not not effect.word.can(scope, table.unpack(effect, 1, effect.n))
  end
  return type(effect) == "function"
    or not list.any(effect, function(step)
      return not Scope.can(scope, step)
    end)
end

return Scope
