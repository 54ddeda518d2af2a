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
