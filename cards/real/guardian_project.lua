local NAMESAKE = { type = "creature", name = name_of(that_object) }
local namesakes = { such(permanents_of(you), NAMESAKE), cards_in("graveyard", NAMESAKE) }

-- If it has died by then, it is its own namesake in the graveyard.
local is_unique =
  both(at_least(0, number_of(apart_from(namesakes, that_object))), no(is_in(that_object, "graveyard")))

card "Guardian Project" {
  triggered "catalogue" {
    on = "enters",
    subject = { type = "creature", controller = "you", token = false },
    provided = is_unique,
    text = "Its controller draws for each creature card that enters with a name that is new to their side and graveyard.",
    effect = draw(1),
  },
}
