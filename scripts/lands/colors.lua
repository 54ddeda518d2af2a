-- Which colours the bot lacks, and which lands would bring them.

local list = require "scripts.list"
local word = require "scripts.words.word"

local colors = {}

local KINDS = { "W", "U", "B", "R", "G", "C" }

---The search that a land does in place of making mana, if it has one.
---@param land Object
---@return ActivatedAbility?
---@return Word?
function colors.fetch_ability(land)
  for _, ability in ipairs(land.abilities) do
    local search = ability.price == 0 and not ability.from and word.named(ability.effect, "search")
    if search and not word.is_within(search[1]) then
      return ability, search
    end
  end
end

---The kinds of mana that a land makes, or that a land which it fetches could.
---@param land Object
---@return table<ManaKind, boolean>
local function kinds_of(land)
  local _, search = colors.fetch_ability(land)
  local kinds = {}
  for _, source in ipairs(search and land.owner:cards("library", search[1], land) or { land }) do
    for _, kind in ipairs(source.mana_kinds) do
      kinds[kind] = true
    end
  end
  return kinds
end

---For each kind, how many more sources of it the hand and the commander need, and how many there are.
---@param bot Player
---@return ManaCounts lacking
---@return ManaCounts held
function colors.needs(bot)
  local needed, held = {}, {}
  for _, card in ipairs(list.join(bot.hand, bot.command)) do
    local pips = {}
    for kind in card.cost:gmatch("[WUBRGC]") do
      pips[kind] = (pips[kind] or 0) + 1
      needed[kind] = math.max(needed[kind] or 0, pips[kind])
    end
  end
  for _, permanent in ipairs(bot.permanents) do
    for _, kind in ipairs(permanent.mana_kinds) do
      held[kind] = (held[kind] or 0) + 1
    end
  end
  local lacking = {}
  for _, kind in ipairs(KINDS) do
    held[kind] = held[kind] or 0
    lacking[kind] = math.max(0, (needed[kind] or 0) - held[kind])
  end
  return lacking, held
end

---How much a land adds: most for a colour that is needed and missing, and a little for a scarce one.
---@param land Object
---@param lacking ManaCounts
---@param held ManaCounts
---@return number
function colors.added_by(land, lacking, held)
  local kinds = kinds_of(land)
  return list.sum(KINDS, function(kind)
    local need = lacking[kind] == 0 and 0 or held[kind] == 0 and 20 or 10
    return kinds[kind] and need + (kind == "C" and 0 or 1 / (1 + held[kind])) or 0
  end)
end

---Lands in the order in which it would take them. Each counts on those before it.
---@param game Game
---@param bot Player
---@param lands Object[]
---@param count integer
---@param to_battlefield boolean
---@return Object[]
function colors.best_lands(game, bot, lands, count, to_battlefield)
  local lacking, held = colors.needs(bot)
  local cards = to_battlefield and game.active == bot and colors.spells_at_hand(bot) or {}
  local taken = {}
  for _ = 1, math.min(count, #lands) do
    local scores = {}
    local best = list.greatest(lands, function(land)
      scores[land.name] = scores[land.name]
        or (#cards > 0 and 100 * bot:could_spend(cards, { with = { land } }) or 0)
          + colors.added_by(land, lacking, held)
      return scores[land.name]
    end)[1]
    for kind in pairs(kinds_of(best)) do
      lacking[kind], held[kind] = math.max(0, (lacking[kind] or 0) - 1), (held[kind] or 0) + 1
    end
    taken[#taken + 1], lands = best, list.without(lands, best)
  end
  return list.join(taken, lands)
end

---The spells in its hand and its command zone.
---@param bot Player
---@return Object[]
function colors.spells_at_hand(bot)
  return list.filter(list.join(bot.command, bot.hand), function(card)
    return card.castable
  end)
end

return colors
