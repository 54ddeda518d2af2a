local list = require "scripts.list"
local targeting = require "scripts.targeting"

---The greatest visible power at the whole table. A tie goes to the highest life.
---@param aim Aim
---@return Object[]
local function pick(aim)
  local champions = list.map(aim.players, function(player)
    return targeting.strongest(aim.among(player))
  end)
  return { list.greatest(champions, "visible_power")[1] }
end

card "Firbolg Flutist" {
  cost = "4RR",
  type = "Creature - Giant Bard",
  pt = "4/4",
  triggered "enthrall" {
    on = "enters",
    text = "On entering, it borrows an opposing creature for the turn: untapped, with haste and myriad.",
    target = { what = { type = "creature", controller = "opponent" }, pick = pick },
    resolve = function(game, this, event)
      local creature = event.target --[[@as Object]]
      game:gain_control(creature, this.controller, "end of turn")
      game:untap(creature)
      game:modify(creature, { gain = { "haste", "myriad" } })
    end,
  },
}
