local forests = number_of(each { subtype = "Forest", controller = "you" })

card "Dungrove Elder" {
  cost = "2G",
  type = "Creature - Treefolk",
  pt = "*/*",
  keywords = { "hexproof" },
  static "size" {
    base_power = forests,
    base_toughness = forests,
    text = "It is 1/1 for each Forest on its side.",
  },
}
