local DRAGON = { subtype = "Dragon" }
local in_play = at_least(number_of(each { subtype = "Dragon", controller = "you" }), 1)

card "Temple of the Dragon Queen" {
  -- With no Dragon in play, the bot shows one from its hand.
  on("entering", function(game, this)
    local shown = game:count { subtype = "Dragon", controller = "you" } == 0
      and this.controller:cards("hand", DRAGON)[1]
    if shown then
      game:note(("%s reveals %s."):format(this.controller.name, shown.name))
    end
  end),
  enters_tapped(either(in_play, at_least(number_of(cards_in("hand", DRAGON)), 1))),
  triggered "colour" { on = "entering", at_once = true, effect = choose_word "color" },
  activated "mana" { tap = true, adds = chosen "mana" },
}
