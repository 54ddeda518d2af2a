card "Rionya, Fire Dancer" {
  triggered "dance" {
    on = "begin combat",
    effect = {
      create(
        target { type = "creature", controller = "you", other = true },
        plus(1, tally_of "instants and sorceries")
      ),
      change({ gain = "haste" }, those, "forever"),
      later({ on = "end" }, exile(those)),
    },
  },
}
