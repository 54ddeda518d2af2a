-- Invented cards for the scenarios, which run with no card database. Real cards need nothing here.

card "Bramble Brute" {
  cost = "3G",
  type = "Creature - Giant",
  pt = "3/3",
  rules = "Trample, rampage 2",
}

card "Tavern Wager" {
  cost = "B",
  type = "Sorcery",
  rules = "You gain 6 life. Clash with an opponent. If you win, each opponent loses 3 life.",
}

card "Dice Hall Tout" {
  cost = "1",
  type = "Creature - Goblin",
  pt = "1/1",
  rules = [[
    When this creature enters, clash with an opponent. If you win, put a +1/+1 counter on this creature. Otherwise, you gain 1 life.
  ]],
}

card "Shy Gambler" {
  cost = "1",
  type = "Creature - Goblin",
  pt = "1/1",
  rules = "{1}: If you control an Elf, clash with an opponent. If you win, you gain 2 life.",
}
