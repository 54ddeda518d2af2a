local OWN_EQUIPMENT = { subtype = "Equipment", controller = "you" }

card "Puresteel Paladin" {
  triggered "outfit" { on = "enters", subject = OWN_EQUIPMENT, effect = may(draw(1)) },
  static "metalcraft" {
    affects = OWN_EQUIPMENT,
    when = at_least(number_of(each { type = "artifact", controller = "you" }), 3),
    rules = "Equip {0}",
  },
}
