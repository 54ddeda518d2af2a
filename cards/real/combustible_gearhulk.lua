local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

---A bot takes the damage while it has more life than this.
local SPARE_LIFE = 20

---@param scope Scope
---@param opponent Player
---@return boolean
local function allows_the_draw(scope, opponent)
  if opponent.bot then
    return opponent.life <= SPARE_LIFE
  end
  return scope.game:ask_yes_no(
    opponent,
    ("Does %s let %s draw three cards?"):format(opponent.name, scope.you.name)
  )
end

local offer = define.effect "offer" {
  says = "$1 lets its controller draw three cards, or else they mill three, whose mana value is dealt to that player",
  run = function(scope, whom)
    local game, opponent = scope.game, Scope.players(scope, whom)[1]
    if allows_the_draw(scope, opponent) then
      return Scope.run(scope, draw(3))
    end
    Scope.run(scope, mill(3))
    local total = scope.you.bot and list.sum(scope.those, "mana_value")
      or game:ask_number(scope.you, "What is the mana value of the milled cards, in all?")
    game:damage(scope.this, opponent, total)
  end,
  weigh = function(scope)
    Scope.run(scope, draw(3))
  end,
}

card "Combustible Gearhulk" {
  keywords = { "first strike" },
  triggered "ignite" { on = "enters", effect = offer(target "opponent") },
}
