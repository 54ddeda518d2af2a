card "Fen Whisper" { cost = "0", type = "Sorcery", rules = "You gain 7 life. The Ring tempts you." }

card "Fen Listener" {
  cost = "2",
  type = "Enchantment",
  rules = "Whenever the Ring tempts you, each opponent loses 5 life.",
}
