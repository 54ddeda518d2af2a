-- What the house rules ask of an activated ability.

local seat = require "scripts.seat"

local activation = {}

---Whether it is an any-player ability: one that is not its controller's alone.
---@param ability ActivatedAbility
---@return boolean
function activation.is_open(ability)
  return ability.by ~= "controller"
end

---Whether it costs mana, and nothing else.
---@param ability ActivatedAbility
---@return boolean
function activation.costs_only_mana(ability)
  return ability.price > 0 and not (ability.also or ability.pay or ability.tap or (ability.life or 0) > 0)
end

---How many uses of an ability that costs mana a bot can pay for, up to `most`.
---@param bot Player
---@param ability ActivatedAbility
---@param most integer
---@return integer
function activation.affordable(bot, ability, most)
  -- Colours may allow fewer than the count of its mana does, so the number is found by halving.
  local low, high = 0, math.min(most, math.floor(seat.funds(bot) / ability.price))
  while low < high do
    local middle = math.ceil((low + high) / 2)
    if bot:can_pay(ability.cost:rep(middle)) then
      low = middle
    else
      high = middle - 1
    end
  end
  return low
end

return activation
