-- Words for whole abilities that many cards share.

---Stands for the X that a card was cast with.
X = "X"

---It enters with counters: `enters_with_counters("+1/+1", X)`.
---@param kind string
---@param count integer|"X"
---@return Part
function enters_with_counters(kind, count)
  return on("entering", function(game, this)
    game:add_counters(this, kind, count == X and this.x or count --[[@as integer]])
  end)
end

---An equip ability. `gives` names the keywords that the Equipment grants, so the bot can tell who lacks them.
---@param cost string
---@param gives? string[]
---@return Part
function equip(cost, gives)
  return activated "equip" {
    cost = cost,
    during = "sorcery",
    text = "Attach to one of your creatures.",
    target = {
      what = { type = "creature", controller = "you" },
      boon = true,
      gives = gives,
    },
    hints = { equips = true },
    resolve = attach(),
  }
end
