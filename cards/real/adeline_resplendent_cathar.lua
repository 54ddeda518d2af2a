local HUMAN = { name = "Human", type = "Creature - Human", pt = "1/1", colors = "white" }

card "Adeline, Resplendent Cathar" {
  keywords = "vigilance",
  static "host" { base_power = number_of(each { type = "creature", controller = "you" }) },
  triggered "rally" {
    on = "attacks",
    subject = { controller = "you" },
    frequency = "together",
    effect = for_each(each_opponent, create(HUMAN, 1, nil, { tapped = true, attacking = current })),
  },
}
