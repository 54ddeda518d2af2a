-- `tactics = sharp`: the bot looks for its best attack and blocks, instead of following the ladders.

---The search is a sixth of all the scripts, so it loads only in a game that uses it.
---@param name string
---@return function
local function sharp(name)
  return function(...)
    return require("scripts.sharp")[name](...)
  end
end

value "sharp" {
  of = "tactics",
  help = "It takes kills, keeps the blockers that it needs, and spends its mana to win fights.",

  policy("attack", sharp "attack"),
  policy("block", sharp "block"),
  policy("damage order", sharp "order_damage"),

  on("begin combat", sharp "remove"),
  on("end combat", sharp "remove"),
  on("activates", sharp "note_waiting"),
  on("declare blockers", sharp "after_blocks"),
}
