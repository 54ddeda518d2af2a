-- Targets of a special kind: one for each player, and several among which something is divided.

local Said = require "scripts.reader.said"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---These act on one thing only.
local OF_ONE = { fight = true, attach = true, become_copy = true }

---One target for each of some players is a single use of "target", with no two of one player's.
---@param said Said
---@param players Things
---@param all Clause[]
---@return Clause[]?
local function one_for_each(said, players, all)
  said.is_in_a_loop, said.player = nil, nil
  local effect = steps.effect(all)
  local old = word.named(effect, "target")
  if not old or type(old[1]) ~= "table" or (players ~= each_opponent and players ~= each_player) then
    return nil
  end
  local filter, how = word.with(old[1]), old[2]
  local field = word.is_a(filter.owner, "current") and "owner" or "controller"
  local is_one = (how.count or how.up_to or 1) == 1 and (how.up_to or players == each_opponent)
  local is_theirs = word.is_a(filter[field], "current")
  filter[field] = players == each_opponent and "opponent" or nil
  local new = target(filter, { nth = how.nth, zone = how.zone, up_to = number_of(players), one_each = true })
  effect = word.rewritten(effect, function(part)
    return word.is_a(part, "target") and part[2].nth == how.nth and new or nil
  end)
  local is_mixed_up = word.find(effect, function(part)
    local is_measured = part.word.kind ~= "effect"
      and part.word.name ~= "target"
      and word.named(part, "target")
    return OF_ONE[part.word.name] or is_measured or part.word.name == "target" and part ~= new
  end)
  Said.mention(said, new, said.mention.noun, true)
  return is_one and is_theirs and not is_mixed_up and not steps.needs_a_loop(effect) and steps.of(effect)
    or nil
end

---There are at most as many targets as there is to divide.
---@param what Things
---@param amount Number
---@return Things?
local function sharing(what, amount)
  local how = word.is_a(what, "target") and what[2]
  if not how or not how.up_to then
    return nil
  end
  local fits = type(amount) == "number" and type(how.up_to) == "number" and how.up_to <= amount
  return (fits or not how.least) and target(what[1], word.with(how, { up_to = fits and how.up_to or amount }))
    or nil
end

---@type Topic
return {
  plain_sentence = { ["for each <looped> , <clauses>"] = one_for_each },

  sharers = {
    ["<targets>"] = function(_, what)
      return what
    end,
    ["<how_many_targets> targets"] = function(said, how)
      return Said.mention(said, Said.target(said, "any", how), "creature permanent", true)
    end,
  },

  event_clause = {
    ["<object> deals <amount> damage divided as you choose among <sharers>"] = function(
      said,
      source,
      amount,
      what
    )
      said.amount = so_much
      local victims = source == itself and sharing(what, amount)
      return victims and divide_damage(amount, victims) or nil
    end,
  },

  order = {
    ["distribute <counter> among <targets>"] = function(_, counter, what)
      local among = counter.count and sharing(what, counter.count)
      return among and distribute(counter.kind, counter.count, among)
    end,
  },
}
