local ARMIES = each { subtype = "Army", controller = "you" }
local ORC_ARMY = { name = "Orc Army", type = "Creature - Orc Army", pt = "0/0", colors = "black" }

card "Sauron, Lord of the Rings" {
  keywords = "trample",
  triggered "muster" {
    on = "cast",
    effect = {
      given(no(fits(ARMIES, {})), create(ORC_ARMY)),
      add_counter("+1/+1", 5, some(1, ARMIES)),
      given(no(fits(those, { subtype = "Orc" })), change({ subtypes = "Orc" }, those, "forever")),
      mill(5),
      move(some(1, cards_in("graveyard", { type = "creature" })), "battlefield"),
    },
  },
  triggered "temptation" {
    on = "dies",
    subject = { commander = true, controller = "opponent" },
    effect = ring_tempts(),
  },
}
