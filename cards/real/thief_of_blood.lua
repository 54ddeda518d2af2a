local define = require "scripts.words.define"
local list = require "scripts.list"

local bearers = each { counter = true }

local ask_for_the_rest = define.effect "ask_for_the_rest" {
  is_constant = true,
  says = "people add the counters that the game does not show",
  run = function(scope)
    local has_people = list.any(scope.game.players, function(player)
      return not player.bot
    end)
    if has_people and not scope.game.boards_known then
      local question = "People take all counters off their permanents. How many does the game not show?"
      scope.x = scope.x + scope.game:ask_number(nil, question)
    end
  end,
  weigh = function() end,
}

card "Thief of Blood" {
  keywords = { "flying" },
  triggered "steal" {
    on = "entering",
    at_once = true,
    effect = {
      single_out(bearers),
      set_x(counters_on(nil, those)),
      ask_for_the_rest,
      clear_counters(those),
      add_counter("+1/+1", X, itself),
    },
  },
}
