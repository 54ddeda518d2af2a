-- What the costs of a spell or an ability, other than mana, would lose the bot.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local linked = require "scripts.linked"
local list = require "scripts.list"
local memory = require "scripts.memory"
local picks = require "scripts.judgement.picks"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

local costs = {}

---@param scope Scope
---@param card Object
---@param verb string
---@return number
local function loss(scope, card, verb)
  if card.commander and verb ~= "tap" then
    return Ledger.WIN
  elseif card.zone == "hand" then
    return worth.card(scope.game, card) * (card == scope.this and 1 or 0.9)
  elseif card.zone ~= "battlefield" or memory.is_marked(scope.game, card, picks.DOOMED) then
    return 0.1
  elseif verb == "tap" then
    return card:is("creature") and worth.could_attack(scope.game, card) and 0.5 * card.visible_power or 0.1
  end
  return worth.permanent(scope.game, card) * (verb == "bounce" and 0.5 or 0.9)
end

---The cards that it would give up for a part.
---@param scope Scope
---@param part CostPart
---@param verb Purpose
---@return Object[]
local function cards_for(scope, part, verb)
  local bot, filter = scope.you, part[verb]
  if filter.this then
    return { scope.this }
  end
  local zone = part.from or verb == "discard" and "hand"
  local options = zone and list.without(bot:cards(zone, filter, scope.this), scope.this)
    or linked.wholes(
      scope.game:find(
        word.with(filter, { controller = "you", tapped = verb == "tap" and false or nil }),
        scope.this
      )
    )
  if verb == "tap" then
    options = list.filter(options, function(card)
      return not card.tapped
    end)
  end
  if verb == "discard" then
    return list.first(picks.discard_order(scope.game, bot, options), Scope.count(scope, part.count))
  elseif not part.power then
    return picks.best(scope.game, bot, options, verb, Scope.count(scope, part.count), scope.this)
  end
  local owed = part.power
  return list.filter(picks.order(scope.game, bot, options, verb, #options), function(creature)
    local is_needed = owed > 0 and creature.power > 0
    owed = owed - math.max(creature.power, 0)
    return is_needed
  end)
end

---Leaves in the scope's `those`, and in its event, the cards that would pay.
---@param scope Scope
---@param parts CostPart[]
---@return { total: number, life: integer }
function costs.weigh(scope, parts)
  local total, life, paid = 0, 0, {}
  for _, part in ipairs(parts) do
    for _, verb in ipairs { "sacrifice", "discard", "exile", "tap", "bounce" } do
      for _, card in ipairs(part[verb] and cards_for(scope, part, verb) or {}) do
        total, paid[#paid + 1] = total - loss(scope, card, verb), card
      end
    end
    life = life + (part.life and Scope.count(scope, part.life) or 0)
    total = total - (part.spend and 0.1 * Scope.count(scope, part.count) or 0)
    local counters = (part.remove or part.put) and Scope.count(scope, part.count) or 0
    local is_welcome = not (part.remove or part.put or ""):find("^%-")
    total = total
      + counters * ((part.put ~= nil) == is_welcome and 0.1 or part.remove == "+1/+1" and -0.8 or -0.3)
    local shrinks = part.remove == "+1/+1" or part.put == "-1/-1"
    total = total
      - (shrinks and worth.is_fatal(scope.this, counters) and loss(scope, scope.this, "sacrifice") or 0)
  end
  scope.those, scope.event.paid = paid, paid
  return { total = total - life * (scope.you.life - life > 15 and 0.25 or 0.6), life = life }
end

return costs
