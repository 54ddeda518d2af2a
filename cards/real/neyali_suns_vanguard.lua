local TOKENS = { token = true, controller = "you" }
local ATTACKING_TOKENS = { token = true, controller = "you", attacking = true }

card "Neyali, Suns' Vanguard" {
  static "vanguard" { affects = ATTACKING_TOKENS, gain = "double strike" },
  triggered "spoils" {
    on = "attacks",
    subject = TOKENS,
    frequency = "each player",
    effect = {
      impulse(1),
      meanwhile({
        on = "declare attackers",
        player = "you",
        when = fits(each(ATTACKING_TOKENS), { attacked = true }),
        effect = allow_play(those),
      }, "forever"),
    },
  },
}
