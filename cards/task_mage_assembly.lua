---@param game Game
---@return boolean
local function no_creatures(game)
  return game:count { type = "creature" } == 0
end

card "Task Mage Assembly" {
  cost = "2R",
  type = "Enchantment",
  triggered "adjourn" {
    on = "state",
    when = no_creatures,
    text = "It is sacrificed once nobody has a creature.",
    resolve = function(game, this)
      game:check_boards()
      if no_creatures(game) then
        game:sacrifice(this)
      end
    end,
  },
  activated "zap" {
    cost = "2",
    by = "anyone",
    during = "sorcery",
    text = "1 damage to any one creature.",
    target = { what = { type = "creature" } },
    resolve = damage(1),
  },
}
