-- It may also come back face down, which the bot never prefers.

card "Deathmist Raptor" {
  keywords = { "deathtouch" },
  triggered "return" {
    on = "turns up",
    subject = { controller = "you" },
    from = "graveyard",
    effect = given(is_in(itself, "graveyard"), may(move(itself, "battlefield"))),
  },
  keyword("megamorph", "4G"),
}
