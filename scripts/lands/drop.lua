-- The land for the turn: which one, and whether anything should be cast first.

local Scope = require "scripts.words.scope"
local colors = require "scripts.lands.colors"
local list = require "scripts.list"
local memory = require "scripts.memory"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

local drop = {}

local LANDS = { type = "land" }

---A land that it could play.
---@class LandChoice
---@field land Object
---@field face string? The other face to play it as.
---@field spends integer The most that it could then spend this turn.
---@field life integer What it would pay to have that mana.
---@field is_slow boolean It gives no mana this turn.
---@field returns boolean It returns another land.
---@field has_toll boolean It is sacrificed unless something is paid, which a spell might use up.
---@field adds number The colours that it brings.

---@param land Object
---@return table[]
local function parts_of(land)
  return land.script and land.script.parts or {}
end

---Whether it would enter tapped, and the life that would spare it that.
---@param game Game
---@param bot Player
---@param land Object
---@return boolean is_tapped
---@return integer? life
local function entry_of(game, bot, land)
  local scope = Scope.new(game, land, { controller = bot, player = bot })
  for _, part in ipairs(parts_of(land)) do
    if part.on == "entering" and word.named(part.effect, "tap") and Scope.holds(scope, part.when) then
      local offer = word.named(part.effect, "pay_to_untap")
      return true, offer and offer[1]
    end
  end
  return false
end

---What must be done as a land enters, so that it is not sacrificed.
---@param land Object
---@return Effect?
local function toll_of(land)
  for _, part in ipairs(parts_of(land)) do
    if part.on == "enters" and word.is_a(part.effect, "may") and word.is_a(part.effect[2], "sacrifice") then
      return part.effect[1]
    end
  end
end

---@param game Game
---@param land Object
---@return boolean
local function would_stay(game, land)
  local toll = toll_of(land)
  return not toll or Scope.can(Scope.new(game, land, {}), toll)
end

---@param land Object
---@return boolean
local function returns_a_land(land)
  return list.any(parts_of(land), function(part)
    return part.on == "enters"
      and word.named(part.effect, "bounce") ~= nil
      and word.named(part.effect, "some") ~= nil
  end)
end

---The most that it could spend with what a land gives it at once: its own mana, or that of a land which it fetches.
---@param bot Player
---@param cards Object[]
---@param land Object
---@return integer
local function spending_with(bot, cards, land)
  local _, search = colors.fetch_ability(land)
  local is_quick = search and search[2] and search[2].to == "battlefield" and not search[2].tapped
  local best, tried = bot:could_spend(cards, { with = { land } }), {}
  for _, found in ipairs(search and is_quick and bot:cards("library", search[1], land) or {}) do
    best = not tried[found.name] and math.max(best, bot:could_spend(cards, { with = { found } })) or best
    tried[found.name] = true
  end
  return best
end

---A land that it may play, and the other face to play it as, if any.
---@alias LandPlay { land: Object, face: string? }

---A spell with a land on its back is played only for want of any other land, and while it is short of them.
---@param game Game
---@param bot Player
---@return LandPlay[]
local function playable_lands(game, bot)
  local lands, spells, count = {}, {}, #worth.lands_of(game, bot)
  local elsewhere = list.join(bot:cards("exile", LANDS), bot:cards("graveyard", LANDS))
  for _, card in ipairs(list.join(list.join(elsewhere, { bot.top_card }), bot.hand)) do
    local is_land, plays = card:is("land"), { { land = card } }
    for _, face in ipairs(card.faces) do
      plays[#plays + 1] = { land = card, face = face }
    end
    for _, play in ipairs((is_land or #plays > 1) and plays or {}) do
      game:suppose(card, play.face)
      if card.playable and (count > 0 or not returns_a_land(card)) and would_stay(game, card) then
        table.insert(is_land and lands or spells, play)
      end
    end
    game:suppose(card, nil)
  end
  return #lands == 0 and count < worth.ENOUGH_LANDS and spells or lands
end

---The land to play, if it has one and may.
---@param game Game
---@param bot Player
---@param useful fun(): Object[] The spells that it has a use for.
---@return LandChoice?
function drop.choose(game, bot, useful)
  local lands = playable_lands(game, bot)
  if #lands == 0 then
    return nil
  end
  local cards = #lands > 1 and useful() or {}
  local without, lacking, held = bot:could_spend(cards), colors.needs(bot)
  local choices = list.map(lands, function(play)
    local land = play.land
    game:suppose(land, play.face)
    local is_tapped, life = entry_of(game, bot, land)
    local with = (not is_tapped or life) and spending_with(bot, cards, land) or without
    local pays = life and with > without and bot.life - life >= 5
    local _, search = colors.fetch_ability(land)
    local choice = {
      land = land,
      face = play.face,
      spends = word.is_a(toll_of(land), "pay") and math.min(without, bot.funds - 1)
        or (not is_tapped or pays) and with
        or without,
      life = pays and life or 0,
      is_slow = is_tapped and not pays
        or search ~= nil and #land.mana_kinds == 0 and (search[2] or {}).tapped == true,
      returns = returns_a_land(land),
      has_toll = toll_of(land) ~= nil,
      adds = colors.added_by(land, lacking, held),
    }
    game:suppose(land, nil)
    return choice
  end)
  return list.greatest(choices, "spends", function(choice)
    return choice.land.zone ~= "hand" and 1 or 0
  end, function(choice)
    return -choice.life
  end, function(choice)
    return choice.is_slow and 1 or 0
  end, "adds")[1]
end

---Whether a land's entering would set a card off.
---@param card Object
---@return boolean
function drop.has_landfall(card)
  return list.any(parts_of(card), function(part)
    return part.on == "enters"
      and not part.from
      and type(part.subject) == "table"
      and (part.subject.type or ""):find("land")
  end)
end

---@param game Game
---@param choice LandChoice
function drop.play(game, choice)
  local why = choice.is_slow and "It gives no mana this turn, and none of its other lands would cast more."
    or choice.spends > 0 and ("With it, it can spend %d mana this turn."):format(choice.spends)
    or choice.adds >= 10 and "It adds a colour that its cards need."
    or "It is its land for the turn."
  game:suppose(choice.land, choice.face)
  game:play_land(choice.land, "land", why)
end

---Uses a land that makes no mana to fetch one that does.
---@param game Game
---@param bot Player
---@return boolean acted
function drop.fetch(game, bot)
  for _, land in ipairs(bot.with_abilities) do
    local ability, search = colors.fetch_ability(land)
    if ability and search and land.zone == "battlefield" and land:is("land") and #land.mana_kinds == 0 then
      if
        #bot:cards("library", search[1], land) > 0
        and bot:can_activate(land, ability.id)
        and memory.first_time(game, land, "fetched")
      then
        game:explain(bot, "fetch", ("%s makes no mana, so it fetches a land at once."):format(land.label))
        game:activate(bot, land, ability.id)
        return true
      end
    end
  end
  return false
end

return drop
