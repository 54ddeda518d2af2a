local say = require "scripts.say"
local targeting = require "scripts.targeting"

local COULD_BLOCK_IT = { type = "creature", keyword = { "flying", "reach" } }

---The highest life among those who attacked its controller, and whose blockers cannot stop it.
---@type AttackRule
local function revenge(_, this, choices)
  for _, player in ipairs(choices) do
    if player:attacked(this.controller) and this:fight(player, player:blockers_for(this)) > 0 then
      local why = "%s attacked last turn, and cannot stop all of its %d damage."
      return player, "revenge", why:format(say.player(player), this.visible_power)
    end
  end
end

---The strongest creature that could block it, or else the dearest permanent.
---@param aim Aim
---@param rule TargetRule
---@return Target[]
local function pick(aim, rule)
  local player = aim.players[1]
  local flyer = player and targeting.strongest(aim.among(player, COULD_BLOCK_IT))
  return flyer and { flyer } or targeting.usual_pick(aim, rule)
end

card "O-Kagachi, Vengeful Kami" {
  cost = "1WUBRG",
  type = "Legendary Creature - Dragon Spirit",
  pt = "6/6",
  keywords = { "flying", "trample" },
  tactics = { attack_first = revenge },
  triggered "vengeance" {
    on = "hits",
    text = "If it hits a player who attacked its controller on their last turn, it exiles one of their nonland permanents.",
    when = function(_, this, event)
      return event.player:attacked(this.controller)
    end,
    target = { what = { not_type = "land" }, noun = "nonland permanent", that_player = true, pick = pick },
    resolve = exile(),
  },
}
