-- People's exile is mostly paper, so they are asked for its size: as it grows by this card, and before the bot attacks.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

local UNSEEN = "unseen cards in exile"

---@param game Game
---@param person Player
local function ask_for_exile(game, person)
  local total = game:ask_number(person, ("How many cards does %s own in exile?"):format(person.name))
  game:remember(person, UNSEEN, math.max(0, total - #person.exile))
end

local exiled = define.number "exiled" {
  is_constant = true,
  says = "the count of opponents' cards in exile",
  run = function(scope)
    return list.sum(scope.you.opponents, function(opponent)
      return #opponent.exile + (scope.game:recall(opponent, UNSEEN) or 0)
    end)
  end,
}

local haunt = define.effect "haunt" {
  says = "$1 exiles their library down to its first land",
  run = function(scope, whom)
    Scope.run(scope, reveal_until({ type = "land" }, { to = "exile", rest = "exile" }, targeted()))
    for _, player in ipairs(Scope.players(scope, whom)) do
      if not player.bot then
        ask_for_exile(scope.game, player)
      end
    end
  end,
  weigh = function(scope, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      Ledger.favor(scope, player, -1.5)
    end
  end,
}

card "Umbris, Fear Manifest" {
  static "fear" { power = exiled, toughness = exiled },
  triggered "haunt" {
    on = "enters",
    subject = {
      any_of = {
        { this = true },
        { subtype = "Nightmare", controller = "you" },
        { subtype = "Horror", controller = "you" },
      },
    },
    effect = haunt(target "opponent"),
  },
  triggered "count" {
    on = "begin combat",
    at_once = true,
    text = "",
    resolve = function(game, this)
      for _, opponent in ipairs(game.boards_known and {} or this.controller.opponents) do
        if not opponent.bot then
          ask_for_exile(game, opponent)
        end
      end
    end,
  },
}
