local choices = require "scripts.choices"

card "Volrath's Dungeon" {
  cost = "2BB",
  type = "Enchantment",
  activated "escape" { life = 5, by = "anyone", own_turn = true, resolve = destroy() },
  activated "torment" {
    costs = { { discard = {} } },
    during = "sorcery",
    text = "Any one player returns a card in hand to the top of their library.",
    target = { what = "player" },
    resolve = function(game, _, use)
      local player = use.target --[[@as Player]]
      if player.bot then
        game:move(choices.discard_order(game, player, player.hand)[1], "library")
      else
        game:instruct(("%s returns a card in hand to the top of their library."):format(player.name))
      end
    end,
  },
}
