local by_devotion = mana_times(devotion "W", "W")
for color in ("UBRG"):gmatch(".") do
  by_devotion = mana_or(by_devotion, mana_times(devotion(color), color))
end

card "Nykthos, Shrine to Nyx" {
  activated "mana" { tap = true, adds = "C" },
  activated "devotion" { cost = "2", tap = true, adds = by_devotion },
}
