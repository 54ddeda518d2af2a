-- Making words of your own, which stand wherever the built-in ones do.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local words = require "scripts.words.word"

---What a new word is. Its functions get the arguments of each use of it.
---@class WordBody
---@field kind? "effect"|"number"|"condition"|"things" What it stands for; an effect unless given.
---@field says string It in English, for a card's text. `$1` stands for its first argument.
---@field run fun(game: Game, this: Object, you: Player, ...: any): any Does it, or works it out. A number comes as an integer, a condition as true or false, and things as a list. An effect may return false, if it could not be done.
---@field like? fun(...: any): any What the bot takes it for as it weighs a card: other words, made from the arguments as they were written. Without it, an effect counts as a small gain and any other word is run.

local FIELDS = { kind = "string", says = "string", run = "function", like = "function" }

---@param body any
---@return string? problem
local function fault_in(body)
  if type(body) ~= "table" or not (body.says and body.run) then
    return 'write it as word "name" { says = "...", run = function(game, this, you) ... end }'
  end
  for _, key in ipairs(words.keys(body)) do
    if not FIELDS[key] then
      return ('a word has no field "%s". Its fields are: kind, says, run, like'):format(key)
    elseif type(body[key]) ~= FIELDS[key] then
      return ('"%s" should be a %s'):format(key, FIELDS[key])
    end
  end
  return not define[body.kind or "effect"] and '"kind" is "effect", "number", "condition" or "things"' or nil
end

---@param scope Scope
---@param argument any
---@param is_acted_on boolean
---@return any
local function worked_out(scope, argument, is_acted_on)
  local first = type(argument) == "table" and (argument.word and argument or argument[1])
  local kind = words.is(first) and (first --[[@as Word]]).word.kind
  if argument == "X" or kind == "number" and first == argument then
    return Scope.number(scope, argument)
  elseif kind == "condition" and first == argument then
    return Scope.holds(scope, argument)
  elseif kind == "things" then
    return is_acted_on and Scope.affected(scope, argument) or Scope.things(scope, argument)
  end
  return argument
end

---@param body WordBody
---@param harms boolean?
---@return table
local function definition_of(body, harms)
  local is_an_effect = (body.kind or "effect") == "effect"
  return {
    says = body.says,
    harms = harms,
    is_a_packs = true,
    run = function(scope, ...)
      if scope.ledger and body.like then
        return worked_out(scope, body.like(...), false)
      end
      local arguments = table.pack(...)
      for place = 1, arguments.n do
        arguments[place] = worked_out(scope, arguments[place], is_an_effect)
      end
      return body.run(scope.game, scope.this, scope.you, table.unpack(arguments, 1, arguments.n))
    end,
    weigh = function(scope, ...)
      if body.like then
        return Scope.run(scope, body.like(...))
      end
      Ledger.credit(scope, 1)
    end,
  }
end

---Makes a word, which is then called as any other is: `local wilt = word "wilt" { ... }`, and `effect = wilt(2)`.
---@param name string
---@return fun(body: WordBody): fun(...: any): table
function word(name)
  return function(body)
    local fault = fault_in(body)
    if fault then
      error(fault, 2)
    end
    -- Scripts know the built-in words by name, and none of those has a space.
    local named = define[body.kind or "effect"]("word " .. tostring(name))
    local harmless, harmful = named(definition_of(body)), named(definition_of(body, true))
    return function(...)
      local harms = body.like
        and words.find(body.like(...), function(part)
          return part.word.harms
        end)
      return (harms and harmful or harmless)(...)
    end
  end
end
