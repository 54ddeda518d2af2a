local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local SEEN, ENOUGH = 5, "No more."

---@param cards Object[]
---@return string[]
local function names_of(cards)
  return list.map(cards, function(card)
    return card.name
  end)
end

---@param game Game
---@param pile Object[]
---@return number
local function value_of(game, pile)
  return list.sum(pile, function(card)
    return worth.card(game, card)
  end)
end

---A bot makes the piles as even as it can.
---@param game Game
---@param cards Object[]
---@return Object[], Object[]
local function split_by_a_bot(game, _, cards)
  local first, second = {}, {}
  local best_first = list.descending(cards, function(card)
    return worth.card(game, card)
  end)
  for _, card in ipairs(best_first) do
    table.insert(value_of(game, first) <= value_of(game, second) and first or second, card)
  end
  return first, second
end

---@param game Game
---@param person Player
---@param cards Object[]
---@return Object[], Object[]
local function split_by_a_person(game, person, cards)
  local first, second = {}, cards
  while #second > 0 do
    local question = ("%s makes two piles. Which card goes into the first?"):format(person.name)
    local name = game:ask_word(person, question, list.join(list.once(names_of(second)), { ENOUGH }))
    local card = list.find(second, function(candidate)
      return candidate.name == name
    end)
    if not card then
      break
    end
    first[#first + 1], second = card, list.without(second, card)
  end
  return first, second
end

local take_a_pile = define.effect "take_a_pile" {
  is_constant = true,
  says = "an opponent makes two piles of the top five cards; its controller keeps one, and mills the other",
  run = function(scope)
    local game, player = scope.game, scope.you
    if not player.bot then
      return game:instruct(
        ("%s has a person split their top five cards, and keeps one pile."):format(player.name)
      )
    end
    local cards = list.first(player.library, SEEN)
    local divider = list.least(player.opponents, "life")[1] --[[@as Player]]
    game:note(("%s reveals %s."):format(player.name, table.concat(names_of(cards), ", ")))
    local kept, binned = (divider.bot and split_by_a_bot or split_by_a_person)(game, divider, cards)
    if value_of(game, binned) > value_of(game, kept) then
      kept, binned = binned, kept
    end
    game:explain(player, "pile", ("It keeps the better pile: %s."):format(table.concat(names_of(kept), ", ")))
    game:move(kept, "hand")
    game:move(binned, "graveyard")
  end,
  weigh = function(scope)
    Ledger.credit(scope, scope.you.library_size > 2 * SEEN and 3 * worth.CARD or 0)
  end,
}

card "Fact or Fiction" {
  effect = take_a_pile,
}
