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

---The same for a function that returns seven values for each spell.
function build.spells(unpacked)
  return function(...)
    local values = { unpacked(...) }
    local spells = table.create(#values / 7)
    for at = 7, #values, 7 do
      spells[at / 7] = {
        card = values[at - 6],
        price = values[at - 5],
        mana_value = values[at - 4],
        x_count = values[at - 3],
        power = values[at - 2],
        commander = values[at - 1],
        has_target = values[at],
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

local event = build.event

---Calls a listener with an event that is made on the way.
function build.tell(listener, game, subject, ...)
  return listener(game, subject, event(...))
end

return build
