local linked = require "scripts.linked"
local memory = require "scripts.memory"

local CARD_TYPES =
  { "artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery" }
-- What its owner remembers: the count that the game can see, and the one that the table last gave.
local SEEN, TOLD = "card types seen in graveyards", "card types told of in graveyards"

---The card types in the graveyards that the game holds.
---@param game Game
---@return integer
local function known_types(game)
  local seen, count = {}, 0
  for _, player in ipairs(game.players) do
    for _, card in ipairs(player.graveyard) do
      for _, word in ipairs(card.types) do
        seen[word] = true
      end
    end
  end
  for _, word in ipairs(CARD_TYPES) do
    count = count + (seen[word] and 1 or 0)
  end
  return count
end

---Its size is read far more often than a graveyard changes, so the count is kept until one does.
---@param game Game
---@param this Object
local function recount(game, this)
  local state = ""
  for _, player in ipairs(game.players) do
    local cards = player.graveyard
    state = ("%s %d:%d"):format(state, #cards, cards[1] and cards[#cards].age or 0)
  end
  if game:recall(this.owner, "graveyards counted") ~= state then
    game:remember(this.owner, "graveyards counted", state)
    game:remember(this.owner, SEEN, known_types(game))
  end
end

---@param game Game
---@param this Object
---@return integer
local function size(game, this)
  local owner = linked.whole(this).owner
  local seen = this.zone == "battlefield" and game:recall(owner, SEEN) or known_types(game)
  return math.max(seen, game:recall(owner, TOLD) or 0)
end

---The table counts people's graveyards for it, at most once in each of its controller's turns.
---@param game Game
---@param this Object
---@param event GameEvent
local function ask_table(game, this, event)
  local owner, question = this.owner, "How many card types are there in all the graveyards together?"
  if not game.boards_known and event.player == this.controller and memory.first_time(game, owner, TOLD) then
    game:remember(owner, TOLD, game:ask_number(nil, question, known_types(game), #CARD_TYPES))
  end
end

card "Polygoyf" {
  cost = "2G",
  type = "Creature - Lhurgoyf",
  pt = "*/1+*",
  keywords = { "trample", "myriad" },
  static "feed" {
    text = "It is 0/1, with +1/+1 for each card type that is in any graveyard.",
    base_power = size,
    base_toughness = function(game, this)
      return size(game, this) + 1
    end,
  },
  on("entering", recount),
  on("state", recount),
  on("entering", ask_table),
  on("begin combat", ask_table),
}
