-- A basic land type makes its mana by itself (CR 305.6).

for _, name in ipairs { "Plains", "Island", "Swamp", "Mountain", "Forest" } do
  card(name) { type = "Basic Land - " .. name }
  card("Snow-Covered " .. name) { type = "Basic Snow Land - " .. name }
end

card "Wastes" { type = "Basic Land", activated "mana" { tap = true, adds = "C" } }
card "Snow-Covered Wastes" { type = "Basic Snow Land", activated "mana" { tap = true, adds = "C" } }
