-- What cascade, storm and demonstrate do once a spell that has them is cast.

---@type table<string, fun(spell: Things): Effect>
local upon_casting = {}

function upon_casting.cascade()
  return cascade()
end

function upon_casting.storm(spell)
  return copy_spell(spell, plus(this_turn("spells_cast", each_player), -1))
end

function upon_casting.demonstrate(spell)
  return may { copy_spell(spell), share_copy(spell) }
end

return upon_casting
