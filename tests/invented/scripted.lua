-- Words that the reader never writes, and that packs use.

card "Grave Tidying" {
  cost = "1",
  type = "Sorcery",
  effect = move_own({ from = "graveyard", to = "library", bottom = true }, you),
}

card "Coin of Two Minds" {
  cost = "1",
  type = "Artifact",
  activated "toss" { effect = so_often(40, one_at_random { add_counter("heads", 1, itself), gain_life(1) }) },
}

card "Press Gang" {
  cost = "1",
  type = "Sorcery",
  effect = for_each(
    each_opponent,
    reflexive(gain_control(target { type = "creature", controller = current }))
  ),
}

card "Turn Aside the Blow" { cost = "1", type = "Instant", effect = retarget(target({}, { zone = "stack" })) }
card "Sudden End" { cost = "1", type = "Instant", rules = "Destroy target creature." }
card "Rival's End" { cost = "1", type = "Instant", rules = "Destroy target creature an opponent controls." }
