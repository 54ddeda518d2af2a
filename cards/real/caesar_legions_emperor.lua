local SOLDIER =
  { name = "Soldier", type = "Creature - Soldier", pt = "1/1", colors = "red white", keywords = "haste" }
local VICTIM = some(1, each { type = "creature", controller = "you", other = true })

local RECRUIT = create(SOLDIER, 2, nil, { tapped = true, attacking = true })
local TRIBUTE = { draw(1), lose_life(1) }

---@return Effect
local function volley()
  return reflexive(
    damage(number_of(each { type = "creature", token = true, controller = "you" }), target "opponent")
  )
end

card "Caesar, Legion's Emperor" {
  triggered "decree" {
    on = "attacks",
    subject = { controller = "you" },
    frequency = "together",
    effect = may(
      if_done(
        sacrifice(VICTIM),
        one_of { { RECRUIT, TRIBUTE }, { RECRUIT, volley() }, { TRIBUTE, volley() } }
      )
    ),
  },
}
