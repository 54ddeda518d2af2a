-- The casualty is paid at once as the spell is cast, so it goes together with any other way to cast it.

local VICTIM = some(1, each { type = "creature", controller = "you", power = { least = 2 } })

card "Anhelo, the Painter" {
  keywords = "deathtouch",
  triggered "casualty" {
    on = "cast",
    subject = { any_type = "instant sorcery" },
    player = "you",
    when = is_first_of "instants and sorceries",
    at_once = true,
    effect = may(if_done(sacrifice(VICTIM), copy_spell(that_object))),
  },
}
