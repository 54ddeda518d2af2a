local define = require "scripts.words.define"

local forbid = define.effect "forbid" {
  says = "it may be played no longer",
  run = function(scope)
    scope.game:permit(scope.those, nil)
  end,
  weigh = function() end,
}

card "Yasmin Khan" {
  activated "investigate" {
    tap = true,
    effect = { impulse(1, "next turn"), later({ on = "end", player = you }, forbid()) },
  },
}
