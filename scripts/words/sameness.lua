-- Whether a static ability's words come to the same for everything that it affects. A crowd is then quick to work out.

local word = require "scripts.words.word"

---The words that never look at what is affected. A pack's own word might.
local BLIND = {}
for name in
  ([[apart_from at_least attached_to both cards_in chosen commanders controller counters_on devotion each
  each_opponent each_player either exiled_cards fits greatest host is_in itself least life_of mana_value_of no
  number_of owner party_size permanents_of players_with_land plus power_of starting_life this_turn times
  times_cast toughness_of turn_of variety x_of you]]):gmatch("%S+")
do
  BLIND[name] = true
end

---@param value any A number, a condition or some things.
---@return boolean
local function is_same_for_all(value)
  if type(value) ~= "table" then
    return type(value) ~= "function"
  elseif word.is(value) and not BLIND[value.word.name] then
    return false
  end
  for key, part in pairs(value) do
    if key ~= "word" and not is_same_for_all(part) then
      return false
    end
  end
  return true
end

return is_same_for_all
