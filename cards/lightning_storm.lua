local list = require "scripts.list"
local wanted = require "scripts.targeting.wanted"

local ANY_TARGET = { what = "any" }

---Nothing waits for a spell, so the table is asked who answers it.
---@param game Game
---@return Player?
local function next_to_discard(game)
  local names = list.map(game.players, function(player)
    return not player.bot and player.name or nil
  end)
  if game.boards_known or #names == 0 then
    return nil
  end
  local question = "Who discards a land, to add 2 damage and aim it anew?"
  local name = game:ask_word(nil, question, list.join({ "Nobody" }, names))
  return list.find(game.players, function(player)
    return player.name == name
  end)
end

card "Lightning Storm" {
  cost = "1RR",
  type = "Instant",
  text = "3 damage to any target. Before that, anyone may discard a land to add 2 and aim it anew, as often as they like.",
  target = ANY_TARGET,
  resolve = function(game, this, event)
    local target, amount = event.target, 3
    for person in next_to_discard, game do
      amount = amount + 2
      local options = list.join(game.players, wanted.objects(game, this.controller, this, ANY_TARGET))
      target = game:ask_target(person, ("Where do its %d damage go?"):format(amount), options, true)
    end
    if target then
      game:damage(this, target, amount)
    else
      game:instruct(("Deal %d damage to its target."):format(amount))
    end
  end,
}
