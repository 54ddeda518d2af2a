-- Its other ability is for Planechase, and does nothing in Commander.

card "Fractured Powerstone" {
  activated "mana" { tap = true, adds = "C" },
}
