card "Command Tower" { type = "Land", activated "mana" { tap = true, adds = color_of(commanders) } }
