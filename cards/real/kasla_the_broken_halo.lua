local list = require "scripts.list"

---Whether the spell has convoke of its own, or from one of its caster's permanents.
---@type When
local function has_convoke(_, this, event)
  local spell = event.object --[[@as Object]]
  return spell:has("convoke")
    or list.any(this.controller.permanents, function(giver)
      return list.any(giver.script and giver.script.parts or {}, function(part)
        local gift = type(part.gain) == "table" and part.gain or { part.gain }
        return part.spells and list.has(gift, "convoke") and spell:matches(part.affects, giver)
      end)
    end)
end

card "Kasla, the Broken Halo" {
  keywords = { "convoke", "flying", "vigilance", "haste" },
  triggered "rally" {
    on = "cast",
    subject = { other = true },
    player = "you",
    text = "When its controller casts a spell with convoke, they scry 2 and draw.",
    when = has_convoke,
    effect = { scry(2), draw(1) },
  },
}
