-- What a Ring-bearer gains once the Ring has tempted its controller twice. See `ring_tempts`.

token "The Ring" {
  type = "Artifact",
  triggered "ring loot" { on = "attacks", effect = { draw(1), discard(1) } },
  triggered "ring doom" {
    on = "blocked",
    when = at_least(temptations, 3),
    effect = {
      single_out(blockers_of(itself)),
      later({ on = "end combat", this_turn = true }, sacrifice(those)),
    },
  },
  triggered "ring drain" { on = "hits", when = at_least(temptations, 4), effect = lose_life(3, each_opponent) },
}
