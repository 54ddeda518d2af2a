local like_a_land = mana_like_lands(you, true)
local has_adapted = fits(itself, { counter = "+1/+1" })

card "Incubation Druid" {
  activated "mana" { tap = true, adds = mana_if(has_adapted, mana_times(3, like_a_land), like_a_land) },
  activated "adapt" { cost = "3GG", effect = given(no(has_adapted), add_counter("+1/+1", 3, itself)) },
}
