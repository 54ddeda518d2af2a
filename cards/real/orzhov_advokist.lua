local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"

local theirs = each { type = "creature", controller = current }

-- The truce also binds creatures that come later, so it is renewed at each of that player's combats.
local truce = meanwhile({
  on = "begin combat",
  when = both(is_among(that_player, those), is_among(that_player, each_opponent)),
  effect = change(
    { cant_attack = you },
    each { type = "creature", controller = that_player },
    "end of combat"
  ),
}, "next turn")

local bargain = { add_counter("+1/+1", 2, picked_by(current, theirs)), single_out(current), truce }

local offer = define.effect "offer" {
  says = "that player may give a creature of theirs two +1/+1 counters, and so spare its controller for a round",
  run = function(scope, effect)
    local player = scope.current --[[@as Player]]
    local question = ("Does %s take two +1/+1 counters, and not attack %s for a round?"):format(
      player.name,
      scope.you.name
    )
    if #Scope.affected(scope, theirs) > 0 and (player.bot or scope.game:ask_yes_no(player, question)) then
      Scope.run(scope, effect)
    end
  end,
  weigh = function(scope)
    Ledger.credit(scope, 0.3)
  end,
}

card "Orzhov Advokist" {
  triggered "plead" { on = "upkeep", effect = for_each(each_player, offer(bargain)) },
}
