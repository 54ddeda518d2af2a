-- People may report a creature by its size alone. When an effect needs more, the table is asked, once for each fact.

local describe = require "scripts.words.describe"
local list = require "scripts.list"
local word = require "scripts.words.word"

local chips = {}

local CREATURES = { type = "creature" }
---With fewer, a question about them all would save no tap.
local SEVERAL = 3

---The text of what the game makes up for a target that the table has chosen.
chips.STAND_IN = "It stands for a card that the table chose."

---Whether the table may be asked about it now.
---@param scope Scope
---@param object Object
---@return boolean
local function is_open(scope, object)
  return scope.is_resolving == true
    and not (scope.ledger or scope.game.boards_known or object.owner.bot)
    and object:matches { type = "creature", face_down = false }
end

---What the table has said of it, or says now.
---@generic T
---@param scope Scope
---@param object Object
---@param fact string
---@param ask fun(): T
---@return T
local function told(scope, object, fact, ask)
  local answer = scope.game:recall(object, fact)
  if answer == nil then
    answer = ask()
    scope.game:remember(object, fact, answer)
  end
  return answer
end

---@param object Object
---@return string
local function called(object)
  return ("%s's %s"):format(object.controller.name, object.label)
end

---@param scope Scope
---@param object Object
---@param quality string
---@return boolean
local function is_so(scope, object, quality)
  return told(scope, object, "is " .. quality, function()
    return scope.game:ask_yes_no(nil, ("Is %s %s?"):format(called(object), quality))
  end)
end

---As `is_so`, but where several creatures leave that unsaid, one "no" may settle it for them all.
---@param scope Scope
---@param object Object
---@param quality string
---@param leaves_unsaid fun(object: Object): boolean
---@return boolean
local function is_so_among_others(scope, object, quality, leaves_unsaid)
  local game, fact, asked = scope.game, "is " .. quality, "may be " .. quality
  local untold = list.filter(game:find(CREATURES), function(other)
    return is_open(scope, other)
      and leaves_unsaid(other)
      and game:recall(other, fact) == nil
      and not game:recall(other, asked)
  end)
  if #untold >= SEVERAL and list.has(untold, object) then
    local is_any = game:ask_yes_no(nil, ("Is any of the people's creatures %s?"):format(quality))
    for _, other in ipairs(untold) do
      game:remember(other, is_any and asked or fact, is_any)
    end
  end
  return is_so(scope, object, quality)
end

---@param scope Scope
---@param object Object
---@param measure string
---@return integer
local function measured(scope, object, measure)
  return told(scope, object, measure, function()
    return scope.game:ask_number(nil, ("What is the %s of %s?"):format(measure, called(object)))
  end)
end

---@param object Object
---@return boolean
local function lacks_a_cost(object)
  return object.mana_value == 0 and object.x_count == 0 and not object.token and not object:is("land")
end

---@param object Object
---@return boolean
local function lacks_a_color(object)
  return #object.colors == 0 and object.text == "" and not object:is("artifact")
end

---@param object Object
---@return boolean
local function lacks_a_subtype(object)
  return #object.subtypes == 0 and not object:has("changeling")
end

---@param number integer
---@param span any
---@return boolean
local function is_in_span(number, span)
  return number == span
    or type(span) == "table" and number >= (span.least or number) and number <= (span.most or number)
end

---For each field of a filter: whether a chip passes, or `nil` if the game knows that by itself.
---@type table<string, fun(scope: Scope, object: Object, wanted: any): boolean?>
local TESTS = {}

function TESTS.mana_value(scope, object, span)
  if lacks_a_cost(object) then
    return is_in_span(measured(scope, object, "mana value"), span)
  end
end

function TESTS.color_count(scope, object, span)
  if lacks_a_color(object) then
    return is_in_span(measured(scope, object, "number of colours"), span)
  end
end

function TESTS.color(scope, object, colors)
  if lacks_a_color(object) then
    return is_so_among_others(scope, object, (colors:gsub(" ", " or ")), lacks_a_color)
  end
end

function TESTS.subtype(scope, object, name)
  -- Not at the top of the file, as only a game with such a chip needs it.
  local subtype = require("scripts.reader.subtypes")[name]
  if lacks_a_subtype(object) and subtype and subtype.of == "creature" then
    return is_so_among_others(scope, object, describe.count(1, name), lacks_a_subtype)
  end
end

---Whether a filter has a field that a chip may leave unsaid.
---@param filter Filter
---@return boolean
local function asks_for_more(filter)
  return list.any(word.keys(filter), function(key)
    return TESTS[key] ~= nil
  end) or list.any(list.join(filter.any_of or {}, filter.none_of or {}), asks_for_more)
end

---@param scope Scope
---@param object Object
---@param filter Filter
---@return boolean
local function fits(scope, object, filter)
  local plain = {}
  for key, wanted in pairs(filter) do
    if not TESTS[key] and key ~= "any_of" and key ~= "none_of" then
      plain[key] = wanted
    end
  end
  ---@param other Filter
  ---@return boolean
  local function fits_other(other)
    return fits(scope, object, other)
  end
  return object:matches(plain, scope.this)
    and not list.any(word.keys(filter), function(key)
      local passes = not TESTS[key] or TESTS[key](scope, object, filter[key])
      return passes == false or passes == nil and not object:matches({ [key] = filter[key] }, scope.this)
    end)
    and (not filter.any_of or list.any(filter.any_of, fits_other))
    and not list.any(filter.none_of or {}, fits_other)
end

---Whether an object fits a filter that has been worked out.
---@param scope Scope
---@param object Object
---@param filter Filter
---@return boolean
function chips.fits(scope, object, filter)
  if object.text == chips.STAND_IN and scope.is_resolving and not scope.ledger then
    local quality = word.with(filter, { controller = false, owner = false })
    return object:matches({ controller = filter.controller, owner = filter.owner }, scope.this)
      and (
        describe.filter(quality) == "permanent"
        or is_so(scope, object, describe.count(1, describe.filter(quality, "card")))
      )
  elseif is_open(scope, object) and asks_for_more(filter) then
    return fits(scope, object, filter)
  end
  return object:matches(filter, scope.this)
end

---The permanents that fit such a filter.
---@param scope Scope
---@param filter Filter
---@return Object[]
function chips.find(scope, filter)
  local game = scope.game
  if not scope.is_resolving or scope.ledger or game.boards_known or not asks_for_more(filter) then
    return game:find(filter, scope.this)
  end
  return list.filter(game:find({ distinct = filter.distinct }, scope.this), function(object)
    return chips.fits(scope, object, filter)
  end)
end

---Its mana value.
---@param scope Scope
---@param object Object
---@return integer
function chips.mana_value(scope, object)
  return is_open(scope, object) and lacks_a_cost(object) and measured(scope, object, "mana value")
    or object.mana_value
end

return chips
