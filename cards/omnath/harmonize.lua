card "Harmonize" { cost = "2GG", type = "Sorcery", effect = draw(3) }
