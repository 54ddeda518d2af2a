local SPIRIT = { name = "Spirit", type = "Creature - Spirit", pt = "1/1" }

card "Forbidden Orchard" {
  activated "mana" { tap = true, adds = any_color, effect = does "makes mana" },
  triggered "haunt" {
    on = "does",
    when = event_has("cause", "makes mana"),
    effect = create(SPIRIT, 1, target "opponent"),
  },
}
