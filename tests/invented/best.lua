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

card "Wold Spark" { cost = "1", type = "Sorcery", rules = "Wold Spark deals 4 damage to any target. Scry 1." }
card "Wold Flood" { cost = "2", type = "Sorcery", rules = "Destroy all creatures. You gain 2 life." }
card "Wold Lore" { cost = "XG", type = "Sorcery", rules = "Draw X cards. You gain 1 life." }
card "Wold Charge" {
  cost = "4",
  type = "Sorcery",
  rules = "Creatures you control get +2/+3 until end of turn.",
}
card "Wold Veto" { cost = "2", type = "Instant", rules = "Counter target creature or sorcery spell." }
card "Wold Spring" { cost = "1", type = "Artifact", rules = "{2}: You gain 3 life." }
card "Wold Snare" { cost = "2", type = "Instant", rules = "Exile target creature. You gain 1 life." }
card "Wold Gate" {
  cost = "1",
  type = "Artifact",
  rules = "{5}, {T}: Create four 4/3 green Beast creature tokens.",
}
