local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

card "Desert" {
  activated "mana" { tap = true, adds = "C" },
  activated "scorch" {
    tap = true,
    during = "end combat",
    effect = damage(1, target { type = "creature", attacking = true }),
  },
  -- The bot uses it when that finishes an opponent's attacker off.
  on("end combat", function(game, this)
    local bot = this.controller
    local prey = bot.bot
      and list.find(game.attackers, function(attacker)
        return attacker.controller ~= bot and this:can_target(attacker) and worth.is_fatal(attacker, 1, this)
      end)
    if prey and #this.abilities > 0 and bot:can_activate(this, "scorch") then
      game:explain(bot, "activate", ("One more damage is the end of %s."):format(prey.label))
      game:activate(bot, this, "scorch", { target = prey })
    end
  end),
}
