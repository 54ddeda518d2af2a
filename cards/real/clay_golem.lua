card "Clay Golem" {
  activated "monstrosity" {
    cost = "6",
    effect = {
      roll(8),
      given(no(has_noted "monstrous"), { add_counter("+1/+1", rolled, itself), note("monstrous", rolled) }),
    },
  },
  triggered "berserk" { on = "does", when = event_has("cause", "monstrous"), effect = destroy(target {}) },
}
