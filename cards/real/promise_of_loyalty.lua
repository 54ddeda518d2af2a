local keeper = picked_by(current, each { type = "creature", controller = current })

card "Promise of Loyalty" {
  text = "Each player keeps one creature, with a vow counter. It can't attack this card's controller.",
  unread = { "A creature that loses its vow counter may attack anyone again." },
  effect = {
    for_each(each_player, single_out(keeper)),
    add_counter("vow", 1, those),
    change({ cant_attack = you }, those, "forever"),
    sacrifice(apart_from(each { type = "creature" }, those)),
  },
}
