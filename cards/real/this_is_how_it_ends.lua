local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local weighing = require "scripts.judgement.weighing"

local TOLL = 5

---@param game Game
---@param creature Object
local function shuffle_away(game, creature)
  local owner, label = creature.owner, creature.label
  game:move(creature, "library")
  if owner.bot then
    game:shuffle(owner)
  else
    game:instruct(("%s shuffles %s into their library."):format(owner.name, label))
  end
end

local finish = define.effect "finish" {
  says = "the owner of $1 shuffles it away, and then loses 5 life or does the same with another of their creatures",
  run = function(scope, what)
    local game, first = scope.game, Scope.affected(scope, what)[1]
    local owner = first.owner
    shuffle_away(game, first)
    -- A player with no other creature may choose that half, and lose nothing.
    local others = linked.wholes(game:find { type = "creature", owner = owner })
    local question = ("Does %s lose %d life, and keep their other creatures?"):format(owner.name, TOLL)
    if #others == 0 then
      return
    elseif owner.bot and owner.life > 3 * TOLL or not owner.bot and game:ask_yes_no(owner, question) then
      return game:lose_life(owner, TOLL)
    end
    shuffle_away(game, game:pick(owner, others, "put back")[1])
  end,
  weigh = function(scope, what)
    weighing.removal(scope, Scope.affected(scope, what), 1)
  end,
}

card "This Is How It Ends" {
  effect = finish(target { type = "creature" }),
}
