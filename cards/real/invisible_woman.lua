local WALL = { name = "Wall", type = "Creature - Wall", pt = "0/3", keywords = { "defender", "reach" } }
local UNSEEN = { power = number_of(each { type = "creature", controller = "you" }), gain = "unblockable" }

card "Invisible Woman" {
  triggered "force field" {
    on = "begin combat",
    provided = at_least(tally_of "noncreature spells", 1),
    effect = create(WALL),
  },
  triggered "vanish" {
    on = "attacks",
    subject = { controller = "you" },
    frequency = "together",
    effect = may(if_done(pay "RGWU", reflexive(change(UNSEEN, target { type = "creature" })))),
  },
}
