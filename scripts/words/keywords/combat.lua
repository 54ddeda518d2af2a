-- The keywords that stand for abilities about combat, protection and players (CR 702).

local Scope = require "scripts.words.scope"
local describe = require "scripts.words.describe"
local facts = require "scripts.facts"

local keywords = {}

---@param land Filter
---@param id string
---@return Part[]
local function landwalk(land, id)
  return {
    triggered(id) { on = "begin combat", at_once = true, effect = ask_for_land(land), text = "" },
    static(id) {
      unblockable_by = permanents_of(players_with_land(land)),
      text = id:gsub("^%l", string.upper),
    },
  }
end

for _, name in ipairs { "Plains", "Island", "Swamp", "Mountain", "Forest", "Desert" } do
  local id = name:lower() .. "walk"
  keywords[id] = function()
    return landwalk({ type = "land", subtype = name }, id)
  end
end

keywords["nonbasic landwalk"] = function()
  return landwalk({ type = "land", not_type = "basic" }, "nonbasic landwalk")
end

---@return Part
function keywords.melee()
  return triggered "melee" { on = "attacks", effect = pump(opponents_attacked, opponents_attacked, itself) }
end

---A ward that costs neither mana nor life. A bot pays it whenever it can.
---@param toll Effect What `that_player` must do.
---@return Part
function keywords.ward(toll)
  return replacement "ward" {
    of = "targeted",
    player = "opponent",
    text = "Ward: " .. describe.sentence(toll),
    apply = function(game, this, event)
      local scope, player = Scope.new(game, this, event), event.player
      local question = ("Does %s pay the ward of %s?"):format(player.name, this.label)
      if Scope.can(scope, toll) and (player.bot or facts.agrees(game, player, question)) then
        Scope.run(scope, toll)
        return nil
      end
      game:note(("%s does not pay the ward of %s."):format(player.name, this.label))
      return true
    end,
  }
end

keywords["umbra armor"] = function()
  return replacement "umbra armor" {
    of = "destroyed",
    subject = { attached = true },
    instead = { heal(that_object), destroy(itself) },
  }
end

---@return Part
function keywords.ascend()
  return triggered "ascend" { on = "state", at_once = true, effect = ascend(), text = "Ascend" }
end

return keywords
