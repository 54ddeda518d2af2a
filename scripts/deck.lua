-- What the rules add to the bot's deck, and take out of it, before it is shuffled.

local kinds = require "scripts.responses.kinds"
local list = require "scripts.list"
local say = require "scripts.say"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"

local BASIC_LANDS = { W = "Plains", U = "Island", B = "Swamp", R = "Mountain", G = "Forest", C = "Wastes" }
local KINDS = { "W", "U", "B", "R", "G", "C" }
local LANDS_FOR_EACH_SPELL = 3 / 5
local LANDS, SPELLS = { type = "land" }, { not_type = "land" }

option "by_hand" {
  help = "What becomes of the cards in its deck that the table would have to carry out.",
  default = "play",
  value "play" { help = "It plays them, and the table is shown what was not read." },
  value "leave_out" { help = "They are left out, with lands in proportion. Its commander stays." },
}

---@param effect any
---@return boolean
local function needs_lands(effect)
  if word.is_a(effect, "may") or word.is_a(effect, "given") then
    return needs_lands(effect[effect.word.name == "may" and 1 or 2])
  elseif word.is(effect) then
    local some_land = word.is_a(effect, "move") and word.named(effect, "cards_in")
    return some_land and weighing.is_of_lands(some_land[2] or {})
      or effect.word.needs_lands ~= nil and effect.word.needs_lands(table.unpack(effect, 1, effect.n))
  end
  return type(effect) == "table"
    and #effect > 0
    and not list.any(effect, function(step)
      return not needs_lands(step)
    end)
end

---@param part table
---@return boolean
local function is_about_lands(part)
  local subject = part.subject or part.affects
  return part.kind == "way" and not part.affects
    or part.of == "land drops"
    or part.on == "entering"
    or type(subject) == "table" and weighing.is_of_lands(subject)
    or needs_lands(part.effect)
end

---Whether a card does nothing for a bot that has no lands.
---@param card Object
---@return boolean
local function is_idle_without_lands(card)
  local script = card.script
  if not script or card:is("creature") or card.by_hand then
    return false
  end
  local enchanted = word.is_a(script.effect, "attach") and word.named(script.effect, "target")
  if enchanted and type(enchanted[1]) == "table" and weighing.is_of_lands(enchanted[1]) then
    return true
  end
  return (
    script.effect and needs_lands(script.effect)
    or not script.effect and not script.resolve and #script.parts > 0
  ) and not list.any(script.parts, function(part)
      return not is_about_lands(part)
    end)
end

---@param game Game
---@param bot Player
---@param cards Object[]
---@param sentence string Its `%s` is how many they are.
---@param noun string
local function leave_out(game, bot, cards, sentence, noun)
  if #cards > 0 then
    game:move(cards, "gone", { quiet = true })
    game:note(("%s leaves out " .. sentence):format(bot.name, say.count(#cards, noun)))
  end
end

---Adds basic lands, in proportion to the pips of its cards.
---@param game Game
---@param bot Player
---@param count integer
local function add_basic_lands(game, bot, count)
  local pips, added = bot.pips, {}
  pips.C = list.sum(KINDS, function(kind)
    return pips[kind]
  end) == 0 and 1 or pips.C
  for _ = 1, count do
    local kind = list.greatest(KINDS, function(kind)
      return pips[kind] / (0.5 + (added[kind] or 0))
    end)[1]
    added[kind] = (added[kind] or 0) + 1
    game:add_card(bot, BASIC_LANDS[kind], "library")
  end
  if count > 0 then
    game:note(("%s adds %s to its deck."):format(bot.name, say.count(count, "basic land")))
  end
end

---@param card Object
---@return boolean
local function is_by_hand(card)
  return card.by_hand ~= nil
end

---Takes out lands, or adds some, until there are so many. Those that go are spread over the commonest names.
---@param game Game
---@param bot Player
---@param wanted integer
local function keep_lands(game, bot, wanted)
  local lands, copies = bot:cards("library", LANDS), {}
  local crowding = {}
  for _, land in ipairs(lands) do
    copies[land.name] = (copies[land.name] or 0) + 1
    crowding[land] = copies[land.name] - #land.mana_kinds / 10
  end
  local surplus = list.first(
    list.descending(lands, function(land)
      return crowding[land]
    end),
    #lands - wanted
  )
  leave_out(game, bot, surplus, "%s, in proportion.", "land")
  add_basic_lands(game, bot, wanted - #lands)
end

on("deck", function(game, bot)
  if not bot.bot then
    return
  end
  local lands, spells = bot:cards("library", LANDS), bot:cards("library", SPELLS)
  if bot.rules.by_hand == "leave_out" then
    local cards = list.filter(bot.rules.mana == "lands" and bot.library or spells, is_by_hand)
    leave_out(game, bot, cards, "%s that the table would have to carry out.", "card")
  end
  if not bot.rules.responses then
    local cards = list.filter(bot:cards("library", SPELLS), kinds.is_response)
    leave_out(game, bot, cards, "%s that it could use only as a response.", "card")
  end
  local left = bot:cards("library", SPELLS)
  if bot.rules.mana == "lands" then
    local share = #lands == 0 and LANDS_FOR_EACH_SPELL or #lands / math.max(#spells, 1)
    keep_lands(game, bot, #spells == 0 and #lands or math.floor(#left * share + 0.5))
  else
    leave_out(game, bot, lands, "%s, as it needs none.", "land")
    leave_out(
      game,
      bot,
      list.filter(left, is_idle_without_lands),
      "%s that would do nothing without lands.",
      "card"
    )
  end
end)
