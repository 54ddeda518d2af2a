-- A library holds only cards, so each token is a card that the play method swaps for a token.

local TOKEN = { horde_token = true }

card "Zombie Token" { type = "Creature - Zombie", pt = "2/2", colors = "black", tactics = TOKEN }
card "Zombie Giant Token" { type = "Creature - Zombie Giant", pt = "5/5", colors = "black", tactics = TOKEN }

card "Moan of the Unhallowed" {
  cost = "2BB",
  type = "Sorcery",
  text = "Make two 2/2 Zombies.",
  resolve = create("Zombie Token", 2),
}

card "Army of the Damned" {
  cost = "5BBB",
  type = "Sorcery",
  text = "Make thirteen 2/2 Zombies, tapped.",
  resolve = create("Zombie Token", 13, you, { tapped = true }),
}

card "Endless Ranks of the Dead" {
  cost = "2BB",
  type = "Enchantment",
  triggered "swell" {
    on = "upkeep",
    text = "Each upkeep, its controller gets a 2/2 Zombie for every two that they have.",
    effect = create("Zombie Token", times(0.5, number_of(each { subtype = "Zombie", controller = "you" }))),
  },
}

card "Diregraf Ghoul" {
  cost = "B",
  type = "Creature - Zombie",
  pt = "2/2",
  enters_tapped(),
}

card "Fleshbag Marauder" {
  cost = "2B",
  type = "Creature - Zombie Warrior",
  pt = "3/1",
  triggered "toll" {
    on = "enters",
    text = "As it arrives, everyone gives up a creature.",
    resolve = function(game)
      game:sacrifice_creatures(game.players)
    end,
  },
}

card "Death Baron" {
  cost = "1BB",
  type = "Creature - Zombie Wizard",
  pt = "2/2",
  static "lord" {
    text = "Its controller's Skeletons, and their other Zombies, have +1/+1 and deathtouch.",
    affects = {
      type = "creature",
      controller = "you",
      any_of = { { subtype = "Skeleton" }, { subtype = "Zombie", other = true } },
    },
    power = 1,
    toughness = 1,
    gain = "deathtouch",
  },
}

card "Plague Wind" {
  cost = "7BB",
  type = "Sorcery",
  text = "Destroy everyone else's creatures, with no regenerating.",
  effect = destroy(each { type = "creature", controller = "opponent" }, { regenerate = false }),
}
