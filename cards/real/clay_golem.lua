card "Clay Golem" {
  activated "monstrosity" {
    cost = "6",
    effect = given(
      no(has_noted "monstrous"),
      { add_counter("+1/+1", noted "result", itself), note("monstrous", noted "result") }
    ),
  },
  -- The roll is a cost.
  triggered "roll" {
    on = "activates",
    at_once = true,
    when = event_has("cause", "monstrosity"),
    effect = { roll(8), note("result", rolled) },
  },
  triggered "berserk" { on = "does", when = event_has("cause", "monstrous"), effect = destroy(target {}) },
}
