local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local weighing = require "scripts.judgement.weighing"

---The bot takes it for removal, and so does not waste it on a land.
local imprison = define.effect "imprison" {
  says = "it is attached to $1",
  run = function(scope, what)
    Scope.run(scope, attach(what))
  end,
  weigh = function(scope, what)
    weighing.removal(scope, Scope.affected(scope, what), 0.8, function(permanent)
      return permanent:is("land")
    end)
  end,
}

card "Imprisoned in the Moon" {
  effect = imprison(target { any_type = "creature land planeswalker" }),
  static "moon" {
    affects = { attached = true },
    text = "What it is attached to is only a land, with no colour, that taps for {C}.",
    types = "land",
    only_types = true,
    colors = "",
    lose_abilities = true,
    rules = "{T}: Add {C}.",
  },
}
