card "Mass of Mysteries" {
  cost = "WUBRG",
  type = "Legendary Creature - Elemental",
  pt = "5/5",
  keywords = { "first strike", "vigilance", "trample" },
  triggered "multiply" {
    on = "begin combat",
    text = "As its controller's combat begins, one other Elemental of theirs has myriad for the turn.",
    target = { what = { subtype = "Elemental", controller = "you", other = true }, boon = true },
    resolve = gains("myriad"),
  },
}
