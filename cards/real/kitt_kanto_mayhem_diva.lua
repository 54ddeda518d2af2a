local BAND = some(2, each { type = "creature", controller = "you", tapped = false })
local STAR = target { type = "creature", controller = active_player }

-- An opponent's boost costs the bot nothing while there is someone else to attack, and nor does goading its own.
local CAN_DIVERT = both(no(turn_of(you)), at_least(number_of(each_opponent), 2))
local BOOST = weighed_if(no(CAN_DIVERT), change({ power = 2, toughness = 2, gain = "trample" }, STAR))
local SEND_AWAY = weighed_if(CAN_DIVERT, goad(targeted()))

card "Kitt Kanto, Mayhem Diva" {
  triggered "fan" {
    on = "enters",
    effect = create { name = "Citizen", type = "Creature - Citizen", pt = "1/1", colors = "green white" },
  },
  triggered "show" {
    on = "begin combat",
    player = "any",
    effect = may(if_done(tap(BAND), reflexive { BOOST, SEND_AWAY })),
  },
}
