card "Firebolt" { cost = "R", type = "Sorcery", effect = damage(2, target "any"), keyword("flashback", "4R") }
