local WITH_X = { has_x = true }
local IS_FIRST = is_first_of "spells with X"

card "Zimone, Infinite Analyst" {
  replacement "discount" {
    of = "price",
    subject = WITH_X,
    player = "you",
    when = IS_FIRST,
    amount = plus(that_much, times(-1, counters_on("+1/+1", itself))),
  },
  triggered "insight" {
    on = "cast",
    subject = WITH_X,
    player = "you",
    when = IS_FIRST,
    effect = add_counter("+1/+1", 2, itself),
  },
}
