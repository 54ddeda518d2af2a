card "Wilhelt, the Rotcleaver" {
  triggered "rise again" {
    on = "dies",
    subject = { subtype = "Zombie", controller = "you", other = true },
    when = no(either(has_ability(that_object, "decayed"), fits(that_object, { counter = "decayed" }))),
    effect = create {
      name = "Zombie",
      type = "Creature - Zombie",
      pt = "2/2",
      colors = "black",
      rules = "Decayed",
    },
  },
  triggered "feast" {
    on = "end",
    effect = may(if_done(sacrifice(some(1, each { subtype = "Zombie", controller = "you" })), draw(1))),
  },
}
