-- As their first main phase begins, a player mills a card for each rad counter. Each nonland card among those costs a
-- life and a counter (CR 728).

local list = require "scripts.list"
local say = require "scripts.say"

on("main", function(game, player)
  local rads = player:counters("rad")
  if rads == 0 then
    return
  end
  local spells
  if player.bot then
    spells = #list.filter(list.first(player.library, rads), function(card)
      return not card:is("land")
    end)
    game:mill(player, rads)
  else
    local question = "%s mills %s for their rad counters. How many are not lands?"
    spells = game:ask_number(player, question:format(player.name, say.count(rads, "card")), 0, rads)
  end
  game:lose_life(player, spells)
  game:add_player_counters(player, "rad", -spells)
end)
