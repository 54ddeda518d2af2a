-- At a real table the game knows only people's creatures. For a card that needs more, the bot asks who has one.

local chips = require "scripts.words.chips"
local describe = require "scripts.words.describe"
local list = require "scripts.list"
local seat = require "scripts.seat"
local word = require "scripts.words.word"

local unreported = {}

local NOBODY = "Nobody"
---A stand-in can be made to fit a filter that has only these fields.
local PLAIN = {
  type = true,
  any_type = true,
  not_type = true,
  controller = true,
  other = true,
  mana_value = true,
  none_of = true,
}

local NEEDS_THE_CARD = { copy_card = true, create = true, move = true, power_of = true, toughness_of = true }

---The type of the stand-in for what a slot would remove, if people may have such a thing unreported.
---@param scope Scope
---@param slot SlotAbility
---@param is_forced? boolean It needs a target, and the game holds none.
---@return string?
local function type_sought(scope, slot, is_forced)
  local filter, zone = slot.target.what, slot.target.zone
  if
    scope.game.boards_known
    or type(filter) ~= "table"
    or filter.controller == "you"
    or filter.owner == "you"
  then
    return nil
  elseif zone then
    -- A stand-in will do for a card that only leaves the graveyard.
    local is_only_exiled = word.named(slot.effect, "exile")
      and not word.find(slot.effect, function(part)
        return NEEDS_THE_CARD[part.word.name]
      end)
    return is_forced
        and zone == "graveyard"
        and is_only_exiled
        and (filter.type or filter.any_type or "sorcery"):match("%a+")
      or nil
  elseif not (slot.harms or is_forced) then
    return nil
  end
  local is_plain = not list.any(word.keys(filter), function(key)
    return not PLAIN[key]
  end)
  local types = filter.type or filter.any_type or "artifact enchantment"
  for name in types:gmatch(filter.type and ".+" or "%a+") do
    if is_plain and not name:find("creature") and not (filter.not_type or ""):find(name) then
      return name
    end
  end
end

---@param slot SlotAbility
---@return string
local function noun_of(slot)
  local filter =
    word.with(slot.target.what --[[@as Filter]], { controller = false, owner = false, other = false })
  return slot.target.zone and describe.filter(filter, "card") .. " in the graveyard"
    or describe.filter(filter)
end

---What the table has said of it in this round.
---@param scope Scope
---@param slot SlotAbility
---@return string?
local function answer_so_far(scope, slot)
  local round, name = (scope.game:recall(scope.you, "who has " .. noun_of(slot)) or ""):match("^(%d+) (.*)")
  return tonumber(round) == scope.game.round and name or nil
end

---@param scope Scope
---@param slot SlotAbility
---@param name string
local function note_answer(scope, slot, name)
  scope.game:remember(scope.you, "who has " .. noun_of(slot), ("%d %s"):format(scope.game.round, name))
end

---Whether someone may have a target that the game does not know of. It asks nothing.
---@param scope Scope
---@param slot SlotAbility
---@return boolean
function unreported.may_hold(scope, slot)
  return type_sought(scope, slot) ~= nil and answer_so_far(scope, slot) ~= NOBODY
end

---Who has such a target. The table is asked at most once a round.
---@param scope Scope
---@param slot SlotAbility
---@return Player?
function unreported.holder(scope, slot)
  local that_one = slot.written[1].controller or slot.written[1].owner
  local people = list.filter(seat.opponents_by_life(scope.you), function(player)
    local is_meant = not word.is(that_one) or player == scope.event.player
    return not player.bot and is_meant and (scope.this.rival or player) == player
  end)
  local name = answer_so_far(scope, slot)
  if not name and #people > 0 then
    local names = list.map(people, function(person)
      return person.name
    end)
    local question = ("Who has %s? If several do, name the first."):format(describe.count(1, noun_of(slot)))
    name = scope.game:ask_word(nil, question, list.join(names, { NOBODY }))
  end
  note_answer(scope, slot, name or NOBODY)
  return list.find(people, function(person)
    return person.name == name
  end)
end

---Has the table choose the target by the house rule, and gives a stand-in for it, so that the rest works as usual.
---@param scope Scope
---@param slot SlotAbility
---@param holder Player
---@return Object
local function stand_in(scope, slot, holder)
  local game = scope.game
  ---@type string, any
  local noun, span = noun_of(slot), slot.target.what.mana_value
  local mana_value = type(span) == "table" and span.least or type(span) == "number" and span or 0
  local mode = slot.target.mode and word.named(slot.effect, "choose")[1][slot.target.mode]
  local what = mode and describe.sentence(mode) or slot.text
  game:instruct(("It targets %s's %s with the highest mana value. %s"):format(holder.name, noun, what))
  if word.named(slot.effect, "mana_value_of") then
    mana_value = game:ask_number(
      holder,
      "What is its mana value?",
      mana_value,
      type(span) == "table" and span.most or nil
    )
  end
  local facts = {
    name = noun,
    type = assert(type_sought(scope, slot, true)),
    cost = tostring(mana_value),
    text = chips.STAND_IN,
  }
  return game:add_card(holder, facts, slot.target.zone or "battlefield")
end

---The targets, with a stand-in for each that only the table knows of.
---@param scope Scope
---@param slot SlotAbility
---@param chosen Target[] Among what the game holds.
---@param is_useful boolean Whether any of those is worth aiming at.
---@return Target[]
function unreported.complete(scope, slot, chosen, is_useful)
  local is_forced = #chosen == 0 and slot.target.least ~= 0
  if not type_sought(scope, slot, is_forced) or answer_so_far(scope, slot) == NOBODY then
    return chosen
  elseif not slot.target.one_each then
    local holder = not is_useful and unreported.holder(scope, slot)
    if holder and not slot.target.zone then
      note_answer(scope, slot, NOBODY)
    end
    return holder and { stand_in(scope, slot, holder) } or chosen
  end
  local all, most = list.copy(chosen), slot.target.count
  for _, player in ipairs(seat.opponents_by_life(scope.you)) do
    local is_settled = player.bot
      or type(most) == "number" and #all >= most
      or list.any(chosen, function(target)
        return target.controller == player
      end)
    local question = ("Does %s have %s?"):format(player.name, describe.count(1, noun_of(slot)))
    all[#all + 1] = not is_settled and scope.game:ask_yes_no(nil, question) and stand_in(scope, slot, player)
      or nil
  end
  return all
end

return unreported
