local LAND_TYPES = "Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp "
  .. "Tower Town Urza's"
local BLESS = add_counter(
  "everything",
  1,
  { target({ type = "land" }, { up_to = 1 }), target({ type = "creature" }, { up_to = 1 }) }
)

card "Omo, Queen of Vesuva" {
  triggered "arrival" { on = "enters", effect = BLESS },
  triggered "attack" { on = "attacks", effect = BLESS },
  static "every land" {
    affects = { type = "land", counter = "everything" },
    subtypes = LAND_TYPES,
  },
  static "every creature" {
    affects = { type = "creature", not_type = "land", counter = "everything" },
    gain = "changeling",
  },
}
