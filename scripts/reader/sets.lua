-- All the objects of a kind, and which one "other" leaves out.

local word = require "scripts.words.word"

local sets = {}

---Everything of a kind.
---@param kind Kind
---@return Things?
function sets.all_of(kind)
  if kind.among then
    return next(kind.filter) and such(kind.among, kind.filter) or kind.among
  elseif kind.zone then
    return cards_in(
      kind.zone,
      next(kind.filter) and kind.filter or nil,
      kind.whose ~= you and kind.whose or nil
    )
  end
  return not kind.form and each(kind.filter) or nil
end

---Whether the card itself might be of a kind.
---@param card Facts
---@param kind Kind
---@return boolean
local function could_be(card, kind)
  local is_a_spell = card.type:find("Instant") or card.type:find("Sorcery")
  return not is_a_spell and not (card.type:find("Aura") and kind.noun == "creature")
end

---What "other" sets a kind apart from: the latest object that could be of it, or else the card itself.
---@param said Said
---@param kind Kind
---@return Things? one None if that is not clear.
function sets.the_one_before(said, kind)
  local mention = not kind.spares_itself and said.mention or nil
  while mention do
    local is_alike = kind.noun:find("permanent") or mention.noun:find("permanent")
    for noun in kind.noun:gmatch("%S+") do
      is_alike = is_alike or mention.noun:find(noun, 1, true)
    end
    local is_known = not word.is_a(mention.things, "each") and (mention.batch or 0) <= said.batch
    if
      mention.things == itself and could_be(said.card, kind)
      or mention.things ~= itself and is_known and is_alike
    then
      return (mention.batch or said.batch) == said.batch and mention.things or nil
    end
    mention = mention.earlier
  end
  return itself
end

---@param filter Filter
---@return Filter
function sets.without_other(filter)
  local copy = word.with(filter)
  copy.other = nil
  return copy
end

---Everything of a kind. A permanent's "other" could be about itself, as well as about a target or a token.
---@param said Said
---@param kind Kind
---@return Things?
function sets.all_but(said, kind)
  local before = not kind.filter.other and itself or sets.the_one_before(said, kind)
  if before == itself then
    return sets.all_of(kind)
  end
  local all = sets.all_of(word.with(kind, { filter = sets.without_other(kind.filter) }))
  local is_spell = said.card.type:find("Instant") or said.card.type:find("Sorcery")
  local is_clear = is_spell or before == host or before == current or before == that_object
  return before and all and is_clear and apart_from(all, before) or nil
end

---How many of a kind a player controls.
---@param said Said
---@param kind Kind
---@param filter Filter The kind's, with its controller.
---@return Number
function sets.controlled(said, kind, filter)
  local could_be_itself = filter.controller == "you"
    and said.card.type:lower():find(kind.noun:match("%S*"), 1, true)
  local before = filter.other and not could_be_itself and sets.the_one_before(said, kind) or itself
  return number_of(before == itself and each(filter) or apart_from(each(sets.without_other(filter)), before))
end

return sets
