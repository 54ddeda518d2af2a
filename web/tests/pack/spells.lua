-- Spells for the bot to respond with, and for people to cast.

card "Firm No" { cost = "1", type = "Instant", effect = counter(target({}, { zone = "stack" })) }

card "Sting" { cost = "1", type = "Instant", effect = damage(4, target "player") }
