card "Heath Crown" {
  cost = "2",
  type = "Enchantment",
  rules = "When this enchantment enters, you become the monarch.\nAt the beginning of your upkeep, if you're the monarch, you gain 3 life.",
}

card "Heath Coil" {
  cost = "2",
  type = "Artifact",
  rules = "When this artifact enters, you get {E}{E}{E}{E}{E}.\nPay {E}{E}: You gain 4 life.",
}

card "Heath Well" {
  cost = "0",
  type = "Land",
  rules = "{T}, Pay {E}{E}: Add {G}.",
}

card "Heath Riot" {
  cost = "2",
  type = "Sorcery",
  rules = "Each opponent loses 2 life. Goad each creature your opponents control.",
}

card "Heath Yoke" {
  cost = "1",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nEnchanted creature gets +1/+3 and can't be sacrificed.",
}

card "Heath Elder" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "At the beginning of your upkeep, you get two experience counters.\nThis creature gets +1/+0 for each experience counter you have.",
}

card "Heath Glow" {
  cost = "2",
  type = "Sorcery",
  rules = "You get three rad counters.",
}

card "Heath Sage" {
  cost = "2",
  type = "Planeswalker - Sage",
  loyalty = 3,
  rules = '−3: You get an emblem with "Beasts you control get +3/+1."\n−1: Target opponent gets an emblem with "At the beginning of your upkeep, you lose 4 life."',
}

card "Heath Hex" {
  cost = "2",
  type = "Enchantment - Aura Curse",
  rules = "Enchant player\nWhenever enchanted player is attacked, you gain 5 life. Each opponent attacking that player does the same.\nAt the beginning of enchanted player's upkeep, that player loses 1 life.",
}

card "Heath Mayor" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Ascend\nThis creature gets +4/+4 as long as you have the city's blessing.",
}

card "Heath Grudge" {
  cost = "2",
  type = "Enchantment",
  rules = "As this enchantment enters, choose an opponent.\nAt the beginning of your end step, the chosen player loses 6 life.",
}

card "Heath Veil" {
  cost = "2",
  type = "Enchantment",
  rules = "You have shroud.",
}

card "Heath Dart" {
  cost = "1",
  type = "Sorcery",
  rules = "Target player loses 3 life.",
}

card "Heath Anchor" {
  cost = "2",
  type = "Artifact",
  rules = "You can't lose the game and your opponents can't win the game.",
}

card "Heath Triumph" {
  cost = "2",
  type = "Enchantment",
  rules = "At the beginning of your upkeep, if you control three or more creatures, you win the game.",
}

card "Heath Scales" {
  cost = "2",
  type = "Sorcery",
  rules = "Each player's life total becomes 17.",
}

card "Heath Fast" {
  cost = "2",
  type = "Enchantment",
  rules = "Skip your draw step.",
}

card "Heath Regent" {
  cost = "9",
  type = "Legendary Creature - Beast",
  pt = "5/5",
  rules = "Whenever you cast another Beast spell, if Heath Regent is in the command zone or on the battlefield, you gain 3 life.",
}
