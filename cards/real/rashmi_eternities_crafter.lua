local cheaper = { not_type = "land", mana_value = { most = plus(that_much, -1) } }

card "Rashmi, Eternities Crafter" {
  triggered "craft" {
    on = "cast",
    subject = "any",
    player = "you",
    when = at_least(1, this_turn "spells_cast"),
    effect = {
      look_at(1, { reveal_all = true }),
      if_done(cast_free(such(those, cheaper)), nil, move(those, "hand")),
    },
  },
}
