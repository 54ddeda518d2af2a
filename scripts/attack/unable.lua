-- Creatures that cannot attack at all.

local unable = {}

---Whether a keyword keeps it home.
---@param creature Object
---@return boolean
function unable.is_barred(creature)
  return creature:has("cant-attack") or creature:has("defender") and not creature:has("ignores-defender")
end

---@param creature Object
---@return string
local function hindrance(creature)
  return creature.tapped and "It is tapped."
    or creature:has("defender") and "It has defender."
    or creature.sick and "It has only just arrived."
    or "It can't attack."
end

---Says why each of them stays home.
---@param game Game
---@param creatures Object[]
function unable.hold(game, creatures)
  for _, creature in ipairs(creatures) do
    game:hold(creature, "hold", function()
      return hindrance(creature)
    end)
  end
end

return unable
