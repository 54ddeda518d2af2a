-- An ability's sentences are a list of steps. A step is an effect, or amends the effects before it, as "If you do" does.

local list = require "scripts.list"
local word = require "scripts.words.word"

local steps = {}

---@alias Clause table A word, or what `steps.amending` makes.

---A step that puts something in the place of the last effect, or refuses the reading.
---@param amends fun(last: Word): Effect?
---@param reach? integer How many of the last effects it stands for. With none, it may amend one within the last.
---@return Clause
function steps.amending(amends, reach)
  return { amends = amends, reach = reach }
end

---@param effect any
---@return Word[]
function steps.of(effect)
  return effect and (effect.word or effect.amends) and { effect } or effect or {}
end

---Where the part of a joiner is that may or may not happen.
local INNER = { may = 1, if_done = 2, given = 2, for_each = 2 }

---The words that leave something in `those`, with what they did to it.
steps.VERBS = {
  blink = "exiled",
  bounce = "returned",
  copy_card = "copied",
  copy_spell = "copied",
  counter = "countered",
  create = "created",
  destroy = "destroyed",
  dig = "put",
  discard = "discarded",
  discard_at_random = "discarded",
  discard_cards = "discarded",
  discard_hand = "discarded",
  edict = "sacrificed",
  exile = "exiled",
  impulse = "exiled",
  look_at = "revealed",
  manifest = "manifested",
  mill = "milled",
  move = "put",
  reveal_until = "put",
  sacrifice = "sacrificed",
  scry = "scried",
  search = "put",
  surveil = "surveilled",
}

---Whatever is done to these leaves them in `those`.
local SEVERAL = { each = true, apart_from = true, at_random = true, some = true }
---The words that give `current` a meaning.
local LOOPS = { for_each = true, for_any = true, those_where = true }

---A copy of a word with one argument changed.
---@param made Word
---@param place integer
---@param value any
---@return Word
function steps.with_argument(made, place, value)
  local copy = word.new(made.word, table.unpack(made, 1, made.n))
  copy[place], copy.n = value, math.max(made.n, place)
  return copy
end

---One effect alone, and several as a list.
---@param effects Word[]?
---@return Effect?
function steps.bare(effects)
  return effects and #effects == 1 and effects[1] or effects
end

---Amends the last of some effects or, if that will not do, the last within it.
---@param effects Word[]
---@param amends fun(last: Word): Effect?
---@param reach? integer
---@return Word[]?
local function amended(effects, amends, reach)
  if reach then
    local whole = #effects >= reach and amends(table.unpack(effects, #effects - reach + 1))
    return whole and list.join(list.first(effects, #effects - reach), steps.of(whole)) or nil
  end
  local last = effects[#effects]
  local new = last and amends(last)
  local place = last and not new and INNER[last.word.name]
  if place and not last[place + 1] or place and last.word.name == "may" then
    local inner = amended(steps.of(last[place]), amends)
    new = inner and steps.with_argument(last, place, steps.bare(inner))
  end
  return new and list.join(list.first(effects, #effects - 1), steps.of(new)) or nil
end

---Whether some players are several, who each choose for themselves.
---@param players Things?
---@return boolean
function steps.are_several(players)
  return players == each_opponent or players == each_player or word.is_a(players, "those_where")
end

---The last effect, with what follows if it was done, or if it was not.
---@param last any
---@param is_done boolean
---@param effect Effect
---@return Effect?
function steps.depending(last, is_done, effect)
  local name = last.word.name
  if name == "for_each" or name == "given" then
    local inner = word.is(last[2]) and not last[3] and steps.depending(last[2], is_done, effect)
    return inner and steps.with_argument(last, 2, inner) or nil
  elseif name == "may" and is_done then
    -- A second "if you do" is about the last step of the first.
    return not word.named(last[1], "if_done") and steps.with_argument(last, 1, if_done(last[1], effect))
      or nil
  elseif name == "may" and word.is_a(last[1], "cast_free") and not last[2] then
    return if_done(last[1], nil, effect)
  elseif name == "may" or name == "if_done" then
    local place = name == "may" and 2 or 3
    return not last[place] and not is_done and steps.with_argument(last, place, effect) or nil
  elseif name == "edict" and (last[2].type ~= "creature" or steps.are_several(last[3])) then
    return nil
  elseif last.word.can then
    return is_done and if_done(last, effect) or if_done(last, nil, effect)
  end
end

---Whether a value names the same target as this one.
---@param value any
---@param aimed Word
---@return boolean
function steps.names_target(value, aimed)
  return word.find(value, function(other)
    return other.word.name == "target" and other[2].nth == aimed[2].nth
  end) ~= nil
end

---Whether an effect speaks of what only an earlier one, which may not happen, brings in.
---@param effect Word
---@param earlier Word
---@param before any All that comes before that.
---@return boolean
local function follows_from(effect, earlier, before)
  local inner, sure = earlier[INNER[earlier.word.name]], earlier[1]
  if word.named(effect, "those") and not word.named(effect, "some") then
    return word.find(inner, steps.gives_those) ~= nil
  elseif earlier.word.name == "may" then
    -- The target of what a player may simply do is there either way, unless that is what brings it into play.
    sure = word.is_a(inner, "if_done") and inner[1] or inner
    sure = not word.named(sure, "move") and sure or nil
  end
  return word.find(effect, function(mine)
    return mine.word.name == "target"
      and steps.names_target(inner, mine)
      and not steps.names_target({ before, sure }, mine)
  end) ~= nil
end

---Whether an effect is done now to what an earlier one brings back only later.
---@param effect Word
---@param earlier Word?
---@return boolean
local function comes_too_soon(effect, earlier)
  local put_off = word.named(earlier, "later")
  local awaited = word.named(put_off, "move")
  return awaited ~= nil
    and awaited[2] == "battlefield"
    and word.find(effect, function(part)
        local is_the_same = put_off
          and not put_off[1].object
          and part.word == awaited[1].word
          and (part.word.name ~= "target" or steps.names_target(awaited, part))
        return is_the_same or part.word.name == "those" or part.word.name == "that_object"
      end)
      ~= nil
end

---Adds an effect at the end, or within the last if it hangs on that.
---@param effects Word[]
---@param effect Word
---@param outer? any What comes before these effects.
---@return Word[]?
local function extended(effects, effect, outer)
  local last, before = effects[#effects], list.first(effects, math.max(0, #effects - 1))
  if comes_too_soon(effect, last) then
    return nil
  end
  local place = last and last.word.name ~= "for_each" and INNER[last.word.name]
  local has_one_branch = place and last[place] and not last[place + 1]
  local follows = place and has_one_branch and follows_from(effect, last, { before, outer })
  if follows and word.is_a(last, "given") and word.is_a(effect, "given") then
    -- Two "if"s in a row stand side by side, and the first may have changed what "it" is in the second.
    return not word.named(effect, "those") and list.join(effects, { effect }) or nil
  elseif place and follows then
    local inner = steps.bare(extended(steps.of(last[place]), effect, { before, outer }))
    return inner and list.join(before, { steps.with_argument(last, place, inner) })
  end
  return list.join(effects, { effect })
end

---The effects that some steps come to, or `nil` if one amends nothing.
---@param all Clause[]
---@return Word[]?
function steps.folded(all)
  ---@type Word[]?
  local effects = {}
  for _, step in ipairs(all) do
    effects = effects
      and (step.amends and amended(effects, step.amends, step.reach) or step.word and extended(effects, step))
  end
  return effects
end

---The same, as one effect.
---@param all Clause[]
---@return Effect?
function steps.effect(all)
  local effects = steps.folded(all)
  return effects and #effects > 0 and steps.bare(effects) or nil
end

---Whether they are all or some of what the last step made or moved.
---@param things any
---@return boolean
function steps.is_of_those(things)
  return word.is_a(word.is_a(things, "such") and things[1] or things, "those")
end

---The several objects that a step acts on, if it does.
---@param step table
---@return Word?
function steps.several_of(step)
  for place = 1, step.word.kind == "effect" and step.n or 0 do
    if word.is(step[place]) and SEVERAL[step[place].word.name] then
      return step[place]
    end
  end
end

---Whether a word gives `those` a new meaning.
---@param part Word
---@return boolean
function steps.gives_those(part)
  return (steps.VERBS[part.word.name] or steps.several_of(part)) ~= nil or word.is_a(part, "some")
end

---Whether `current` stands anywhere but in a loop.
---@param value any
---@return boolean
function steps.needs_a_loop(value)
  local found = false
  word.walk(value, function(part)
    local is_loop = part.word and LOOPS[part.word.name]
    found = found or word.is_a(part, "current") or (is_loop and steps.needs_a_loop(part[1]))
    return not is_loop and not found
  end)
  return found
end

---A value with something in the place of each `current` that is in no loop.
---@param value any
---@param things Things
---@return any
function steps.with_current(value, things)
  return word.rewritten(value, function(part)
    if word.is(part) and LOOPS[part.word.name] then
      return steps.with_argument(part, 1, steps.with_current(part[1], things))
    end
    return word.is_a(part, "current") and things or nil
  end)
end

---How often X stands in a value.
---@param value any
---@return integer
function steps.uses_of_x(value)
  local uses = 0
  word.rewritten(value, function(part)
    uses = uses + (part == X and 1 or 0)
  end)
  return uses
end

---@param value any
---@param number Number
---@return any
function steps.with_x(value, number)
  return word.rewritten(value, function(part)
    return part == X and number or nil
  end)
end

return steps
