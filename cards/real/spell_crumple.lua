local define = require "scripts.words.define"
local list = require "scripts.list"

local crumple = define.effect "crumple" {
  says = "it goes to the bottom of its owner's library, and so does this card",
  is_constant = true,
  run = function(scope)
    local countered = list.filter(scope.those, function(spell)
      return spell.zone == "graveyard"
    end)
    scope.game:move(list.join(countered, { scope.this }), "library", { bottom = true })
    for _, spell in ipairs(countered) do
      if not spell.owner.bot then
        scope.game:instruct(("%s puts that card on the bottom of their library."):format(spell.owner.name))
      end
    end
  end,
  weigh = function() end,
}

card "Spell Crumple" {
  effect = { counter(target({}, { zone = "stack" })), crumple },
}
