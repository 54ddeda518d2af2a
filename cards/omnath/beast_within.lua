local BEAST = { name = "Beast", type = "Creature - Beast", pt = "3/3", colors = "green" }

card "Beast Within" {
  cost = "2G",
  type = "Instant",
  text = "Any one permanent is destroyed, and whoever controlled it gets a 3/3 Beast.",
  effect = { destroy(target {}), create(BEAST, 1, controller_of(targeted())) },
}
