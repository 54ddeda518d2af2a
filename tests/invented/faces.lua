card "Pry Loose" { cost = "B", type = "Instant - Adventure", rules = "Destroy target creature." }
card "Gate Lurker" {
  cost = "2B",
  type = "Creature - Rogue",
  pt = "2/3",
  layout = "adventure",
  faces = { "Pry Loose" },
}

card "Far Thunder" { cost = "R", type = "Sorcery - Omen", rules = "You gain 8 life." }
card "Ridge Drake" {
  cost = "5R",
  type = "Creature - Drake",
  pt = "4/4",
  layout = "omen",
  faces = { "Far Thunder" },
}

card "Ebb" { cost = "U", type = "Sorcery", rules = "You gain 7 life.\nFuse" }
card "Flood" { cost = "2U", type = "Sorcery", rules = "Each opponent loses 6 life.\nFuse" }
card "Ebb // Flood" {
  cost = "2UU",
  type = "Sorcery",
  layout = "split",
  faces = { "Ebb", "Flood" },
  rules = "You gain 7 life.\nEach opponent loses 6 life.\nFuse",
}

card "Sow" { cost = "G", type = "Sorcery", rules = "You gain 7 life." }
card "Glean" { cost = "1G", type = "Sorcery", rules = "Aftermath\nEach opponent loses 6 life." }
card "Sow // Glean" { cost = "1GG", type = "Sorcery", layout = "split", faces = { "Sow", "Glean" } }

card "Reed Bank" { type = "Land", rules = "This land enters tapped.\n{T}: Add {G}." }
card "Reed Song" {
  cost = "4G",
  type = "Sorcery",
  rules = "You gain 7 life.",
  layout = "modal",
  faces = { "Reed Bank" },
}

card "Ash Trail" { type = "Land", rules = "{T}: Add {R}." }
card "Fern Trail" { type = "Land", rules = "{T}: Add {G}.", layout = "modal", faces = { "Ash Trail" } }

card "Mill Horror" { cost = "1", type = "Creature - Horror", pt = "6/5", rules = "Menace" }
card "Mill Hand" {
  cost = "1",
  type = "Creature - Human",
  pt = "1/2",
  rules = "Reach\n{5}: Transform this creature.",
  layout = "transform",
  faces = { "Mill Horror" },
}

card "Pale Piper" {
  cost = "1",
  type = "Creature - Spirit",
  pt = "3/1",
  rules = "Flying\nIf this creature would be put into a graveyard from anywhere, exile it instead.",
}
card "Lane Piper" {
  cost = "W",
  type = "Creature - Human",
  pt = "1/1",
  rules = "Disturb {2}{W}",
  layout = "transform",
  faces = { "Pale Piper" },
}

card "Hedge Sneak" {
  cost = "5G",
  type = "Creature - Elf",
  pt = "4/4",
  rules = "Megamorph {1}{G}\nWhen this creature is turned face up, you gain 9 life.",
}
card "Draw the Veil" { cost = "U", type = "Sorcery", rules = "Cloak the top card of your library." }

card "Ready Word" { cost = "1", type = "Sorcery", rules = "You gain 7 life." }
card "Keen Pupil" {
  cost = "1",
  type = "Creature - Wizard",
  pt = "1/1",
  rules = "This creature enters prepared.",
  layout = "prepare",
  faces = { "Ready Word" },
}
