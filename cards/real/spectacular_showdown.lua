---@param creatures Things
---@param again Things
---@return Effect
local function showdown(creatures, again)
  return { add_counter("double strike", 1, creatures), goad(again) }
end

card "Spectacular Showdown" {
  effect = showdown(target { type = "creature" }, targeted()),
  way "overload" { cost = "4RRR", effect = showdown(each { type = "creature" }, those) },
}
