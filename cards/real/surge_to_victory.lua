local OWN_CREATURE = { type = "creature", controller = "you" }

card "Surge to Victory" {
  effect = {
    set_x(mana_value_of(target({ any_type = "instant sorcery", owner = "you" }, { zone = "graveyard" }))),
    pump(X, 0, each(OWN_CREATURE)),
    exile(targeted()),
    meanwhile { on = "hits", subject = OWN_CREATURE, effect = { copy_card(those), cast_free(those) } },
  },
}
