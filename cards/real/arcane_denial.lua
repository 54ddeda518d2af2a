local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"

local draw_up_to_two = define.effect "draw_up_to_two" {
  says = "$1 may draw one card or two",
  run = function(scope, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      local question = ("How many cards does %s draw for Arcane Denial?"):format(player.name)
      local count = player.bot and math.max(0, math.min(2, player.library_size - 1))
        or scope.game:ask_number(player, question, 0, 2)
      scope.game:draw(player, count)
    end
  end,
  weigh = function(scope, whom)
    Scope.run(scope, draw(2, whom))
  end,
}

card "Arcane Denial" {
  effect = {
    single_out(controller_of(target({}, { zone = "stack" }))),
    later({ on = "upkeep" }, draw_up_to_two(those)),
    counter(targeted()),
    later({ on = "upkeep" }, draw(1)),
  },
}
