local SOLDIER = { name = "Human Soldier", type = "Creature - Human Soldier", pt = "1/1", colors = "white" }
local rivals = target("opponent", { up_to = number_of(each_opponent) })

card "Call the Coppercoats" {
  effect = {
    surcharge("{1}{W}", "target"),
    single_out(such(permanents_of(rivals), { type = "creature" })),
    create(SOLDIER, number_of(those)),
  },
}
