local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

local LAND, INTO_PLAY = { type = "land" }, { to = "battlefield" }

local tempt = define.effect "tempt" {
  is_constant = true,
  says = "each opponent may do the same, and its controller does so again for each who does",
  run = function(scope)
    local takers = list.filter(scope.you.opponents, function(opponent)
      local question = ("Does %s search for a land, and give %s another?"):format(
        opponent.name,
        scope.you.name
      )
      if opponent.bot then
        return opponent.rules.mana == "lands" and #worth.lands_of(scope.game, opponent) < worth.ENOUGH_LANDS
      end
      return scope.game:ask_yes_no(opponent, question)
    end)
    for _, opponent in ipairs(takers) do
      Scope.run(word.with(scope, { current = opponent }), search(LAND, INTO_PLAY, current))
    end
    Scope.run(scope, so_often(#takers, search(LAND, INTO_PLAY)))
  end,
  weigh = function() end,
}

card "Tempt with Discovery" {
  effect = { search(LAND, INTO_PLAY), tempt },
}
