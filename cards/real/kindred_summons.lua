local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

local KIN = { type = "creature", subtype = chosen "type" }
local OWN_KIN = number_of(each { type = "creature", subtype = chosen "type", controller = "you" })

local summon = define.effect "summon" {
  says = "for each of its side's creatures of that type, the library's next one enters; then shuffle",
  run = function(scope)
    local found = list.filter(scope.you.library, function(card)
      return Scope.fits(scope, card, KIN)
    end)
    scope.game:move(list.first(found, Scope.number(scope, OWN_KIN)), "battlefield")
    scope.game:shuffle(scope.you)
  end,
  weigh = function(scope)
    local left = Scope.number(scope, number_of(cards_in("library", KIN)))
    Ledger.credit(scope, 4 * math.min(left, Scope.number(scope, OWN_KIN)))
  end,
}

card "Kindred Summons" {
  effect = { choose_word "type", summon() },
}
