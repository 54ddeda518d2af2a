local define = require "scripts.words.define"

local ROGUES = { subtype = "Rogue", controller = "you" }

local person_milled_a_creature = define.condition "person_milled_a_creature" {
  is_constant = true,
  says = "a person says that they milled a creature card",
  run = function(scope)
    local player = scope.event.player
    local question = ("Did %s mill a creature card?"):format(player.name)
    return not (player.bot or player.out or scope.ledger) and scope.game:ask_yes_no(player, question)
  end,
}

card "Anowon, the Ruin Thief" {
  static "leader" {
    affects = { subtype = "Rogue", controller = "you", other = true },
    power = 1,
    toughness = 1,
  },
  triggered "plunder" {
    on = "hits",
    subject = ROGUES,
    frequency = "each player",
    effect = {
      mill(that_much, that_player),
      given(either(fits(those, { type = "creature" }), person_milled_a_creature), draw(1)),
    },
  },
}
