local GIFTS = number_of(such(permanents_of(each_opponent), { owner = "you" }))

card "Zedruu the Greathearted" {
  triggered "reward" { on = "upkeep", effect = { set_x(GIFTS), gain_life(X), draw(X) } },
  activated "give" {
    cost = "URW",
    effect = gain_control(
      target({ controller = "you" }, { nth = 2 }),
      "forever",
      target("opponent", { nth = 1 })
    ),
  },
}
