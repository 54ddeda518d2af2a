-- A card that has changed zones since an ability was set off is a new object, which the ability cannot move (CR 400.7).

local list = require "scripts.list"

---The moments whose objects are permanents.
local IN_PLAY = {
  attacks = true,
  blocked = true,
  blocks = true,
  counters = true,
  damaged = true,
  enters = true,
  hits = true,
  taps = true,
  targeted = true,
  untaps = true,
}
local MOVES = { dies = true, leaves = true, moves = true }

---Whether a cost takes the card itself somewhere else.
---@param part CostPart
---@return boolean?
local function moves_the_card(part)
  local filter = part.sacrifice or part.discard or part.exile or part.bounce
  return filter and filter.this
end

---The objects of an activated or triggered ability that are no longer where they were, as it starts to resolve.
---@param body table Its declaration.
---@param this Object
---@param event GameEvent
---@return table<Object, boolean>
return function(body, this, event)
  local strays = {}
  ---@param object Object?
  ---@param zone Zone?
  local function expect(object, zone)
    if object and zone then
      strays[object] = object.zone ~= zone
    end
  end
  if not body.on then
    expect(this, not list.any(body.costs or {}, moves_the_card) and (body.from or "battlefield") or nil)
    return strays
  end
  -- An Aura follows what it enchanted to the graveyard, and is found there.
  local follows = MOVES[body.on] and type(body.subject) == "table" and body.subject.attached
  expect(this, event.object ~= this and not follows and (body.from or "battlefield") or nil)
  expect(
    event.object,
    MOVES[body.on] and (event.to or "graveyard") or IN_PLAY[body.on] and "battlefield" or nil
  )
  expect(event.other, (body.on == "blocks" or body.on == "damage") and "battlefield" or nil)
  return strays
end
