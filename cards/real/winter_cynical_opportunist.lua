-- The bot takes back its best permanent card, and exiles with it as few others as make up four types.

local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local facts = require "scripts.facts"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local TYPES_NEEDED = 4
-- An Aura would need something to enchant.
local RETURNABLE = { not_type = "instant sorcery", none_of = { { subtype = "Aura" } } }

---@param cards Object[]
---@return integer
local function types_among(cards)
  return #list.filter(facts.COUNTED.types, function(name)
    return list.any(cards, function(card)
      return card:is(name)
    end)
  end)
end

---@param game Game
---@param player Player
---@return Object[]? # The one that returns is first.
local function cards_to_exile(game, player)
  local graveyard = player.graveyard
  local chosen = list.first(
    list.greatest(player:cards("graveyard", RETURNABLE), function(card)
      return worth.permanent(game, card)
    end),
    1
  )
  if #chosen == 0 or types_among(graveyard) < TYPES_NEEDED then
    return nil
  end
  while types_among(chosen) < TYPES_NEEDED do
    chosen[#chosen + 1] = list.greatest(graveyard, function(card)
      return types_among(list.join(chosen, { card }))
    end, function(card)
      return -card.mana_value
    end)[1]
  end
  return chosen
end

local salvage = define.effect "salvage" {
  says = "exile cards of four types from the graveyard, and one permanent among them returns with a finality counter",
  can = function(scope)
    return cards_to_exile(scope.game, scope.you)
  end,
  run = function(scope)
    local game, cards = scope.game, assert(cards_to_exile(scope.game, scope.you))
    game:exile(cards)
    game:move(cards[1], "battlefield")
    game:add_counters(cards[1], "finality")
  end,
  weigh = function(scope)
    local cards = cards_to_exile(scope.game, scope.you)
    Ledger.credit(scope, cards and worth.permanent(scope.game, cards[1]) - 0.5 * #cards or 0)
  end,
}

card "Winter, Cynical Opportunist" {
  keywords = "deathtouch",
  triggered "mill" { on = "attacks", effect = mill(3) },
  triggered "delirium" { on = "end", effect = may(salvage()) },
}
