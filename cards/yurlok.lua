local attack = require "scripts.commanders.yurlok.attack"
local scorch = require "scripts.commanders.yurlok.scorch"

card "Yurlok of Scorch Thrash" {
  cost = "1BRG",
  type = "Legendary Creature - Lizard Shaman",
  pt = "4/4",
  keywords = { "vigilance" },
  text = "Mana that anyone leaves unspent costs them as much life.",
  on("loses mana", function(game, _, event)
    game:lose_life(event.player, event.amount)
  end),
  activated "scorch" {
    cost = "1",
    tap = true,
    mana_ability = true,
    text = "Everyone gains {B}{R}{G}.",
    resolve = function(game)
      game:add_mana(game.players, "BRG")
    end,
  },
  tactics = { attack_last = attack.decide },
  on("declare attackers", scorch.in_combat),
  on("declare blockers", scorch.in_combat),
  on("end", scorch.before_own_turn),
}
