local living = target({ type = "creature", other = true }, { up_to = 3 })
local room_left = plus(3, times(-1, number_of(targeted(1))))
local dead = target({ type = "creature" }, { zone = "graveyard", up_to = room_left })

card "Angel of Serenity" {
  keywords = { "flying" },
  triggered "banish" { on = "enters", effect = may { exile(living), exile(dead) } },
  triggered "release" { on = "leaves", effect = move(exiled_cards, "hand") },
}
