-- No cost can tie a card's mana value to X, so the card is exiled as the ability resolves.

local RELIC = some(1, cards_in("graveyard", { type = "artifact", mana_value = X }))

card "Osgir, the Reconstructor" {
  keywords = "vigilance",
  activated "scrap" {
    cost = "1",
    costs = { { sacrifice = { type = "artifact" } } },
    effect = pump(2, 0, target { type = "creature", controller = "you" }),
  },
  activated "reconstruct" {
    cost = "X",
    tap = true,
    during = "sorcery",
    allowed = fits(cards_in "graveyard", { type = "artifact" }),
    effect = for_each(RELIC, { exile(current), create(current, 2) }),
  },
}
