-- The bot leaves legendary lands alone, since it could keep only one of the two.

local models = each { type = "land", other = true, none_of = { { type = "legendary", controller = "you" } } }

card "Vesuva" {
  triggered "mimic" {
    on = "entering",
    at_once = true,
    when = at_least(number_of(such(models, {})), 1),
    effect = { tap(itself), become_copy(some(1, models)) },
  },
}
