local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

local sting = damage(1, each_opponent)
local is_buried = both(event_has("to", "graveyard"), no(event_has("from", "battlefield")))

---The game does not see what people mill.
local count_peoples_mills = define.effect "count_peoples_mills" {
  is_constant = true,
  says = "people say how many creatures they milled",
  run = function(scope)
    local people = list.filter(scope.game.players, function(player)
      return not player.bot
    end)
    if #people > 0 and not scope.game.boards_known and scope.this.zone == "battlefield" then
      local count = scope.game:ask_number(nil, "How many creature cards did people mill?", 0, #people)
      Scope.run(scope, so_often(count, sting))
    end
  end,
  weigh = function(scope)
    Ledger.credit(scope, 0.3)
  end,
}

card "Syr Konrad, the Grim" {
  triggered "death" { on = "dies", subject = { type = "creature", other = true }, effect = sting },
  triggered "burial" {
    on = "moves",
    subject = { type = "creature", token = false },
    when = is_buried,
    effect = sting,
  },
  triggered "rising" {
    on = "moves",
    subject = { type = "creature", token = false, owner = "you", other = true },
    when = event_has("from", "graveyard"),
    effect = sting,
  },
  triggered "cast from the graveyard" {
    on = "cast",
    subject = { type = "creature", owner = "you" },
    when = event_has("from", "graveyard"),
    effect = sting,
  },
  activated "mill" { cost = "1B", effect = { mill(1, each_player), count_peoples_mills } },
}
