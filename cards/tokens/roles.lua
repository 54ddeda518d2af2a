-- The Role tokens (CR 111.10), which are Auras on creatures.

local BEARER = { attached = true }

---@param name string
---@param change StaticBody
---@param trigger? TriggeredBody
local function role(name, change, trigger)
  change.affects = BEARER
  token(name .. " Role") {
    type = "Enchantment - Aura Role",
    static "role"(change),
    trigger and triggered "role"(trigger),
  }
end

local ENCHANTMENTS = number_of(each { type = "enchantment", controller = "you" })

role("Cursed", { base_power = 1, base_toughness = 1 })
role("Monster", { power = 1, toughness = 1, gain = "trample" })
role("Royal", { power = 1, toughness = 1, gain = "ward 1" })
role("Sorcerer", { power = 1, toughness = 1 }, { on = "attacks", subject = BEARER, effect = scry(1) })
role("Virtuous", { power = ENCHANTMENTS, toughness = ENCHANTMENTS })
role("Wicked", { power = 1, toughness = 1 }, { on = "dies", effect = lose_life(1, each_opponent) })
