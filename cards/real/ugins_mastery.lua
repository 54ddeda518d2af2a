local hidden = each { type = "creature", controller = "you", face_down = true }

card "Ugin's Mastery" {
  triggered "echo" {
    on = "cast",
    subject = { type = "creature", color_count = 0 },
    player = "you",
    effect = manifest(1),
  },
  triggered "unmask" {
    on = "attacks",
    subject = { type = "creature", controller = "you" },
    frequency = "together",
    when = at_least(power_of(each { attacking = true, controller = "you" }), 6),
    effect = may(turn_face_up(some(1, hidden))),
  },
}
