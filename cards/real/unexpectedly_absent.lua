card "Unexpectedly Absent" {
  effect = bury(target { not_type = "land" }, X),
}
