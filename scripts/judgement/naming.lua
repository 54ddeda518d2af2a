-- The colour or the creature type that the bot names for its own use.

local colors = require "scripts.lands.colors"
local list = require "scripts.list"

local naming = {}

local COLORS = { "white", "blue", "black", "red", "green" }
local KINDS = { white = "W", blue = "U", black = "B", red = "R", green = "G" }

---The colours, with the one that it most lacks first, then those with most pips for each source that it has.
---@param player Player
---@param but? string
---@return string[]
function naming.colors(player, but)
  local lacking, held = colors.needs(player)
  local pips = player.pips
  return list.descending(list.without(COLORS, but), function(color)
    return lacking[KINDS[color]]
  end, function(color)
    return pips[KINDS[color]] / (1 + held[KINDS[color]])
  end)
end

---The creature types among a player's cards, the commonest first.
---@param player Player
---@return string[]
function naming.creature_types(player)
  local counts, names = {}, {}
  for _, cards in ipairs { player.command, player.permanents, player.hand, player:cards("library", {}) } do
    for _, card in ipairs(cards) do
      for _, name in ipairs(card:is("creature") and card.subtypes or {}) do
        names[#names + 1] = not counts[name] and name or nil
        counts[name] = (counts[name] or 0) + (card.commander and 3 or 1)
      end
    end
  end
  return #names == 0 and { "Human" } or list.descending(names, function(name)
    return counts[name]
  end)
end

return naming
