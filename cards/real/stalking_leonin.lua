local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local SPENT = "revealed"
local ATTACKER = { type = "creature", attacking = true, defender = "you" }

---Its controller remembers the choice, which must outlast the card while the ability waits.
---@param this Object
---@return string
local function suspect_of(this)
  return "suspect of " .. linked.whole(this).id
end

---The bot picks the opponent with the most power, and tells nobody. A person writes their choice down.
local suspect = define.effect "suspect" {
  is_constant = true,
  says = "its controller picks an opponent in secret",
  run = function(scope)
    local game, player = scope.game, scope.you
    if not player.bot then
      return game:instruct(("%s picks an opponent in secret."):format(player.name))
    end
    local strongest = list.greatest(player.opponents, function(opponent)
      return list.sum(opponent.creatures, "visible_power")
    end)[1] --[[@as Player]]
    game:remember(player, suspect_of(scope.this), strongest.id)
  end,
  weigh = function(scope)
    Ledger.credit(scope, 1)
  end,
}

local pounce = define.effect "pounce" {
  says = "once only, show who was picked, and exile $1 if it is theirs",
  run = function(scope, what)
    local game, this = scope.game, linked.whole(scope.this)
    local prey = Scope.affected(scope, what)[1]
    local question = ("Is %s the player that was picked?"):format(prey.controller.name)
    local id = game:recall(scope.you, suspect_of(this))
    if prey.controller.id == id or not scope.you.bot and not id and game:ask_yes_no(scope.you, question) then
      game:note(("%s: the choice was %s."):format(this.label, prey.controller.name))
      game:exile(prey)
    end
  end,
  weigh = function() end,
}

---The bot spends it on the best of the suspect's attackers, if that is more than a trifle.
---@param game Game
---@param this Object
local function lie_in_wait(game, this)
  local bot = this.controller
  local suspects = list.filter(bot.bot and game:find(ATTACKER) or {}, function(attacker)
    return attacker.controller.id == game:recall(bot, suspect_of(this))
      and this:can_target(attacker)
      and worth.permanent(game, attacker) >= 4
  end)
  local prey = list.greatest(suspects, "visible_power")[1]
  if prey and #this.abilities > 0 and bot:can_activate(this, "pounce") then
    game:explain(bot, "activate", ("%s was waiting for %s."):format(this.label, prey.controller.name))
    game:activate(bot, this, "pounce", { target = prey })
  end
end

card "Stalking Leonin" {
  triggered "stalk" { on = "enters", effect = suspect },
  activated "pounce" {
    allowed = no(has_noted(SPENT)),
    pay = function(game, this)
      game:remember(linked.whole(this), SPENT, true)
    end,
    effect = pounce(target(ATTACKER)),
  },
  on("declare attackers", lie_in_wait),
}
