local ELEMENTAL = { name = "Elemental", type = "Creature - Elemental", pt = "4/4", colors = "blue red" }

---@param moment Moment
---@return Part
local function magecraft(moment)
  return triggered("magecraft when " .. moment) {
    on = moment,
    subject = { any_type = "instant sorcery" },
    player = "you",
    effect = {
      scry(1),
      given(at_least(that_much, 5), create(ELEMENTAL)),
      given(at_least(that_much, 10), { choose_player(each_opponent, "random"), damage(10, chosen_player) }),
    },
  }
end

card "Zaffai, Thunder Conductor" {
  magecraft "cast",
  magecraft "copied",
}
