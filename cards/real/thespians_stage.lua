card "Thespian's Stage" {
  activated "mana" { tap = true, adds = "C" },
  static "role" { grants = "Thespian's Role" },
}
