-- What cascade, storm and demonstrate do once a spell that has them is cast.

---@type table<string, fun(spell: Things): Effect>
local upon_casting = {}

function upon_casting.cascade()
  local cheaper = { not_type = "land", mana_value = { most = plus(that_much, -1) } }
  return {
    reveal_until(cheaper, { to = "exile" }),
    if_done(cast_free(those), nil, move(those, "library", { bottom = true })),
  }
end

function upon_casting.storm(spell)
  return copy_spell(spell, plus(this_turn("spells_cast", each_player), -1))
end

function upon_casting.demonstrate(spell)
  return may { copy_spell(spell), share_copy(spell) }
end

return upon_casting
