local SIZE = dearest_of "instants and sorceries"

card "Rootha, Mastering the Moment" {
  triggered "masterpiece" {
    on = "begin combat",
    provided = at_least(tally_of "instants and sorceries", 1),
    effect = create {
      name = "Elemental",
      type = "Creature - Elemental",
      pt = { SIZE, SIZE },
      colors = "blue red",
      keywords = { "flying", "haste" },
    },
  },
}
