local own = require "scripts.targeting.own"
local targeting = require "scripts.targeting"

---The strongest of its own side.
---@param aim Aim
---@return Object[]
local function pick(aim)
  return { targeting.strongest(own.models(aim.among(aim.this.controller))) }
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
