-- It copies one creature card from a graveyard, and takes its counters from the strongest of the others.

local CORPSES = cards_in("graveyard", { type = "creature" }, each_player)
local OTHERS = apart_from(CORPSES, current)
local STRONGEST = such(OTHERS, { power = { least = greatest("power", OTHERS) } })

card "The Mimeoplasm" {
  triggered "mimic" {
    on = "entering",
    at_once = true,
    text = "As it enters, it may exile two dead creatures, to copy one and get counters for the other's power.",
    effect = given(
      for_any(CORPSES, fits(OTHERS, {})),
      may(for_each(some(1, CORPSES), {
        for_each(some(1, STRONGEST), { set_x(power_of(current)), exile(current) }),
        exile(current),
        become_copy(current),
        add_counter("+1/+1", X, itself),
      }))
    ),
  },
}
