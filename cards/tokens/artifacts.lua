-- The artifact tokens that the rules define (CR 111.10).

local SACRIFICE_IT = { sacrifice = { this = true } }

token "Food" {
  type = "Artifact - Food",
  activated "eat" { cost = "2", tap = true, costs = { SACRIFICE_IT }, effect = gain_life(3) },
}

token "Clue" {
  type = "Artifact - Clue",
  activated "solve" { cost = "2", costs = { SACRIFICE_IT }, effect = draw(1) },
}

token "Blood" {
  type = "Artifact - Blood",
  activated "drink" { cost = "1", tap = true, costs = { { discard = {} }, SACRIFICE_IT }, effect = draw(1) },
}

token "Gold" {
  type = "Artifact - Gold",
  keywords = { "spendable" },
  activated "spend" { costs = { SACRIFICE_IT }, adds = any_color },
}

token "Junk" {
  type = "Artifact - Junk",
  activated "rummage" { tap = true, costs = { SACRIFICE_IT }, during = "sorcery", effect = impulse(1) },
}

token "Lander" {
  type = "Artifact - Lander",
  activated "land" {
    cost = "2",
    tap = true,
    costs = { SACRIFICE_IT },
    effect = search({ type = "basic land" }, { to = "battlefield", tapped = true }),
  },
}

token "Map" {
  type = "Artifact - Map",
  activated "follow" {
    cost = "1",
    tap = true,
    costs = { SACRIFICE_IT },
    during = "sorcery",
    effect = explore(target { type = "creature", controller = "you" }),
  },
}

token "Mutagen" {
  type = "Artifact - Mutagen",
  activated "spill" {
    cost = "1",
    tap = true,
    costs = { SACRIFICE_IT },
    during = "sorcery",
    effect = add_counter("+1/+1", 1, target { type = "creature" }),
  },
}
