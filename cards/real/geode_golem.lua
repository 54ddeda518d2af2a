card "Geode Golem" {
  keywords = "trample",
  triggered "summons" { on = "hits", effect = cast_free(cards_in("command", { commander = true })) },
}
