local has_three_alike = for_any(
  each { type = "land", controller = "you" },
  at_least(number_of(each { type = "land", controller = "you", name = name_of(current) }), 3)
)

card "Endless Atlas" {
  activated "study" { cost = "2", tap = true, allowed = has_three_alike, effect = draw(1) },
}
