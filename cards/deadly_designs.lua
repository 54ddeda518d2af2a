local facts = require "scripts.facts"
local list = require "scripts.list"
local targeting = require "scripts.targeting"

---The highest mana value of the player who can make the most mana, other than `first`.
---@param aim Aim
---@param first Object
---@return Object?
local function pick_second(aim, first)
  local players = list.filter(aim.players, function(player)
    return #list.without(aim.among(player), first) > 0
  end)
  for _, player in ipairs(players) do
    if not targeting.is_known(aim.game, player) then
      local what =
        "the creature with the highest mana value, other than %s's %s, of the opponent who can make the most mana"
      return aim.hand_over(what:format(first.controller.name, first.label))
    end
  end
  local richest = list.greatest(players, function(player)
    return facts.visible_mana(aim.game, player)
  end)[1]
  return richest and targeting.dearest(list.without(aim.among(richest), first))
end

---First, the strongest creature of the highest life that has one.
---@param aim Aim
---@return Object[]?
local function pick(aim)
  for _, player in ipairs(aim.players) do
    local first = targeting.strongest(aim.among(player))
    if first then
      return { first, (pick_second(aim, first)) }
    end
  end
end

card "Deadly Designs" {
  cost = "1B",
  type = "Enchantment",
  counter = "plot",
  activated "plot" { cost = "2", by = "anyone", resolve = add_counter("plot") },
  triggered "strike" {
    on = "state",
    text = "At five plot counters it is sacrificed, and destroys as many as two creatures.",
    when = function(_, this)
      return this:counters("plot") >= 5
    end,
    target = { what = { type = "creature" }, count = 2, optional = true, pick = pick },
    hints = { verb = "Destroy", destroys = true },
    resolve = function(game, this, event)
      if this.zone == "battlefield" then
        game:sacrifice(this)
        game:destroy(event.targets)
      end
    end,
  },
}
