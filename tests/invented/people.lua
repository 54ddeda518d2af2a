---@param name string
---@param rules string
local function enchantment(name, rules)
  card(name) { cost = "2", type = "Enchantment", rules = rules }
end

enchantment("Steep Road", "Artifact spells cost {3} more to cast.")
enchantment(
  "Nosy Ledger",
  "Whenever an opponent casts a spell, you may draw two cards unless that player pays {2}."
)
enchantment("Sore Welcome", "Whenever a creature enters, its controller loses 3 life and you gain 3 life.")
enchantment("Bad Air", "Whenever a player casts an artifact spell, each player loses 2 life.")
enchantment("Card Counter", "Whenever an opponent searches their library, you gain 4 life.")
card "Grim Marshal" {
  cost = "4",
  type = "Creature - Knight",
  pt = "3/3",
  rules = "Other creatures you control get +3/+1.\nCreatures your opponents control get -1/-3.",
}
card "Soft Chains" {
  cost = "1",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nEnchanted creature gets -1/-0 and can't attack.",
}
card "Bare Hydra" {
  cost = "XG",
  type = "Creature - Hydra",
  pt = "0/0",
  rules = "This creature enters with X +1/+1 counters on it.",
}
card "Loose Sparks" {
  cost = "XR",
  type = "Sorcery",
  rules = "Loose Sparks deals X damage to any target. You gain 1 life.",
}
card "Two Roads" {
  cost = "2",
  type = "Instant",
  rules = "Choose one —\n• Exile target creature. Its controller gains 5 life.\n• Create three 2/1 red Imp creature tokens.",
}
card "Hurl Friend" {
  cost = "2",
  type = "Instant",
  rules = "As an additional cost to cast this spell, sacrifice a creature.\nYou gain life equal to the sacrificed creature's power.",
}
