local SUSPENDED = number_of(cards_in("exile", { counter = "time" }))
local TIMED = number_of(each { controller = "you", counter = "time", other = true })
local TIME = counters_on("time", itself)

card "Rose Tyler" {
  static "time" { power = TIME, toughness = TIME },
  triggered "bad wolf" { on = "attacks", effect = add_counter("time", plus(SUSPENDED, TIMED), itself) },
}
