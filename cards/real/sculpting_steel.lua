card "Sculpting Steel" {
  triggered "sculpt" {
    on = "entering",
    at_once = true,
    effect = become_copy(some(1, each { type = "artifact", other = true }, true)),
  },
}
