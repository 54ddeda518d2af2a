-- Cards that tempt the bot into a blunder, or that sharp tactics must see through.

---@param name string
---@param cost string
---@param type string
---@param rules string
local function spell(name, cost, type, rules)
  card(name) { cost = cost, type = type, rules = rules }
end

---@param name string
---@param cost string
---@param pt string
---@param rules string
local function creature(name, cost, pt, rules)
  card(name) { cost = cost, type = "Creature - Beast", pt = pt, rules = rules }
end

card "Fen Tollhouse" {
  type = "Land",
  rules = "When this land enters, sacrifice it unless you pay {2}.\n{T}: Add {G}{G}.",
}

spell(
  "Fen Drizzle",
  "1",
  "Sorcery",
  "Fen Drizzle deals 1 damage to each creature with flying and each player."
)
spell(
  "Fen Oath",
  "1",
  "Enchantment - Aura",
  "Enchant creature\nEnchanted creature gets +1/+1 and can't attack you."
)
spell("Fen Midden", "1", "Enchantment", "Discard two cards: Create a 2/1 green Frog creature token.")
spell("Fen Pact", "1", "Enchantment", "At the beginning of your upkeep, you draw a card and you lose 3 life.")
spell("Fen Muster", "XG", "Sorcery", "Convoke\nCreate X 1/1 green Frog creature tokens.")
spell("Fen Idol", "1", "Artifact", "{1}: You gain 4 life.")
spell("Fen Shrine", "1", "Artifact", "{1}: Put a divinity counter on target creature you control.")
spell("Fen Surge", "1", "Instant", "Target creature gets +4/+3 until end of turn.")
spell(
  "Fen Chorus",
  "3",
  "Sorcery",
  "Choose three. You may choose the same mode more than once.\n"
    .. "• Each opponent loses 3 life.\n• Draw a card.\n• You gain 9 life."
)
spell(
  "Fen Tusks",
  "1",
  "Enchantment - Aura",
  "Enchant creature\nEnchanted creature gets +3/+1.\n"
    .. "Whenever a creature with power 5 or greater enters, you may return this card from your graveyard "
    .. "to the battlefield attached to that creature."
)
spell("Fen Audit", "1", "Sorcery", "For each opponent, exile up to one target artifact that player controls.")
spell("Fen Census", "1", "Sorcery", "You gain 5 life for each Swamp your opponents control.")

creature("Fen Forager", "1", "2/2", "Whenever this creature attacks, draw two cards.")
creature(
  "Fen Hive",
  "2",
  "0/0",
  "Remove a +1/+1 counter from this creature: Create a 1/1 green Frog creature token."
)
creature("Fen Guide", "1", "1/1", "When this creature enters, draw a card.")
creature(
  "Fen Ferry",
  "1",
  "2/1",
  "When this creature enters, return up to one other target creature you control to its owner's hand."
)
creature(
  "Fen Lurker",
  "1",
  "4/4",
  "When this creature enters, return a creature you control to its owner's hand."
)
creature(
  "Fen Sleeper",
  "9",
  "3/3",
  "{2}: Return this card from your graveyard to the battlefield. Activate only during your upkeep."
)
creature("Fen Charger", "2", "1/1", "Whenever this creature attacks, it gets +4/+4 until end of turn.")
creature(
  "Fen Herald",
  "1",
  "1/1",
  "Whenever this creature attacks, each opponent loses 6 life and you draw two cards."
)
creature("Fen Pod", "2", "2/2", "When this creature dies, create two 3/3 green Frog creature tokens.")
creature("Fen Chief", "2", "2/2", "Other creatures you control get +2/+1.")

card "Fen Warden" {
  cost = "1",
  type = "Creature - Spirit",
  pt = "1/1",
  triggered "enters" {
    on = "enters",
    effect = may {
      exile(target({ type = "creature", other = true }, { up_to = 1 })),
      exile(target({ type = "land" }, { zone = "graveyard", up_to = 1 })),
    },
  },
}

spell("Fen Well", "1", "Artifact", "At the beginning of your upkeep, you may draw two cards.")
spell(
  "Fen Charm",
  "1",
  "Enchantment - Aura",
  "Enchant creature\nWhen enchanted creature dies, return that card to the battlefield under its owner's control. "
    .. "Return this card to the battlefield attached to that creature at the beginning of the next end step."
)

creature("Fen Troll", "3", "2/2", "{1}: Regenerate this creature.")
creature("Fen Shade", "3", "1/1", "{1}: This creature gets +1/+1 until end of turn.")
creature(
  "Fen Toad",
  "1",
  "1/1",
  "Sacrifice this creature: Prevent all combat damage that would be dealt this turn."
)
spell("Fen Altar", "1", "Artifact", "Sacrifice a creature: You gain 4 life.")

card "Fen Censor" {
  cost = "3",
  type = "Creature - Beast",
  pt = "1/1",
  activated "censor" { tap = true, effect = counter(target({ type = "creature" }, { zone = "stack" })) },
}

local WINKS = "When this creature enters, you may exile another target creature you control, "
  .. "then return that card to the battlefield under your control."
creature("Fen Wisp", "0", "1/1", WINKS)
creature("Fen Spark", "0", "1/1", WINKS .. "\nWhen this creature enters, you gain 1 life.")
