local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"
local worth = require "scripts.judgement.worth"

local KINDS = { "artifact", "creature", "enchantment", "planeswalker" }

---The bot keeps its own best of each kind, and leaves each opponent their worst.
---@param scope Scope
---@param player Player
---@param options Object[]
---@return Object?
local function spared_among(scope, player, options)
  local game, chooser = scope.game, scope.you
  if not chooser.bot then
    return not scope.ledger and game:pick(chooser, options, "favor")[1] or nil
  end
  return list.greatest(options, function(permanent)
    return (player == chooser and 1 or -1) * worth.permanent(game, permanent)
  end)[1]
end

---@param scope Scope
---@return Object[]
local function doomed(scope)
  scope.game:check_boards()
  local all = {}
  for _, player in ipairs(scope.game.players) do
    local permanents = linked.wholes(player.permanents)
    local is_shown = player.bot or scope.game.boards_known
    -- Of a person's board, the game can judge only the creatures.
    local judged = list.filter(permanents, function(permanent)
      return is_shown or permanent:is("creature")
    end)
    local lost = list.filter(judged, function(permanent)
      return not permanent:is("land")
    end)
    for _, kind in ipairs(KINDS) do
      local options = list.filter(judged, function(permanent)
        return permanent:is(kind)
      end)
      lost = list.without(lost, spared_among(scope, player, options))
    end
    all = list.join(all, lost)
  end
  return all
end

local judge = define.effect "judge" {
  is_constant = true,
  says = "its controller spares one artifact, creature, enchantment and planeswalker of each player's; other nonlands are sacrificed",
  run = function(scope)
    local game = scope.game
    game:sacrifice(doomed(scope))
    local which = scope.you.bot and "the lowest mana value" or scope.you.name .. "'s choice"
    if not game.boards_known then
      game:instruct(
        ("People keep one artifact, enchantment and planeswalker: a creature that has stayed, or else %s. Their other nonlands go."):format(
          which
        )
      )
    end
  end,
  weigh = function(scope)
    weighing.removal(scope, doomed(scope), 1)
  end,
}

card "Tragic Arrogance" {
  effect = judge,
}
