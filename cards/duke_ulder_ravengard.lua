card "Duke Ulder Ravengard" {
  cost = "4RW",
  type = "Legendary Creature - Human Noble Soldier",
  pt = "5/5",
  triggered "command" {
    on = "begin combat",
    text = "As its controller's combat begins, one other creature of theirs has haste and myriad for the turn.",
    target = { what = { type = "creature", controller = "you", other = true }, boon = true },
    resolve = gains { "haste", "myriad" },
  },
}
