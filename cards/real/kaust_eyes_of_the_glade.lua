card "Kaust, Eyes of the Glade" {
  triggered "clue" {
    on = "hits",
    subject = { type = "creature", controller = "you" },
    when = was_turned_up(that_object),
    effect = draw(1),
  },
  activated "unmask" {
    tap = true,
    effect = turn_face_up(
      target { type = "creature", controller = "you", attacking = true, face_down = true }
    ),
  },
}
