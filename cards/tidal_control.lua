local facts = require "scripts.facts"

card "Tidal Control" {
  cost = "1UU",
  type = "Enchantment",
  counter = "age",
  triggered "age" {
    on = "upkeep",
    text = "Its controller's upkeep adds an age counter. They then pay {2} for each, or sacrifice it.",
    resolve = function(game, this)
      game:add_counters(this, "age")
      local player, cost = this.controller, 2 * this:counters("age")
      local agrees = facts.agrees(game, player, ("Pay {%d} to keep it?"):format(cost))
      if not (agrees and game:pay(player, cost)) then
        game:sacrifice(this)
      end
    end,
  },
  activated "drown" {
    also = "{2} or 2 life",
    by = "anyone",
    text = "One spell that is red or green is countered.",
    pay = function(game, _, player)
      if player.life < 2 or facts.agrees(game, player, "Pay with {2}, and not with 2 life?") then
        game:pay(player, 2)
      else
        game:lose_life(player, 2)
      end
    end,
    resolve = function(game)
      game:instruct("Counter the red or green spell.")
    end,
  },
}
