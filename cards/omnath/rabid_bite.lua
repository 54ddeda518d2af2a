local biter = target { type = "creature", controller = "you" }
local bitten = target { type = "creature", controller = "opponent" }

card "Rabid Bite" {
  cost = "1G",
  type = "Sorcery",
  text = "One creature on its side deals its power in damage to an opposing one.",
  effect = damage(power_of(biter), bitten, targeted(1)),
}
