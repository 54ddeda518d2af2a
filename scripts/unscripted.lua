-- A card that was not wholly read still plays. The table is shown the rest of its text whenever that may matter.

local list = require "scripts.list"
local word = require "scripts.words.word"

---The lines of a card's text that hold any of these phrases.
---@param card Object
---@param phrases string[]
---@return string[]
local function lines_with(card, phrases)
  local lines = {}
  for line in (card.by_hand or ""):gmatch("[^\n]+") do
    local plain = line:lower()
    local matters = list.any(phrases, function(phrase)
      return plain:find(phrase, 1, true)
    end)
    if matters then
      table.insert(lines, line)
    end
  end
  return lines
end

---People look after their own cards.
---@param card Object
---@return boolean
local function is_a_bots(card)
  return card.owner.bot
end

---A trigger that shows the table the lines that hold any of these phrases.
---@param moment Moment
---@param phrases string[]
---@param player? "any" It fires in every player's step, and not only in its controller's.
---@return Part
local function reminder(moment, phrases, player)
  return triggered(player and "any " .. moment or moment) {
    on = moment,
    player = player,
    when = function(_, this)
      return is_a_bots(this) and #lines_with(this, phrases) > 0
    end,
    resolve = function(game, this)
      game:instruct("Carry out, if it applies: " .. table.concat(lines_with(this, phrases), " "))
    end,
  }
end

unscripted {
  on("entering", function(game, this)
    if not is_a_bots(this) then
      return
    end
    local x = this.x_count > 0 and (" X is %d."):format(this.x) or ""
    game:instruct(("It enters, and the table carries out its text.%s\n%s"):format(x, this.by_hand))
    -- Its text must be what keeps it alive: counters, or a size that it works out.
    if this:is("creature") and this.toughness <= 0 and not game.boards_known then
      local power = game:ask_number(nil, "What is its power?")
      local toughness = game:ask_number(nil, "What is its toughness?")
      game:modify(this, { base_power = power, base_toughness = toughness, lasts = "forever" })
    end
  end),
  on("moves", function(game, this, event)
    local has_shown_it = word.named((this.script or {}).effect, "by_hand")
    if event.cause == "cast" and event.to == "graveyard" and is_a_bots(this) and not has_shown_it then
      game:instruct("Carry out its text.\n" .. this.by_hand)
    end
  end),
  reminder("upkeep", { "your upkeep", "cumulative upkeep" }),
  reminder("upkeep", { "each upkeep", "'s upkeep" }, "any"),
  reminder("draw", { "your draw step" }),
  reminder("main", { "your first main phase", "your precombat main phase" }),
  reminder("begin combat", { "combat on your turn" }),
  reminder("begin combat", { "beginning of each combat" }, "any"),
  reminder("attacks", { "attacks", "you attack" }),
  reminder("blocks", { "blocks" }),
  reminder("hits", { "deals combat damage", "deals damage to" }),
  reminder("dies", { "dies", "put into a graveyard from the battlefield" }),
  reminder("leaves", { "leaves the battlefield" }),
  reminder("end", { "your end step" }),
  reminder("end", { "each end step", "'s end step", "the end step" }, "any"),
}
