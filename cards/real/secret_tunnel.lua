local first = target { type = "creature", controller = "you" }
local second = target(
  { type = "creature", controller = "you", any_of = kin_of(targeted(1)) },
  { apart = true }
)

card "Secret Tunnel" {
  keywords = { "unblockable" },
  activated "mana" { tap = true, adds = "C" },
  activated "sneak" { cost = "4", tap = true, effect = gains("unblockable", { first, second }) },
}
