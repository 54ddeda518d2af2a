local RELIC = target({ type = "artifact", owner = "you" }, { zone = "graveyard" })

card "Emry, Lurker of the Loch" {
  keyword("affinity", { type = "artifact" }),
  triggered "dive" { on = "enters", effect = mill(4) },
  activated "salvage" { tap = true, effect = allow_play(such(RELIC, { not_type = "land" })) },
}
