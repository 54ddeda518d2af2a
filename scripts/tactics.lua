-- What a card's script says of how the bot plays it.

local tactics = {}

---@type Tactics
local NONE = {}

---They are empty for a card that declares none, or has lost its abilities.
---@param card Object
---@return Tactics
function tactics.of(card)
  local script = card.script
  return script and script.tactics or NONE
end

return tactics
