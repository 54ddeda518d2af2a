-- Never created: it holds the ability that Thespian's Stage keeps, whatever it copies.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

local take_on = define.effect "take_on" {
  says = "it becomes a copy of $1, and keeps this ability",
  run = function(scope, land)
    local model = Scope.affected(scope, land)[1]
    if model and scope.this.zone == "battlefield" then
      scope.game:become_copy(scope.this, model)
      scope.game:modify(scope.this, { grants = "Thespian's Role", lasts = "forever", id = "role" })
    end
  end,
  -- It copies a land of its own that makes more kinds of mana.
  weigh = function(scope, land)
    for _, model in ipairs(Scope.affected(scope, land)) do
      local is_sound = model.controller == scope.you and not model:is("legendary")
      local gain = #list.without(model.mana_kinds, "C") - #list.without(scope.this.mana_kinds, "C")
      Ledger.credit(scope, is_sound and 0.5 * gain or 0, model)
    end
  end,
}

token "Thespian's Role" {
  type = "Land",
  activated "act" { cost = "2", tap = true, effect = take_on(target { type = "land" }) },
}
