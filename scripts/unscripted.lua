-- A card that was not wholly read still plays. The table is shown the rest of its text whenever that may matter.

local facts = require "scripts.facts"
local list = require "scripts.list"
local word = require "scripts.words.word"

local ON_ARRIVAL = { "enters with", "enters tapped", "enter as", "enters,", "enters as", "enters prepared" }

---The unread lines that none of a card's own abilities shows.
---@param card Object
---@return string[]
local function loose_lines(card)
  local script, shown = card.script or {}, {}
  for _, ability in ipairs(list.join({ script }, script.parts or {})) do
    word.walk(ability.effect, function(part)
      shown[#shown + 1] = word.is_a(part, "by_hand") and part[1] or nil
    end)
  end
  local lines, all_shown = {}, table.concat(shown, "\n")
  for line in (card.by_hand or ""):gmatch("[^\n]+") do
    lines[#lines + 1] = not all_shown:find(line, 1, true) and line or nil
  end
  return lines
end

---Those of them that hold any of these phrases.
---@param card Object
---@param phrases string[]
---@return string[]
local function lines_with(card, phrases)
  return list.filter(loose_lines(card), function(line)
    return list.any(phrases, function(phrase)
      return line:lower():find(phrase, 1, true)
    end)
  end)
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

---What must be done now stops play, and what will hold from now on is only told.
---@param game Game
---@param this Object
local function show_on_arrival(game, this)
  local x = this.x_count > 0 and (" X is %d."):format(this.x) or ""
  -- Of a card from a game that was saved before cards were read, all is shown.
  local now = this.script and lines_with(this, ON_ARRIVAL) or loose_lines(this)
  if #now > 0 then
    game:instruct(("It enters, and the table carries out its text.%s\n%s"):format(x, table.concat(now, "\n")))
  end
  for _, line in ipairs(loose_lines(this)) do
    if not list.has(now, line) then
      game:note(("Not automatic for %s: %s"):format(this.label, (line:gsub(" %b()", ""))))
    end
  end
end

unscripted {
  on("entering", function(game, this)
    if not is_a_bots(this) then
      return
    end
    show_on_arrival(game, this)
    -- Its text must be what keeps it alive: counters, or a size that it works out.
    if this:is("creature") and this.toughness <= 0 and not game.boards_known then
      local power = game:ask_number(nil, "What is its power?")
      local toughness = game:ask_number(nil, "What is its toughness?")
      game:modify(this, { base_power = power, base_toughness = toughness, lasts = "forever" })
    end
  end),
  on("moves", function(game, this, event)
    if event.cause == "cast" and event.to == "graveyard" and is_a_bots(this) and #loose_lines(this) > 0 then
      game:instruct("Carry out its text.\n" .. table.concat(loose_lines(this), "\n"))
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

---The moments that people do not report unless they touch a bot, and those that they report only of creatures.
local UNWATCHED = {
  activates = true,
  attacks = true,
  blocked = true,
  blocks = true,
  cast = true,
  damage = true,
  does = true,
  draws = true,
  ["hand size"] = true,
  hits = true,
  ["land drops"] = true,
  ["may cast"] = true,
  moves = true,
  price = true,
  taps = true,
  untaps = true,
}
local WATCHED_FOR_CREATURES = { dies = true, entering = true, enters = true, leaves = true }

---Whether an ability bears on what people have or do without a word to the game.
---@param card Object
---@param part table
---@return boolean
local function bears_on_people(card, part)
  local moment, subject = part.on or part.of, part.subject or part.affects
  local filter = type(subject) == "table" and subject or {}
  -- Of "this or another creature", only the second could be a person's.
  filter = filter.any_of and not word.is(filter.any_of) and filter.any_of[1].this and filter.any_of[2]
    or filter
  if part.kind == "way" or part.player == "you" or filter.controller == "you" or filter.owner == "you" then
    return false
  elseif filter.attached then
    return UNWATCHED[moment] == true
      and card:is("Aura")
      and not (card.attached_to and card.attached_to.controller.bot)
  elseif not subject or subject == "this" or filter.this then
    return part.player ~= nil and (moment == "draws" or moment == "hand size" or moment == "land drops")
  end
  local is_of_permanents = part.kind == "static" and not part.spells or WATCHED_FOR_CREATURES[moment]
  return UNWATCHED[moment] and part.of ~= "damage"
    or is_of_permanents and facts.unreported(each(filter)) ~= nil
    or false
end

-- Even a card that is wholly read works only on what the game is told.
on("enters", function(game, card, event)
  local is_news = card.controller.bot and not game.boards_known and event.cause ~= "scene" and not card.token
  if
    is_news
    and list.any(card.script and card.script.parts or {}, function(part)
      return bears_on_people(card, part)
    end)
  then
    game:note(
      ("%s bears on people too. The table applies it to what the game is not told."):format(card.label)
    )
  end
end)
