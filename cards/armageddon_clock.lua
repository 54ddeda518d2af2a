local facts = require "scripts.facts"

card "Armageddon Clock" {
  cost = "6",
  type = "Artifact",
  counter = "doom",
  triggered "tick" {
    on = "upkeep",
    text = "Its controller's upkeep adds a doom counter.",
    resolve = add_counter("doom"),
  },
  triggered "toll" {
    on = "draw",
    text = "In its controller's draw step, every player takes 1 damage for each doom counter.",
    when = function(game, this)
      return facts.has_draw_step(game, this.controller)
    end,
    resolve = damage(counters_on("doom", itself), each_player),
  },
  activated "rewind" { cost = "4", by = "anyone", during = "upkeep", resolve = remove_counter("doom") },
}
