card "Crag Purge" {
  cost = "2",
  type = "Sorcery",
  rules = "For each opponent, exile up to one target creature that player controls.",
}

card "Crag Sparks" {
  cost = "2",
  type = "Sorcery",
  rules = "Crag Sparks deals 6 damage divided as you choose among any number of target creatures.",
}

card "Crag Feast" {
  cost = "2",
  type = "Sorcery",
  rules = "Distribute five +1/+1 counters among one or two target creatures you control.",
}

card "Crag Digger" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "When this creature enters, you may discard a card. When you do, return target creature card from your graveyard to the battlefield.",
}

card "Crag Watcher" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/4",
  rules = "Whenever this creature becomes the target of a spell or ability an opponent controls, that player loses 5 life.",
}

card "Crag Wisp" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/4",
  rules = "When this creature becomes the target of a spell or ability, sacrifice it.",
}

card "Crag Tonic" {
  cost = "1",
  type = "Sorcery",
  rules = "Target creature gets +1/+0 until end of turn. Target creature gets +0/+2 until end of turn.",
}

card "Crag Priest" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Whenever you sacrifice a creature, you gain 6 life.",
}

card "Crag Chief" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Other Oxen you control have reach.",
}

card "Crag Tutor" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Whenever you put one or more +1/+1 counters on a creature, you gain that much life.",
}

card "Crag Hermit" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/4",
  rules = "Ward—Sacrifice a creature.",
}
