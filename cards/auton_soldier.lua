local own = require "scripts.targeting.own"

card "Auton Soldier" {
  cost = "4UU",
  type = "Artifact Creature - Alien Soldier",
  pt = "0/0",
  text = "It may enter as a copy of any creature: an artifact with myriad, and never a legend.",
  on("entering", function(game, this)
    game:check_boards()
    local creatures = game:find { type = "creature", other = true }
    creatures = this.controller.bot and own.models(creatures) or creatures
    local model = game:ask_target(this.controller, "Which creature does it copy?", creatures) --[[@as Object?]]
    if model then
      game:become_copy(this, model, { types = "artifact", not_types = "legendary", gain = "myriad" })
    end
  end),
}
