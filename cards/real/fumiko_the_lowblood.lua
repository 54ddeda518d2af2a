local ATTACKERS = number_of(each { type = "creature", attacking = true })

card "Fumiko the Lowblood" {
  keyword("bushido", ATTACKERS),
  static "taunt" { affects = { type = "creature", controller = "opponent" }, gain = "must-attack" },
}
