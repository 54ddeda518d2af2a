local list = require "scripts.list"
local naming = require "scripts.judgement.naming"

local TRIBES = { "Elemental", "Elf", "Faerie", "Giant", "Goblin", "Kithkin", "Merfolk", "Treefolk" }

---The bot names the tribe of which it has most.
---@param game Game
---@param this Object
local function choose_tribe(game, this)
  local player = this.controller
  local tribe = not player.bot
      and game:ask_word(player, ("Which type does %s choose?"):format(player.name), TRIBES)
    or list.find(list.join(naming.creature_types(player), TRIBES), function(name)
      return list.has(TRIBES, name)
    end)
  game:remember(this, "chosen type", tribe)
  game:note(("%s: the choice is %s."):format(this.label, tribe))
end

card "Eclipsed Realms" {
  on("entering", choose_tribe),
  activated "mana" { tap = true, adds = "C" },
  activated "tribe mana" {
    tap = true,
    adds = any_color,
    only_for = { subtype = chosen "type" },
    or_abilities = true,
  },
}
