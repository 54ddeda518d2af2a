-- Words for whole abilities that many cards share.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local colors = require "scripts.lands.colors"
local define = require "scripts.words.define"

---It enters with counters, perhaps only if a condition holds: `enters_with_counters("+1/+1", X)`.
---@param kind string
---@param count Number
---@param condition? Condition
---@return Part
function enters_with_counters(kind, count, condition)
  if (count == X or type(count) == "number") and not condition then
    return on("entering", function(game, this)
      game:add_counters(this, kind, count == X and this.x or count --[[@as integer]])
    end)
  end
  local id = ("enters with %s%s"):format(kind, condition and " if so" or "")
  return triggered(id) {
    on = "entering",
    at_once = true,
    when = condition,
    effect = add_counter(kind, count, itself),
  }
end

---Its controller pays that much life, or else the effect happens. The bot pays only for mana that it will use.
---@type fun(life: integer, otherwise: Effect): Effect
pay_to_untap = define.effect "pay_to_untap" {
  says = "its controller pays $1 life, or else $2",
  run = function(scope, life, otherwise)
    local game, player, land = scope.game, scope.you, scope.this
    local cards = player.bot and game.active == player and colors.spells_at_hand(player) or {}
    local pays = player.bot
      and player.life - life >= Ledger.LEAST_LIFE
      and player:could_spend(cards) > player:could_spend(cards, { without = { land } })
    if pays then
      game:explain(
        player,
        "untapped",
        ("It pays %d life, as it has a use for the mana of %s."):format(life, land.label)
      )
      return game:lose_life(player, life)
    end
    return Scope.run(scope, otherwise)
  end,
  weigh = function() end,
}

---It enters tapped, unless a condition holds or, given a number, unless that much life is paid.
---@param unless? Condition|integer
---@return Part
function enters_tapped(unless)
  local is_life = type(unless) == "number"
  return triggered "enters tapped" {
    on = "entering",
    at_once = true,
    when = unless and not is_life and no(unless --[[@as Condition]]) or nil,
    effect = is_life and pay_to_untap(unless --[[@as integer]], tap(itself)) or tap(itself),
    text = not unless and "It enters tapped." or nil,
  }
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

---A keyword that stands for abilities: `keyword "prowess"`, `keyword("cycling", "2")`, `keyword("crew", 3)`.
---@param name KeywordName
---@param ... any Its cost or its number, and whatever else it takes.
---@return Part|Part[]
function keyword(name, ...)
  -- Not at the top of the file, since keywords are made of the other words.
  local abilities = require("scripts.words.keywords")[name]
  if not abilities then
    error(
      ('no keyword that stands for abilities is called "%s"; one such as flying goes in "keywords"'):format(
        tostring(name)
      ),
      2
    )
  end
  return abilities(...)
end
