local PLANT = { name = "Plant", type = "Creature - Plant", pt = "0/1", colors = "green" }
local LANDS = { type = "land", controller = "you" }

card "Avenger of Zendikar" {
  cost = "5GG",
  type = "Creature - Elemental",
  pt = "5/5",
  triggered "sow" {
    on = "enters",
    text = "On entering, it brings a 0/1 Plant for each land on its side.",
    effect = create(PLANT, number_of(each(LANDS))),
  },
  triggered "landfall" {
    on = "enters",
    subject = LANDS,
    text = "Each land that its side gets may give all their Plants a +1/+1 counter.",
    effect = may(add_counter("+1/+1", 1, each { type = "creature", subtype = "Plant", controller = "you" })),
  },
}
