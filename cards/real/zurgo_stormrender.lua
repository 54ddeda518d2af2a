card "Zurgo Stormrender" {
  keyword("mobilize", 1),
  triggered "fallen in battle" {
    on = "leaves",
    subject = { type = "creature", token = true, controller = "you", attacking = true },
    effect = draw(1),
  },
  triggered "fallen at home" {
    on = "leaves",
    subject = { type = "creature", token = true, controller = "you", attacking = false },
    effect = lose_life(1, each_opponent),
  },
}
