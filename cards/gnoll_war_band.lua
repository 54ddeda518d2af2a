local list = require "scripts.list"

card "Gnoll War Band" {
  cost = "5R",
  type = "Creature - Gnoll",
  pt = "5/5",
  keywords = { "menace", "myriad" },
  replacement "bloodlust" {
    of = "price",
    text = "Each opponent who has taken damage this turn makes it {1} cheaper.",
    apply = function(_, _, event)
      local wounded = list.filter(event.player.opponents, function(opponent)
        return opponent.damaged_this_turn
      end)
      return event.amount - #wounded
    end,
  },
}
