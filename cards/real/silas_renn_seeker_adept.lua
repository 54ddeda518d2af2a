local artifact = target({ type = "artifact", owner = "you" }, { zone = "graveyard" })

card "Silas Renn, Seeker Adept" {
  keywords = { "deathtouch" },
  triggered "salvage" { on = "hits", effect = allow_play(such(artifact, { not_type = "land" })) },
}
