card "Kadena, Slinking Sorcerer" {
  replacement "discount" {
    of = "price",
    subject = { type = "creature", face_down = true },
    player = "you",
    when = is_first_of "face-down spells",
    amount = plus(that_much, -3),
  },
  triggered "insight" {
    on = "enters",
    subject = { type = "creature", controller = "you", face_down = true },
    effect = draw(1),
  },
}
