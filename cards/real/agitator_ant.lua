local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"

local theirs = each { type = "creature", controller = current }
local bargain = { add_counter("+1/+1", 2, picked_by(current, theirs)), goad(those) }

local offer = define.effect "offer" {
  is_constant = true,
  says = "that player may give one of their creatures two +1/+1 counters, and it is then goaded",
  run = function(scope)
    local player = scope.current --[[@as Player]]
    local question = ("Does %s give a creature two +1/+1 counters, and have it goaded?"):format(player.name)
    if #Scope.affected(scope, theirs) > 0 and (player.bot or scope.game:ask_yes_no(player, question)) then
      Scope.run(scope, bargain)
    end
  end,
  weigh = function(scope)
    Ledger.credit(scope, 0.3)
  end,
}

card "Agitator Ant" {
  triggered "agitate" { on = "end", effect = for_each(each_player, offer) },
}
