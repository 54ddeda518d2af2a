card "Slow Ox" { cost = false, type = "Creature - Ox", pt = "5/5", rules = "Suspend 2—{G}" }
card "Told Doom" { cost = "6B", type = "Sorcery", rules = "Each opponent loses 6 life.\nForetell {B}" }
card "Laid Plan" { cost = "6U", type = "Sorcery", rules = "You gain 7 life.\nPlot {1}" }
card "Mad Gift" { cost = "6B", type = "Sorcery", rules = "You gain 7 life.\nMadness {B}" }
card "Twice Blessed" { cost = "W", type = "Sorcery", rules = "You gain 7 life.\nRebound" }
card "Bright Luck" { cost = "8W", type = "Sorcery", rules = "You gain 9 life.\nMiracle {W}" }
card "Hidden Nook" {
  cost = "1",
  type = "Artifact",
  rules = "Hideaway 2\n{T}: You may play the exiled card without paying its mana cost if you control two or more creatures.",
}
card "Lucky Dig" { cost = "1", type = "Sorcery", rules = "Discover 6." }
card "Grave Usher" {
  cost = "3B",
  type = "Creature - Cleric",
  pt = "2/2",
  rules = "Once during each of your turns, you may cast a Rat spell from your graveyard.",
}
card "High Seat" {
  cost = "3",
  type = "Artifact",
  rules = "You may play lands and cast Elf spells from the top of your library.",
}
card "Crowd Caller" { cost = "3", type = "Artifact", rules = "Giant spells you cast have convoke." }
card "Quick Sand" {
  cost = "3",
  type = "Artifact",
  rules = "You may cast Giant spells as though they had flash.",
}
card "Short Leash" { cost = "3", type = "Artifact", rules = "You can't cast more than one spell each turn." }
card "Blink Moth" { cost = "5U", type = "Creature - Insect", pt = "3/3", rules = "Warp {U}" }
card "Rash Runner" { cost = "5R", type = "Creature - Goblin", pt = "3/3", rules = "Blitz {R}" }
card "Kind Shade" {
  cost = "1W",
  type = "Enchantment Creature - Spirit",
  pt = "1/1",
  rules = "Bestow {3}{W}\nEnchanted creature gets +4/+4.",
}
card "Roof Stalker" { cost = "5B", type = "Creature - Ninja", pt = "5/5", rules = "Ninjutsu {B}" }
card "Jar Keeper" {
  cost = "1W",
  type = "Creature - Cleric",
  pt = "1/1",
  rules = "When this creature enters, exile target creature an opponent controls.\nWhen this creature leaves the battlefield, put the exiled card onto the battlefield under your control.",
}
card "Open Hand" {
  cost = "1",
  type = "Sorcery",
  rules = "You may cast a creature spell with mana value 6 or less from your hand without paying its mana cost.",
}
card "Old Lesson" {
  cost = "1",
  type = "Sorcery",
  rules = "Target sorcery card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost.",
}
card "Drain Lurker" { cost = "5B", type = "Creature - Ninja", pt = "5/5", rules = "Sneak {B}" }
card "Deep Rummage" {
  cost = "1",
  type = "Sorcery",
  rules = "Exile the top three cards of your library. You may cast a creature spell from among them without paying its mana cost. Put the rest into your graveyard.",
}
card "Spill Over" {
  cost = "1",
  type = "Sorcery",
  rules = "The next creature spell you cast this turn has cascade.",
}
