local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"

local LAST_VICTIM, VICTIM = "attacked in the last combat", "attacked in this combat"

---The opponents that it left alone in its controller's last combat.
local spared = define.things "spared" {
  is_constant = true,
  says = "the opponents that it did not attack last time",
  run = function(scope)
    return list.filter(scope.you.opponents, function(opponent)
      return opponent.id ~= scope.game:recall(linked.whole(scope.this), LAST_VICTIM)
    end)
  end,
}

card "Territorial Hellkite" {
  keywords = { "flying", "haste" },
  on("attacks", function(game, this, event)
    if event.object == this then
      game:remember(linked.whole(this), VICTIM, event.player.id)
    end
  end),
  on("end combat", function(game, this, event)
    if event.player == this.controller and not this.original then
      game:remember(this, LAST_VICTIM, game:recall(this, VICTIM))
      game:remember(this, VICTIM, nil)
    end
  end),
  triggered "prowl" {
    on = "begin combat",
    effect = given(
      at_least(number_of(spared), 1),
      { choose_player(spared, "random"), change({ must_attack = chosen_player }, itself, "end of combat") },
      tap(itself)
    ),
  },
}
