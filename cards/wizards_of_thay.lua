card "Wizards of Thay" {
  cost = "3U",
  type = "Creature - Human Wizard",
  pt = "3/3",
  keywords = { "myriad" },
  replacement "study" {
    of = "price",
    subject = { any_type = "instant sorcery" },
    player = "you",
    text = "Its controller's instants and sorceries are {1} cheaper, and sorceries need not wait for a main phase.",
    apply = reduce(1),
  },
}
