card "Toll Arch" {
  cost = "2",
  type = "Enchantment",
  rules = "Creatures can't attack you unless their controller pays {3} for each of those creatures.",
}

card "Moor Fence" {
  cost = "2",
  type = "Enchantment",
  rules = "Creatures with trample can't attack you or planeswalkers you control.",
}

card "Burr Collar" {
  cost = "1",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nEnchanted creature gets +3/+0 and is goaded.",
}

card "Moor Pledge" {
  cost = "1",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nEnchanted creature gets +4/+1 and can't attack you or planeswalkers you control.",
}

card "Moor Giant" {
  cost = "4",
  type = "Creature - Beast",
  pt = "4/4",
  rules = "Creatures with power less than this creature's power can't block this creature.",
}

card "Moor Eel" {
  cost = "2",
  type = "Creature - Beast",
  pt = "2/2",
  rules = "This creature can't be blocked except by creatures with reach.",
}

card "Moor Kite" {
  cost = "2",
  type = "Creature - Beast",
  pt = "3/3",
  rules = "This creature can block only creatures with trample.",
}

card "Moor Duelist" {
  cost = "2",
  type = "Creature - Beast",
  pt = "3/3",
  rules = "This creature can't be blocked by more than one creature.",
}

card "Moor Wader" {
  cost = "2",
  type = "Creature - Beast",
  pt = "2/2",
  rules = "Swampwalk",
}

card "Moor Guide" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Other creatures you control have desertwalk.",
}

card "Moor Heckler" {
  cost = "2",
  type = "Creature - Beast",
  pt = "3/3",
  rules = "This creature must be blocked each combat if able.",
}

card "Moor Siren" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/9",
  rules = "All creatures able to block this creature do so.",
}

card "Moor Captain" {
  cost = "2",
  type = "Creature - Beast",
  pt = "2/2",
  rules = "Melee",
}

card "Moor Nettle" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/5",
  rules = "Whenever this creature blocks or becomes blocked by a creature, destroy that creature.",
}

card "Moor Herald" {
  cost = "2",
  type = "Enchantment",
  rules = "Whenever you attack a player, that player loses 3 life.",
}

card "Moor Banner" {
  cost = "2",
  type = "Enchantment",
  rules = "Creatures attacking your opponents have lifelink.",
}

card "Moor Rally" {
  cost = "2",
  type = "Sorcery",
  rules = "Untap each creature you control. After this main phase, there is an additional combat phase followed by an additional main phase.",
}

card "Moor Charger" {
  cost = "2",
  type = "Creature - Beast",
  pt = "2/2",
  rules = "Whenever this creature attacks for the first time each turn, untap it. After this phase, there is an additional combat phase.",
}

card "Moor Dawn" {
  cost = "2",
  type = "Sorcery",
  rules = "You gain 1 life. Take an extra turn after this one.",
}

card "Moor Serpent" {
  cost = "2",
  type = "Creature - Beast",
  pt = "5/5",
  rules = "This creature can't attack unless defending player controls a Desert.",
}

card "Moor Mouser" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Protection from Mice and from Oxen",
}

card "Moor Ram" {
  cost = "2",
  type = "Creature - Beast",
  pt = "3/3",
  rules = "You may have this creature assign its combat damage as though it weren't blocked.",
}

card "Moor Dodger" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Whenever this creature becomes blocked by a creature, it deals 1 damage to that creature. Remove this creature from combat.",
}

card "Moor Muster" {
  cost = "2",
  type = "Enchantment",
  rules = "Whenever you attack, for each opponent, create a 2/1 red Beast creature token that's tapped and attacking that player.",
}

card "Moor Bulwark" {
  cost = "2",
  type = "Enchantment",
  rules = "Each creature you control with power 4 or greater can't be blocked.",
}

card "Moor Gate" {
  cost = "2",
  type = "Creature - Beast",
  pt = "3/3",
  rules = "Defender\n{1}: This creature can attack this turn as though it didn't have defender.",
}

card "Moor Thief" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Whenever this creature attacks and isn't blocked, you gain 5 life.",
}
