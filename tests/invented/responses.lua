---@param name string
---@param cost string
---@param rules string
local function instant(name, cost, rules)
  card(name) { cost = cost, type = "Instant", rules = rules }
end

instant("Flat Refusal", "2", "Counter target artifact, creature, or instant spell.")
instant("Toll Gate", "1", "Counter target spell unless its controller pays {7}.")
instant("Thick Veil", "1", "Target creature you control gets +0/+1 and gains shroud until end of turn.")
instant("Stand Fast", "2", "Creatures you control get +0/+1 and gain indestructible until end of turn.")
instant("Sudden Bulk", "1", "Target creature gets +3/+4 until end of turn.")
instant("Low Cloud", "1", "You gain 1 life. Prevent all combat damage that would be dealt this turn.")
instant("Quick End", "3", "Destroy target creature. You lose 1 life.")
instant("Late Study", "2", "Draw two cards. You gain 1 life.")
card "Clean Slate" { cost = "3", type = "Sorcery", rules = "Destroy all creatures. You gain 1 life." }
card "Doorman Eel" {
  cost = "3",
  type = "Creature - Fish",
  pt = "1/1",
  rules = "Flash\nWhen this creature enters, counter target artifact or creature spell.",
}
instant(
  "Safe Muster",
  "1",
  "Create a 1/1 white Soldier creature token. Creatures you control gain indestructible until end of turn."
)
instant("Echo Back", "1", "Copy target instant or sorcery spell. You may choose new targets for the copy.")
card "Long Feast" { cost = "5", type = "Sorcery", rules = "You gain 13 life." }

card "Sudden Shove" {
  cost = "1",
  type = "Instant",
  rules = "Split second\nDestroy target creature.",
}
