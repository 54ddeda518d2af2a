local size = mana_spent(that_object)
local illusion = {
  name = "Dragon Illusion",
  type = "Creature - Dragon Illusion",
  pt = { size, size },
  colors = "red",
  keywords = { "flying", "haste" },
}

card "Manaform Hellkite" {
  keywords = { "flying" },
  triggered "conjure" {
    on = "cast",
    subject = { not_type = "creature" },
    player = "you",
    effect = { create(illusion), later({ on = "end" }, exile(those)) },
  },
}
