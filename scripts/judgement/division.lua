-- How the bot spreads one effect over several targets.

local Scope = require "scripts.words.scope"
local list = require "scripts.list"
local word = require "scripts.words.word"

local division = {}

---@class Share
---@field target Target
---@field amount integer

---The damage that would be the end of something.
---@param source Object
---@param target any
---@return integer
local function fatal_damage(source, target)
  if target.is_player then
    return target.life
  elseif not target:is("creature") then
    return target:counters("loyalty")
  end
  return source:has("deathtouch") and 1 or target.toughness - target.damage
end

---@param count integer
---@param among Target[]
---@return Share[]
function division.evenly(count, among)
  local shares = {}
  for place, target in ipairs(list.first(among, count)) do
    shares[place] = { target = target, amount = math.floor((count - place) / #among) + 1 }
  end
  return shares
end

---It kills what it can, in order. What is left goes to a player, or else to the first.
---@param scope Scope
---@param amount integer
---@param among Target[]
---@return Share[]
function division.of_damage(scope, amount, among)
  local shares = list.map(list.first(among, amount), function(target)
    return { target = target, amount = 1 }
  end)
  local left = amount - #shares
  for _, share in ipairs(shares) do
    local more = math.max(0, fatal_damage(scope.this, share.target) - 1)
    if more <= left then
      share.amount, left = 1 + more, left - more
    end
  end
  local last = list.find(shares, function(share)
    return share.target.is_player
  end) or shares[1]
  if last then
    last.amount = last.amount + left
  end
  return shares
end

---The shares that the table has settled: with the command, or by a person who is asked now.
---@param scope Scope
---@param amount integer
---@param among Target[]
---@return Share[]? shares None if they are left to the bot.
function division.by_the_table(scope, amount, among)
  local game, shares, left = scope.game, {}, amount
  for place, target in ipairs(scope.ledger and {} or among) do
    local share = game:told_share(target, amount)
    if not share and not scope.you.bot and amount >= #among then
      local question = ("How much of the %d goes to %s?"):format(amount, target.label or target.name)
      share = place == #among and left or game:ask_number(scope.you, question, 1, left - (#among - place))
    end
    if not share then
      return nil
    end
    shares[place], left = { target = target, amount = share }, left - share
  end
  return shares[1] and shares
end

---Of targets that would each be useful alone, the best first, those that go together.
---@param scope Scope
---@param slot SlotAbility
---@param trials Trial[]
---@return Trial[]
function division.together(scope, slot, trials)
  local divided = word.find(slot.effect, function(part)
    return part.word.name == "divide_damage" and part[2] == slot.written
  end)
  local left, taken = divided and Scope.count(scope, divided[1]) or 0, {}
  return list.filter(trials, function(trial)
    local target = trial.target --[[@as any]]
    if slot.target.one_each then
      local is_first = not taken[target.controller]
      taken[target.controller] = true
      return is_first
    elseif divided then
      local needed = math.max(1, fatal_damage(scope.this, target))
      needed = target.is_player and needed > left and math.max(1, left) or needed
      local is_enough = needed <= left
      left = is_enough and left - needed or left
      return is_enough
    end
    return true
  end)
end

return division
