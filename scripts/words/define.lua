-- Defining words: `destroy = define.effect "destroy" { says = ..., run = ..., weigh = ... }`.

local Scope = require "scripts.words.scope"
local describe = require "scripts.words.describe"
local word = require "scripts.words.word"

local define = {}

---A word that `resolve` takes is also an action, whose `run`, `text` and `hints` a script may use.
---@param effect Word
---@return Word
local function as_action(effect)
  if type(effect[3]) == "table" and effect[3].amount then
    error("a word such as destroy needs its parentheses: resolve = destroy()", 0)
  end
  return word.with(effect, {
    text = describe.sentence(effect),
    hints = effect.word.hints(table.unpack(effect, 1, effect.n)),
    run = function(game, this, event)
      Scope.run(Scope.new(game, this, event), effect)
    end,
  })
end

---@param kind string
---@return fun(name: string): fun(definition: table): any
local function definer(kind)
  return function(name)
    return function(definition)
      definition.name, definition.kind = name, kind
      if definition.is_constant then
        return word.new(definition)
      end
      return function(...)
        local made = word.new(definition, ...)
        return definition.hints and as_action(made) or made
      end
    end
  end
end

define.effect = definer("effect")
define.things = definer("things")
define.number = definer("number")
define.condition = definer("condition")

return define
