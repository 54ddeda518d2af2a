card "Banshee of the Dread Choir" {
  cost = "3BB",
  type = "Creature - Spirit",
  pt = "4/4",
  keywords = { "myriad" },
  triggered "wail" {
    on = "hits",
    text = "A player that it hits in combat must discard.",
    resolve = discard(1, "that player"),
  },
}
