local list = require "scripts.list"
local targeting = require "scripts.targeting"

---The strongest of its own side. Counters are not copied, so one that lives by them would be its death.
---@param aim Aim
---@return Object[]
local function pick(aim)
  local models = list.filter(aim.among(aim.this.controller), function(creature)
    return creature.toughness > creature:counters("+1/+1")
  end)
  return { targeting.strongest(models) }
end

card "Muddle, the Ever-Changing" {
  cost = "2UR",
  type = "Legendary Creature - Elemental Otter Shapeshifter",
  pt = "3/3",
  triggered "mimic" {
    on = "cast",
    subject = { any_type = "instant sorcery" },
    player = "you",
    text = "Its controller's instants and sorceries let it copy one of their creatures, not a legend, for the turn, with myriad.",
    target = {
      what = { type = "creature", not_type = "legendary", controller = "you" },
      optional = true,
      pick = pick,
    },
    resolve = function(game, this, event)
      if event.target then
        game:become_copy(this, event.target, { gain = "myriad", lasts = "end of turn" })
      end
    end,
  },
}
