-- To exert it, the bot gives up its next untap step.

card "Combat Celebrant" {
  triggered "exert" {
    on = "attacks",
    effect = may(once_a_turn {
      freeze(itself),
      untap(each { type = "creature", controller = "you", other = true }),
      extra_combat(),
    }),
  },
}
