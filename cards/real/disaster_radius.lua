-- The bot reveals its dearest creature card.

local HELD = cards_in("hand", { type = "creature" })
local DEAREST = greatest("mana_value", HELD)

card "Disaster Radius" {
  replacement "needs a creature" { of = "may cast", when = no(fits(HELD, {})), instead = {} },
  effect = {
    reveal(some(1, such(HELD, { mana_value = DEAREST }))),
    damage(DEAREST, each { type = "creature", controller = "opponent" }),
  },
}
