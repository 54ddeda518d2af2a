-- An Aura that is put onto the battlefield needs something to enchant, or it stays where it is (CR 303.4f-i).

local Scope = require "scripts.words.scope"
local list = require "scripts.list"
local targets = require "scripts.judgement.targets"

local auras = {}

---What an Aura would target as a spell.
---@param card Object
---@return SlotAbility?
local function enchant_slot(card)
  local script = card.script --[[@as table?]]
  return card:is("Aura") and script and script.slots and script.slots[1] or nil
end

---@param game Game
---@param aura Object
---@param controller Player
---@param named Target[]? What it must come in on, if the effect says.
---@return Target?
local function bearer_for(game, aura, controller, named)
  local slot = enchant_slot(aura) --[[@as SlotAbility]]
  local scope = Scope.new(game, aura, { controller = controller }, slot.slots.plan)
  if not named then
    return targets.choose(scope, slot)[1]
  end
  local filter = slot.target.what
  return list.find(named, function(bearer)
    return type(filter) == "table"
      and bearer.zone == "battlefield"
      and Scope.fits(scope, bearer, filter)
      and not list.any(list.join(aura.colors, { "everything" }), function(quality)
        return bearer:has("protection from " .. quality)
      end)
  end)
end

---Moves cards as `game:move` does, and finds a bearer for each Aura that enters under a bot.
---@param game Game
---@param cards Object[]
---@param to Zone
---@param how table
---@param onto? Target[] What they enter attached to, if the effect says.
function auras.move(game, cards, to, how, onto)
  local bearers = {}
  local moving = list.filter(cards, function(card)
    local controller = how.controller or card.owner
    if to == "battlefield" and enchant_slot(card) and (onto or controller.bot) then
      bearers[card] = bearer_for(game, card, controller, onto)
      return bearers[card] ~= nil
    end
    bearers[card] = onto and onto[1]
    return true
  end)
  game:move(moving, to, how)
  for _, card in ipairs(moving) do
    if bearers[card] then
      game:attach(card, bearers[card])
    end
  end
end

return auras
