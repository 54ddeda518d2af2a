-- Builds the read-only tables that autotappers see. A constructor here is far faster than
-- setting the fields from Rust. types/autotapper.lua describes them.

local host = ...
local freeze = table.freeze
local build = {}

local function mana(w, u, b, r, g, c, p)
  return freeze { W = w, U = u, B = b, R = r, G = g, C = c, P = p }
end

---Two amounts, from their fourteen counts.
local function both(w, u, b, r, g, c, p, ...)
  return mana(w, u, b, r, g, c, p), mana(...)
end

local function counts(m)
  return m.W or 0, m.U or 0, m.B or 0, m.R or 0, m.G or 0, m.C or 0, m.P or 0
end

local function can_pay(m, cost)
  return host.can_pay(type(cost) == "table" and cost.text or cost, counts(m))
end

local function draw_chance(m)
  return host.draw_chance(counts(m))
end

local LAZY_DECK = freeze {
  __index = function(_, field)
    return field == "deck" and host.deck() or nil
  end,
}

build.mana = mana

function build.cost(text, mana_value, any, x, ...)
  return freeze { text = text, mana_value = mana_value, any = any, x = x, pips = mana(...) }
end

function build.view(cost, hand, hand_pips, symbol, is_pooled, ...)
  local pool, available = both(...)
  local view = {
    cost = cost,
    hand = hand,
    hand_pips = hand_pips,
    symbol = symbol,
    is_pooled = is_pooled,
    pool = pool,
    available = available,
    can_pay = can_pay,
    draw_chance = draw_chance,
  }
  return freeze(setmetatable(view, LAZY_DECK))
end

function build.payment(set_value, castable, ...)
  local paid, left = both(...)
  return freeze { paid = paid, left = left, set_value = set_value, castable = castable }
end

return build
