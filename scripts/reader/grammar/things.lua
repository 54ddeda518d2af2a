-- The objects that a clause is about: "~", "it", "up to two target creatures", "all artifacts", "a land you control".

local Said = require "scripts.reader.said"
local filters = require "scripts.reader.filters"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local sets = require "scripts.reader.sets"
local word = require "scripts.words.word"

---A card's zone may be given only after the last of several targets.
local UNSAID_ZONES = { spell = "stack", card = "unsaid" }

---@param said Said
---@param kind Kind
---@param how TargetHow
---@return Things?
local function aimed_at(said, kind, how)
  ---@type Filter?, Things?
  local filter, whose = kind.filter, kind.whose
  local spans_graveyards = whose == each_opponent and (how.count or how.up_to or 1) ~= 1
  if spans_graveyards or kind.among or kind.is_all or (kind.zone or "graveyard") ~= "graveyard" then
    return nil
  elseif whose and whose ~= each_player then
    filter = filters.both(
      filter,
      { owner = whose == you and "you" or whose == each_opponent and "opponent" or whose }
    )
  end
  if not filter then
    return nil
  end
  local before = filter.other and sets.the_one_before(said, kind)
  if word.is_a(before, "target") then
    filter, how = sets.without_other(filter), word.with(how, { apart = true })
  elseif before == host then
    filter = word.with(
      sets.without_other(filter),
      { none_of = list.join(filter.none_of or {}, { { attached = true } }) }
    )
  elseif filter.other and before ~= itself then
    return nil
  end
  local made =
    Said.target(said, filter, word.with(how, { zone = kind.zone or UNSAID_ZONES[kind.form or ""] }))
  if filter.controller == "opponent" then
    said.player = controller_of(made)
  end
  return Said.mention(said, made, kind.noun, kind.many)
end

---Some of a kind, which "you" pick. The game does not know what people have besides creatures.
---@param said Said
---@param count Number
---@param kind Kind
---@param up_to? boolean
---@return Things?
local function picked(said, count, kind, up_to)
  local is_own = kind.among
    or kind.whose == you
    or kind.zone == "graveyard"
    or kind.filter.controller == "you"
    or kind.filter.type == "land" and not kind.filter.controller
  if kind.among and kind.form == "card" and said.verb == "destroyed" then
    kind = word.with(kind, { filter = word.with(kind.filter, { token = false }) })
  end
  local among = is_own and said.doer == you and sets.all_of(kind)
  Said.result(said, kind.noun, kind.many)
  return among and some(count, among, up_to) or nil
end

---@param said Said
---@param kind Kind
---@return Things?
local function every(said, kind)
  local all = sets.all_but(said, kind)
  Said.result(said, kind.noun, true)
  return all
end

---@param said Said
---@param kind Kind
---@return Things?
local function plural(said, kind)
  return (kind.many or kind.may_be_many) and every(said, kind) or nil
end

---After "each of", "it" and "its" are about one of them at a time.
---@param said Said
---@param several Things?
---@return Things?
local function one_by_one(said, several)
  if several then
    said.each = several
    Said.mention(said, current, said.mention.noun)
  end
  return several
end

---The latest mention that goes by a noun, or else the latest if it is the only one that could be meant.
---@param said Said
---@param noun string
---@param many boolean
---@return Things?
---@param unlike? string A type that it is said not to have.
local function called(said, noun, many, unlike)
  ---@param mention Mention
  ---@return boolean
  local function could_be(mention)
    return mention.things ~= itself and (mention.many or false) == many and mention.noun ~= unlike
  end
  local is_any = noun == "card" or noun == "permanent"
  local named = Said.recall(said, function(mention)
    return could_be(mention) and (is_any or mention.noun:find(noun, 1, true))
  end)
  local latest = not named and noun ~= "token" and Said.recall(said, could_be)
  return named
    or latest and not Said.recall(said, function(mention)
      return could_be(mention) and mention.things ~= latest
    end) and latest
    or nil
end

---@param said Said
---@return Things
local function the_card_itself(said)
  return Said.mention(said, itself, "")
end

---@param said Said
---@return Things?
local function it(said)
  return Said.recall(said, function(mention)
    return not mention.many
  end)
end

---@type Topic
return {
  how_many_targets = {
    ["<count>"] = function(_, count)
      return { count = count }
    end,
    ["up to <count>"] = function(_, count)
      return { up_to = count }
    end,
    ["one or two"] = { up_to = 2, least = 1 },
    ["one , two , or three"] = { up_to = 3, least = 1 },
    ["any number of"] = { up_to = phrase.ANY_NUMBER },
  },

  targets = {
    ["[<how_many_targets>] target <kind>"] = function(said, how, kind)
      return aimed_at(said, kind, how or {})
    end,
    ["(another | <how_many_targets> other) target <kind>"] = function(said, how, kind)
      return aimed_at(
        said,
        word.with(kind, { filter = filters.both(kind.filter, { other = true }) }),
        how or {}
      )
    end,
  },

  -- For a line that is not read: what it cannot be cast without.
  needed_target = {
    ["target <kind>"] = function(said, kind)
      local made = (kind.zone or kind.form ~= "card") and aimed_at(said, kind, {})
      return made and not word.is_within(made[1]) and { { what = made[1], zone = made[2].zone } } or nil
    end,
  },

  -- One object that is already known.
  object = {
    ["~"] = the_card_itself,
    ["~ from your graveyard"] = function(said)
      said.zone = "graveyard"
      return the_card_itself(said)
    end,
    ["it"] = it,
    ["he | she | him | her"] = the_card_itself,
    ["(enchanted|equipped) <atom>"] = function(said, atom)
      return atom.noun and not atom.many and Said.mention(said, host, atom.noun) or nil
    end,
    ["the chosen <atom>"] = function(said, atom)
      return atom.noun
          and not atom.many
          and Said.recall(said, function(mention)
            return not mention.many
              and (word.is_a(mention.things, "target") or said.targets == 0 and mention.things == those)
          end)
        or nil
    end,
    ["(that|the) <term>"] = function(said, atoms)
      local atom = atoms[#atoms]

      return atom.noun
          and not atom.many
          and called(said, atom.noun:match("%S+"), false, atoms[1].filter.not_type)
        or nil
    end,
    ["the (sacrificed|discarded) <atom>"] = function(said, atom)
      local is_just_given_up = said.verb == "sacrificed" or said.verb == "discarded"
      return atom.noun
          and (is_just_given_up and those or said.has_paid and Said.mention(said, paid, atom.noun))
        or nil
    end,
    ["your commander"] = commanders,
  },

  -- Its owner, its controller or its power.
  of_object = {
    ["its"] = it,
    ["his | her"] = the_card_itself,
    ["(<object> | <targets>) 's"] = function(said, ...)
      return Said.in_passing(said, phrase.same(said, ...))
    end,
  },

  -- With a word before it that says which.
  definite = {
    ["<object> | <targets>"] = function(said, ...)
      local things = phrase.same(said, ...)
      return things ~= commanders and things or nil
    end,
    ["each of <targets>"] = one_by_one,
    ["them | they"] = Said.several,
    ["each of them"] = function(said)
      return one_by_one(said, Said.several(said))
    end,
    ["each of those <atom>"] = function(said, atom)
      return atom.noun and atom.many and one_by_one(said, called(said, atom.noun:match("%S+"), true)) or nil
    end,
    ["the token(s) created this way"] = function(said)
      return said.verb == "created" and those or nil
    end,
    ["(those|the|the chosen) <atom>"] = function(said, atom)
      return atom.noun and (atom.many or atom.may_be_many) and called(said, atom.noun:match("%S+"), true)
        or nil
    end,
    ["all <kind>"] = plural,
    ["each <kind>"] = function(said, kind)
      local all = not kind.many and every(said, kind)
      said.each = all
      return all and Said.mention(said, current, kind.noun) and all or nil
    end,
    ["<one_kind>"] = function(said, kind)
      return picked(said, 1, kind)
    end,
    ["<several> <kind>"] = function(said, count, kind)
      return picked(said, count, kind)
    end,
    ["up to <count> <kind>"] = function(said, count, kind)
      return picked(said, count, kind, true)
    end,
    ["(any number of | one or more) <kind>"] = function(said, kind)
      return picked(said, phrase.ANY_NUMBER, kind, true)
    end,
  },

  more_things = {
    [", <definite> <more_things>"] = phrase.chained,
    ["[,] (and|and/or) <definite>"] = phrase.listed,
  },

  things = {
    ["<definite>"] = phrase.same,
    ["<kind>"] = plural,
    ["<definite> <more_things>"] = function(said, first, more)
      local all = phrase.chained(said, first, more)
      local last = all[#all]
      for _, one in ipairs(word.is_a(last, "target") and all or {}) do
        if word.is_a(one, "target") and one[2].zone == "unsaid" then
          one[1], one[2].zone = word.with(one[1], { owner = last[1].owner }), last[2].zone or "unsaid"
        end
      end
      return not word.named(all, "some") and Said.mention(said, all, "creature permanent", true) or nil
    end,
    ["<kind> and <kind>"] = function(said, first, second)
      -- With no word of whose the first are, the second's would speak for both.
      local is_two = first.many
        and second.many
        and first.filter.controller
        and not first.form
        and not second.form
      return is_two
          and every(said, word.with(first, { filter = filters.any { first.filter, second.filter } }))
        or nil
    end,
    ["<definite> and all other <bare_kind> with the same name as <object>"] = function(
      said,
      one,
      kind,
      model
    )
      local all = { one, apart_from(each(word.with(kind.filter, { name = name_of(model) })), one) }
      return one == model and not kind.form and Said.mention(said, all, kind.noun, true) or nil
    end,
    ["<object> and <kind>"] = function(said, first, kind)
      local is_apart = kind.filter.other and first ~= itself
      local rest = is_apart and apart_from(each(sets.without_other(kind.filter)), first) or each(kind.filter)
      return kind.many and not kind.form and Said.mention(said, { first, rest }, kind.noun, true) or nil
    end,
  },

  -- What is counted or measured, and not acted on.
  group = {
    ["<kind>"] = function(said, kind)
      local all = sets.all_but(said, kind)
      return all and Said.mention(said, all, kind.noun, true)
    end,
  },
}
