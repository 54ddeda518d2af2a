card "Nullhide Ferox" {
  cost = "2GG",
  type = "Creature - Beast",
  pt = "6/6",
  keywords = { "hexproof" },
  replacement "null" {
    of = "may cast",
    subject = { not_type = "creature" },
    player = "you",
    text = "Its controller may cast only creatures.",
    apply = prevent(),
  },
  activated "tame" {
    cost = "2",
    by = "anyone",
    text = "No abilities for the turn.",
    resolve = function(game, this)
      game:modify(this, { lose_abilities = true })
    end,
  },
  replacement "pounce" {
    of = "moves",
    text = "If an opponent forces its discard, it lands on the battlefield.",
    when = event_has("cause", "discard"),
    instead = move(itself, "battlefield"),
  },
}
