-- Its other ability is for Planechase, and does nothing in Commander.

card "Ichor Elixir" {
  activated "mana" { tap = true, adds = "CC" },
}
