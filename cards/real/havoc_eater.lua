local VICTIMS = target(
  { type = "creature", controller = "opponent" },
  { up_to = number_of(each_opponent), one_each = true }
)

card "Havoc Eater" {
  keywords = "flying",
  triggered "havoc" {
    on = "enters",
    effect = { goad(VICTIMS), add_counter("+1/+1", power_of(targeted()), itself) },
  },
}
