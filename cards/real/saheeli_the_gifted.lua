local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

local ARTIFACTS = each { type = "artifact", controller = "you" }
-- The note is the player's, as the discount outlasts Saheeli.
local SPELLS_BEFORE = "spells before affinity"

local count_spells = define.effect "count_spells" {
  says = "its controller's next spell is cheaper",
  run = function(scope)
    scope.game:remember(scope.you, SPELLS_BEFORE, scope.you.this_turn.spells_cast)
  end,
  weigh = function(scope)
    local funds, saving = scope.you.funds, Scope.number(scope, number_of(ARTIFACTS))
    local brings_into_reach = list.any(scope.you:spells(funds + saving), function(spell)
      return spell.price > funds
    end)
    Ledger.credit(scope, brings_into_reach and saving or 0)
  end,
}

local is_next_spell = define.condition "is_next_spell" {
  is_constant = true,
  says = "it is that spell",
  run = function(scope)
    return scope.game:recall(scope.you, SPELLS_BEFORE) == scope.you.this_turn.spells_cast
  end,
}

card "Saheeli, the Gifted" {
  activated "servo" {
    loyalty = 1,
    effect = create { name = "Servo", type = "Artifact Creature - Servo", pt = "1/1" },
  },
  activated "affinity" {
    loyalty = 1,
    effect = {
      count_spells(),
      meanwhile {
        of = "price",
        subject = "any",
        player = "you",
        when = is_next_spell,
        amount = plus(that_much, times(-1, number_of(ARTIFACTS))),
      },
    },
  },
  activated "copies" {
    loyalty = -7,
    effect = {
      create(ARTIFACTS),
      change({ gain = "haste" }, those, "forever"),
      later({ on = "end" }, exile(those)),
    },
  },
}
