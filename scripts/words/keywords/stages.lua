-- The keywords of cards that grow by stages.

local priced = require "scripts.words.priced"

local keywords = {}

keywords["level up"] = function(price)
  return activated "level up"(priced(price, { during = "sorcery", effect = add_counter("level", 1, itself) }))
end

---@param price Price
---@param level integer
---@param id string
keywords["class level"] = function(price, level, id)
  local so_far = level > 2 and level - 1 or 0
  local is_next = both(at_least(noted "level", so_far), at_least(so_far, noted "level"))
  return activated(id)(
    priced(price, { during = "sorcery", allowed = is_next, effect = note("level", level) })
  )
end

---@param chapters integer
---@return Part[]
function keywords.saga(chapters)
  local is_told = both(at_least(counters_on("lore", itself), chapters), is_at_rest)
  return {
    enters_with_counters("lore", 1),
    triggered "lore" { on = "main", at_once = true, effect = add_counter("lore", 1, itself) },
    triggered "told" { on = "state", when = is_told, effect = sacrifice(itself) },
  }
end

---@param threshold integer? With this many counters it is a creature.
---@return Part[]
function keywords.station(threshold)
  local crew = { tap = { type = "creature", other = true } }
  local is_built = threshold and at_least(counters_on("charge", itself), threshold)
  return {
    activated "station" {
      costs = { crew },
      during = "sorcery",
      effect = add_counter("charge", power_of(paid), itself),
    },
    is_built and static "station" { when = is_built, types = "artifact creature" },
  }
end

return keywords
