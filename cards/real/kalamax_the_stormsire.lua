local INSTANT = { type = "instant" }

card "Kalamax, the Stormsire" {
  triggered "echo" {
    on = "cast",
    subject = INSTANT,
    player = "you",
    when = is_first_of "instants",
    provided = fits(itself, { tapped = true }),
    effect = copy_spell(that_object),
  },
  triggered "growth" {
    on = "copied",
    subject = INSTANT,
    player = "you",
    effect = add_counter("+1/+1", 1, itself),
  },
}
