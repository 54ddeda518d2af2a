local EGG = {
  name = "Dragon Egg",
  type = "Creature - Dragon Egg",
  pt = "0/2",
  colors = "red",
  keywords = "defender",
  rules = "When this creature dies, create a 2/2 red Dragon creature token with flying and "
    .. '"{R}: This creature gets +1/+0 until end of turn."',
}

card "Nesting Dragon" {
  keywords = { "flying" },
  triggered "landfall" { on = "enters", subject = { type = "land", controller = "you" }, effect = create(EGG) },
}
