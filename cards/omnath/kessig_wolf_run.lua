card "Kessig Wolf Run" {
  type = "Land",
  activated "mana" { tap = true, adds = "C" },
  activated "charge" {
    cost = "XRG",
    tap = true,
    text = "Any one creature has +X/+0 and trample for the turn.",
    effect = change({ power = X, gain = "trample" }, target { type = "creature" }),
  },
}
