card "Cinder Glade" {
  type = "Land - Mountain Forest",
  enters_tapped(at_least(number_of(each { type = "basic land", controller = "you" }), 2)),
}
