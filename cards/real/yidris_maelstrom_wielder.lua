card "Yidris, Maelstrom Wielder" {
  keywords = "trample",
  triggered "maelstrom" {
    on = "hits",
    effect = meanwhile {
      on = "cast",
      subject = "any",
      player = "you",
      when = event_has("from", "hand"),
      effect = cascade(),
    },
  },
}
