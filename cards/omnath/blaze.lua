card "Blaze" { cost = "XR", type = "Sorcery", effect = damage(X, target "any") }
