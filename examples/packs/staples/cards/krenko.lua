token "Goblin" { type = "Creature - Goblin", pt = "1/1", colors = "red" }

card "Krenko, Mob Boss" {
  cost = "2RR",
  type = "Legendary Creature - Goblin Warrior",
  pt = "3/3",
  activated "muster" {
    tap = true,
    text = "Make a 1/1 Goblin for each Goblin that you have.",
    resolve = create("Goblin", number_of(each { subtype = "Goblin", controller = "you" })),
  },
  bot_activates("muster", "end"),
  tactics = {
    attack_last = function()
      return nil, nil, "It stays untapped to make Goblins."
    end,
  },
}
