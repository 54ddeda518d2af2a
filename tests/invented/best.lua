-- Cards for `play = best` to choose among.

card "Wold Stone" {
  cost = "1",
  type = "Artifact",
  rules = "{T}: Add {C}{C}{C}.",
}

card "Wold Giant" {
  cost = "4G",
  type = "Creature - Giant",
  pt = "6/6",
  rules = "Reach",
}

card "Wold Chronicler" {
  cost = "G",
  type = "Creature - Elf",
  pt = "1/1",
  rules = "Whenever another creature you control enters, you gain 7 life.",
}

card "Wold Doom" {
  cost = "3G",
  type = "Sorcery",
  rules = "Destroy target creature an opponent controls.",
}
