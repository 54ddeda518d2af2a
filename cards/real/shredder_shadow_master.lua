local others = those_where(each_opponent, no(is_among(current, that_player)))
local shadow =
  create(itself, 1, nil, { tapped = true, attacking = current, except = { not_types = "legendary" } })

card "Shredder, Shadow Master" {
  triggered "shadows" {
    on = "attacks",
    effect = { for_each(others, shadow), later({ on = "end combat" }, sacrifice(those)) },
  },
  triggered "shred" { on = "hits", effect = lose_life(times(0.5, plus(life_of(that_player), 1)), that_player) },
}
