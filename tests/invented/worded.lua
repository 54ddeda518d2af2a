card "Fen Widow" {
  cost = "1B",
  type = "Creature - Spirit",
  pt = "1/1",
  rules = "Flying\nWhen this creature dies, each opponent loses 4 life.",
}

card "Fen Gossip" {
  cost = "B",
  type = "Creature - Spirit",
  pt = "1/1",
  rules = "When this creature enters, you gain 7 life.\nAt the beginning of your upkeep, hum a tune.",
}

token "Fen Wisp" {
  type = "Creature - Spirit",
  pt = "1/1",
  rules = "Flying\nWhen this token dies, you gain 6 life.",
}

card "Fen Lantern" { cost = "B", type = "Sorcery", effect = create("Fen Wisp") }

card "Fen Omen" { cost = false, type = "Sorcery", rules = "You gain 9 life." }

card "Fen Echo" { cost = "B", type = "Sorcery", rules = "You gain 5 life.\nRetrace" }
