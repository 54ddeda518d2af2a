-- The keywords that stand for other abilities (CR 702), as `keyword` declares them.

local KINDS = { "activated", "attacking", "casting", "combat", "entering", "prices", "stages", "triggered" }

local keywords = {}
for _, kind in ipairs(KINDS) do
  for name, abilities in pairs(require("scripts.words.keywords." .. kind)) do
    keywords[name] = abilities
  end
end
return keywords
