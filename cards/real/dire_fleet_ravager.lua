-- Two more before the division rounds the third up.
local THIRD = times(1 / 3, plus(life_of(current), 2))

card "Dire Fleet Ravager" {
  keywords = { "menace", "deathtouch" },
  triggered "ravage" { on = "enters", effect = for_each(each_player, lose_life(THIRD, current)) },
}
