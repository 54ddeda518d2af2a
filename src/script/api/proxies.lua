-- The Lua half of the proxies. Numbers cross to Rust far faster than tables and strings do, and
-- a constructor here is far faster than a table that is filled from Rust.

local freeze = table.freeze
local build = {}

---A metatable under which each field is read by its own function, which is given the proxy's id.
function build.metatable(readers, refuse, has_id)
  setmetatable(readers, {
    __index = function(_, key)
      refuse(key)
    end,
  })
  return freeze {
    __index = function(proxy, key)
      return readers[key](has_id and proxy.id or 0)
    end,
  }
end

function build.proxy(methods, metatable, id, is_player)
  local proxy = table.clone(methods)
  proxy.id, proxy.is_player = id, is_player
  return freeze(setmetatable(proxy, metatable))
end

---Gathers all that a function returns into one list.
function build.listing(unpacked)
  return function(...)
    return { unpacked(...) }
  end
end

---The same for a function that returns nine values for each spell.
function build.spells(unpacked)
  return function(...)
    local values = { unpacked(...) }
    local spells = table.create(#values / 9)
    for at = 9, #values, 9 do
      spells[at / 9] = {
        card = values[at - 8],
        price = values[at - 7],
        mana_value = values[at - 6],
        x_count = values[at - 5],
        power = values[at - 4],
        commander = values[at - 3],
        has_target = values[at - 2],
        composed = values[at - 1],
        way = values[at] or nil,
      }
    end
    return spells
  end
end

function build.event(amount, object, other, player, from, to, cause, target, ...)
  local event =
    { amount = amount, object = object, other = other, player = player, from = from, to = to, cause = cause }
  if target then
    event.target, event.targets = target, { target, ... }
  end
  return event
end

function build.usage(event, controller, x, sequel, slots, modes, paid)
  event.controller, event.x, event.sequel = controller, x, sequel
  event.slots, event.modes, event.paid = slots, modes, paid
  return event
end

local event = build.event

---Calls a listener with an event that is made on the way.
function build.tell(listener, game, subject, ...)
  return listener(game, subject, event(...))
end

return build
