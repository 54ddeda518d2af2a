local burn = may(if_done(pay_x "", reflexive(damage(X, target "any"))))

card "Rose Room Treasurer" {
  triggered "alliance" {
    on = "enters",
    subject = { type = "creature", controller = "you", other = true },
    effect = { count_resolution(), given(at_least(2, resolutions), create "Treasure", burn) },
  },
}
