card "Scurry of Squirrels" {
  cost = "2G",
  type = "Creature - Squirrel Scout",
  pt = "2/2",
  keywords = { "myriad", "myriad" },
  triggered "hoard" {
    on = "hits",
    text = "Each player that it hits in combat is worth a +1/+1 counter for a creature on its side.",
    target = { what = { type = "creature", controller = "you" }, boon = true },
    resolve = add_counter("+1/+1"),
  },
}
