-- Each file here that calls `attack_method` adds a value to this choice.

choice "attack" { help = "How the bot spreads its attacks.", default = "standard" }

option "lowest_life_guard" {
  help = "How long the player with the lowest life and no blockers is spared.",
  default = "as_written",
  value "as_written" { help = "Until another player is being attacked." },
  value "last_resort" { help = "Until a creature has no other attack." },
}

option "taxes" {
  help = "What the bot does when attacking a player costs mana.",
  default = "pay",
  value "pay" { help = "It pays for each attacker, and attacks elsewhere if it cannot." },
  value "reserve" {
    help = "The same, but it keeps the mana back for an attack that is worth more than a spell.",
  },
  value "ignore" { help = "It attacks for free." },
}

option "tactics" {
  help = "How well the bot attacks and blocks.",
  default = "by_the_book",
  value "by_the_book" { help = "It follows the house rules to the letter." },
}
