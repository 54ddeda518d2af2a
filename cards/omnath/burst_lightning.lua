card "Burst Lightning" {
  cost = "R",
  type = "Instant",
  text = "2 damage to any target, or 4 if it was kicked.",
  effect = given(cast_with "kicker", damage(4, target "any"), damage(2, targeted())),
  keyword("kicker", "4"),
}
