-- The last checks on an ability's effect, which also leave it as a person would write it.

local flow = require "scripts.reader.flow"
local list = require "scripts.list"
local steps = require "scripts.reader.steps"
local unseen = require "scripts.reader.unseen"
local word = require "scripts.words.word"

local RESULTS = { those = true, current = true, rolled = true, target = true }

---Targets are chosen before anything is done, paid or rolled, and a target within another is not looked for.
---@param made Word
---@param effect Effect
---@return boolean
local function is_known_in_time(made, effect)
  local is_x_late = steps.uses_of_x(made) > 0 and word.named(effect, "pay_x")
  return made[2].zone ~= "unsaid"
    and not is_x_late
    and not word.find({ made[1], made[2] }, function(part)
      return RESULTS[part.word.name]
    end)
end

---Each target once, with `targeted` for its other mentions, and numbered only if it is out of order.
---@param effect Effect
---@param count integer How many targets the text has.
---@return Effect?
local function with_each_target_once(effect, count)
  local seen, order = {}, {}
  ---@param part any
  ---@return Things?
  local function once(part)
    if not word.is_a(part, "target") then
      return nil
    end
    local nth = part[2].nth
    if seen[nth] then
      return targeted(count > 1 and nth or nil)
    end
    seen[nth] = target(part[1], word.with(part[2]))
    order[#order + 1] = seen[nth]
    seen[nth][1] = word.rewritten(part[1], once)
    return seen[nth]
  end
  effect = word.rewritten(effect, once)
  local is_in_order = true
  for place, made in ipairs(order) do
    is_in_order = is_in_order and made[2].nth == place
    if not is_known_in_time(made, effect) then
      return nil
    end
  end
  for _, made in ipairs(is_in_order and order or {}) do
    made[2].nth = nil
    made.n = next(made[2]) and 2 or 1
    made[2] = made.n == 2 and made[2] or nil
  end
  return #order == count and effect or nil
end

---A target of a part that needs a kicker or the like is chosen only if that is paid (CR 601.2c).
---@param effect any
---@return any
local function with_paid_targets(effect)
  return word.rewritten(effect, function(part)
    if not (word.is_a(part, "given") and word.is_a(part[1], "cast_with")) then
      return nil
    end
    local rest = word.rewritten(effect, function(other)
      return other == part and { part[3] } or nil
    end)
    return given(
      part[1],
      word.rewritten(part[2], function(aimed)
        local how = word.is_a(aimed, "target") and not steps.names_target(rest, aimed) and aimed[2]
        local field = how and (how.up_to and "up_to" or "count")
        return how and target(aimed[1], word.with(how, { [field] = whichever(part[1], how[field] or 1, 0) }))
          or nil
      end),
      part[3]
    )
  end)
end

---Writes a number in the place of an X that it serves only once, and in targets, which are chosen before X is set.
---@param effect Effect
---@return Effect
local function with_x_written_out(effect)
  local setting = word.named(effect, "set_x")
  if not setting then
    return effect
  end
  effect = word.rewritten(effect, function(part)
    return word.is_a(part, "target") and steps.with_x(part, setting[1]) or nil
  end)
  if steps.uses_of_x(effect) > 1 then
    return effect
  end
  ---@param part any
  ---@return any
  local function without_setting(part)
    local is_there = type(part) == "table"
      and not part.word
      and list.find(part, function(step)
        return word.is_a(step, "set_x")
      end)
    return is_there and steps.bare(list.without(part, is_there)) or nil
  end
  return steps.with_x(word.rewritten(effect, without_setting), setting[1])
end

---@param said Said
---@param all Clause[]
---@return Effect? effect None if some of it points at nothing.
return function(said, all)
  local effect, settings = steps.effect(all), 0
  effect = said.x and not word.named(effect, "set_x") and steps.with_x(effect, said.x) or effect
  effect = word.named(effect, "resolutions") and list.join({ count_resolution() }, steps.of(effect)) or effect
  word.walk(effect, function(part)
    settings = settings + (word.is_a(part, "set_x") and 1 or 0)
  end)
  local is_x_unknown = settings > 1
    or settings == 0 and not said.has_x and not word.named(effect, "pay_x") and steps.uses_of_x(effect) > 0
  if
    not effect
    or is_x_unknown
    or steps.needs_a_loop(effect)
    or not (unseen.is_workable(effect) and flow.is_in_order(effect))
  then
    return nil
  end
  return with_each_target_once(with_paid_targets(with_x_written_out(effect)), said.targets)
end
