-- Rampage (CR 702.23). A keyword stands for abilities, and its slots are the arguments.

phrase "rampage <number>" {
  keyword = function(size)
    local bonus = times(size, plus(number_of(blockers_of(itself)), -1))
    return triggered "rampage" {
      on = "blocked",
      effect = given(at_least(bonus, 1), pump(bonus, bonus, itself)),
    }
  end,
}
