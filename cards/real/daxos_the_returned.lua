local EXPERIENCE = counters_of "experience"

card "Daxos the Returned" {
  triggered "experience" {
    on = "cast",
    subject = { type = "enchantment" },
    player = "you",
    effect = gain_counters("experience", 1),
  },
  activated "spirit" {
    cost = "1WB",
    effect = weighed_if(
      at_least(EXPERIENCE, 1),
      create {
        name = "Spirit",
        type = "Enchantment Creature - Spirit",
        pt = { EXPERIENCE, EXPERIENCE },
        colors = "white black",
        rules = "~'s power and toughness are each equal to the number of experience counters you have.",
      }
    ),
  },
}
