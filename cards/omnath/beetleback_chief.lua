card "Beetleback Chief" {
  cost = "2RR",
  type = "Creature - Goblin Warrior",
  pt = "2/2",
  triggered "muster" {
    on = "enters",
    effect = create({ name = "Goblin", type = "Creature - Goblin", pt = "1/1", colors = "red" }, 2),
  },
}
