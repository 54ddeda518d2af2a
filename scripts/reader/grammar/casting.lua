-- Casting a card as something resolves, or later: "without paying its mana cost", "this turn", suspend, rebound.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local filters = require "scripts.reader.filters"
local list = require "scripts.list"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---Cards of which one may be cast or, with `all`, any number.
---@alias Castables { things: Things, all: boolean?, lands: boolean?, cost: string? }

---Whether the cards that a text exiles or reveals are the bot's own. The game holds few of anyone else's.
---@param said Said
---@return boolean
local function digs_in_its_own(said)
  local text = said.card.text
  local is_own = text:find("your library") or text:find("your graveyard") or text:find("your hand")
  local is_anothers = list.any(
    { "'s library", "their library", "'s graveyard", "their graveyard", "their hand", "a graveyard" },
    function(words)
      return text:find(words, 1, true)
    end
  )
  return text:find("Hideaway") ~= nil or is_own ~= nil and not is_anothers
end

---@param said Said
---@param things Things
---@return boolean
local function is_own_card(said, things)
  if word.is_a(things, "target") then
    return things[2].zone == "graveyard" and things[1].owner == "you"
  end
  return things == itself and said.zone == "graveyard"
    or things == those and said.verb == "copied"
    or (things == those or things == exiled_cards) and digs_in_its_own(said)
end

---What an earlier ability of the same card has exiled (CR 607.2a).
---@param said Said
---@param many? boolean
---@return Things?
local function linked_cards(said, many)
  local is_permanent = not (said.card.type:find("Instant") or said.card.type:find("Sorcery"))
  local exiles_as_a_cost = said.card.text:find("[Ee]xile [^.:\n]*:") or said.card.text:find("additional cost")
  local is_sound = is_permanent
    and said.card.layout ~= "prepare"
    and not exiles_as_a_cost
    and not said.card.text:find("from target %a+'s hand")
    and not said.card.text:find("[Dd]elve")
    and not said.card.text:find("[Cc]raft")
  return is_sound and Said.mention(said, exiled_cards, "card", many) or nil
end

---@param said Said
---@param many? boolean
---@return Things?
local function the_exiled(said, many)
  local is_in_this_line = said.verb == "exiled"
    or said.verb and not said.card.text:find("Hideaway") and said.event ~= "leaves"
  return not is_in_this_line and not said.has_paid and linked_cards(said, many) or nil
end

---@param offered Castables
---@param how? Offer
---@return Offer?
local function offer_of(offered, how)
  how = word.with(how, { all = offered.all })
  return next(how) and how or nil
end

---@param word_for fun(things: Things, how: Offer?): Effect
---@return fun(said: Said, offered: Castables): Effect
local function casting(word_for)
  return function(said, offered)
    return word_for(offered.things, offer_of(offered, { lands = said.first == "play" or nil }))
  end
end

---"You may play it this turn". Straight after cards are exiled from the top, the two are one word.
---@param offered Castables
---@param permit Permit
---@return Clause?
local function allowing(offered, permit)
  local things = offered.things
  -- A permit is given to cards, and would miss those that come to the zone later.
  if word.is_a(things, "cards_in") or not offered.all and word.is_a(things, "such") then
    return nil
  end
  return steps.amending(function(last)
    local is_impulse = word.is_a(last, "exile") and word.is_a(last[1], "top_cards") and things == those
    if is_impulse and offered.lands and not permit.cost and permit.lasts ~= "forever" then
      return impulse(last[1][1] or 1, permit.lasts and "next turn")
    elseif last.word.name ~= "may" and last.word.name ~= "given" and last.word.name ~= "if_done" then
      return {
        last,
        allow_play(
          offered.lands and things or such(things, { not_type = "land" }),
          next(permit) and permit or nil
        ),
      }
    end
  end)
end

---@param _ Said
---@param offered table
---@param permit Permit
---@return Clause|Effect?
local function allowed(_, offered, permit)
  permit = word.with(permit, { cost = offered.cost })
  if word.is_a(offered.things, "target") then
    return allow_play(
      offered.lands and offered.things or such(offered.things, { not_type = "land" }),
      next(permit) and permit or nil
    )
  end
  return allowing(offered, permit)
end

---@param last Word
---@return Word?
local function exiling_afterwards(last)
  local place = word.is_a(last, "cast_free") and 2
    or word.is_a(last, "cast_for") and 3
    or word.is_a(last, "allow_play") and 2
  return place and steps.with_argument(last, place, word.with(last[place], { afterwards = "exile" })) or nil
end

---@type Topic
return {
  object = {
    ["the exiled card"] = function(said)
      return said.verb == "exiled" and those or the_exiled(said)
    end,
    ["the (card|creature card) exiled with <self>"] = function(said)
      return linked_cards(said)
    end,
  },

  self = {
    ["~"] = true,
    ["it"] = function(said)
      return said.mention and said.mention.things == itself
    end,
  },

  definite = {
    ["the exiled cards"] = function(said)
      return the_exiled(said, true)
    end,
  },

  detail = {
    ["exiled with <self>"] = function(said)
      local mention = said.mention
      local cards = linked_cards(said, true)
      said.mention = mention
      return cards and { among = cards }
    end,
  },

  -- Where spells are cast from: a function of what they must be.
  cast_source = {
    ["from your hand"] = function()
      return function(filter)
        return cards_in("hand", filter)
      end
    end,
    ["from your hand or graveyard"] = function()
      return function(filter)
        return { cards_in("hand", filter), cards_in("graveyard", filter) }
      end
    end,
    ["from your graveyard"] = function()
      return function(filter)
        return cards_in("graveyard", filter)
      end
    end,
    ["from among (them|those cards|those exiled cards|the exiled cards|[the] cards (exiled|revealed|milled) this way)"] = function(
      said
    )
      return said.verb
        and digs_in_its_own(said)
        and function(filter)
          return such(those, filter)
        end
    end,
    ["from among [the] cards exiled with ~"] = function(said)
      return digs_in_its_own(said)
        and linked_cards(said, true)
        and function(filter)
          return such(exiled_cards, filter)
        end
    end,
  },

  castables = {
    ["<definite>"] = function(said, things)
      return is_own_card(said, things)
          and {
            things = things,
            all = said.mention and said.mention.many or nil,
          }
        or nil
    end,
    ["your commander from the command zone"] = { things = cards_in("command", { commander = true }) },
    ["the (copy|copies)"] = function(said)
      return said.verb == "copied" and { things = those, all = true } or nil
    end,
    ["cards exiled this way"] = function(said)
      return said.verb == "exiled" and digs_in_its_own(said) and { things = those, all = true } or nil
    end,
    ["(<one_kind> | [any number of] <kind>) <cast_source>"] = function(_, one, several, source)
      local kind = one or several
      local filter = kind.form == "spell"
        and (one or kind.many)
        and filters.both(kind.filter, { not_type = "land" })
      return filter and { things = source(filter), all = several and true } or nil
    end,
  },

  for_nothing = { ["without paying (its|their) mana cost(s)"] = true },

  order = {
    ["(cast|play) <castables> <for_nothing>"] = casting(cast_free),
    ["cast <castables>"] = casting(function(things, how)
      return cast_for(things, nil, how)
    end),
    ["discover <figure>"] = function(said, most)
      Said.result(said, "card")
      return discover(most)
    end,
    ["exile <object> with <count> time counter(s) on it [and it gains suspend]"] = function(
      said,
      card,
      count
    )
      return card == itself and said.card.text:find("[Ss]uspend") and suspend(card, count) or nil
    end,
  },

  permit_lasts = {
    ["this turn | until end of turn"] = {},
    ["until the end of your next turn"] = { lasts = "next turn" },
    ["for as long as (it remains|they remain|that card remains) exiled"] = { lasts = "forever" },
  },

  play_verb = { cast = "cast", play = "play" },

  leave_to_play = {
    ["you may <play_verb> <castables> [<for_nothing>]"] = function(_, verb, offered, is_free)
      return word.with(offered, { cost = is_free and "0", lands = verb == "play" })
    end,
  },

  whole_clause = {
    ["<leave_to_play> <permit_lasts>"] = allowed,
    ["<permit_lasts> , <leave_to_play>"] = function(said, permit, offered)
      return allowed(said, offered, permit)
    end,
    ["<leave_to_play> <permit_lasts> <for_nothing>"] = function(said, offered, permit)
      return allowed(said, word.with(offered, { cost = "0" }), permit)
    end,
  },

  uncast_cards = {
    ["the rest | the other cards | all cards exiled this way that weren't cast | the exiled cards that weren't cast [this way]"] = true,
  },

  sentence = {
    ["[then] put <uncast_cards> <rest_to>"] = function(_, _, rest)
      local away = move(
        uncast(those),
        rest == "bottom" and "library" or rest,
        rest == "bottom" and { bottom = true } or nil
      )
      return {
        steps.amending(function(last)
          local offer = word.is_a(last, "may") and word.is_a(last[1], "cast_free") and last[1]
          return offer and word.is_a(offer[1], "such") and offer[1][1] == those and { last, away } or nil
        end),
      }
    end,
    ["if you don't cast (it|that card) [this way] , <clauses>"] = function(_, all)
      local otherwise = steps.effect(all)
      return otherwise
        and {
          steps.amending(function(last)
            return word.is_a(last, "may")
                and word.is_a(last[1], "cast_free")
                and steps.depending(last, false, otherwise)
              or nil
          end),
        }
    end,
    ["if (that spell|a spell cast this way|that card) would be put into (your|a) graveyard [this turn] , exile it instead"] = {
      steps.amending(exiling_afterwards),
    },
    ["<things> gain(s) flashback until end of turn . the flashback cost is equal to (its|that card 's) mana cost"] = function(
      said,
      cards
    )
      local is_own = is_own_card(said, cards)
        or word.is_a(cards, "cards_in") and cards[1] == "graveyard" and not cards[3]
      return is_own and { allow_play(cards, { way = "flashback", afterwards = "exile" }) } or nil
    end,
  },

  later_keyword = {
    foretell = "foretell",
    madness = "madness",
    mayhem = "mayhem",
    miracle = "miracle",
    ninjutsu = "ninjutsu",
    plot = "plot",
    sneak = "sneak",
  },

  keyword_item = {
    ["<later_keyword> <mana_cost>"] = function(said, name, cost)
      local is_sound = not cost:find("X")
        or said.has_x and (name == "foretell" or name == "madness" or name == "miracle")
      return is_sound and { declared.call("keyword", name, cost) } or nil
    end,
    ["suspend <figure> — <mana_cost>"] = function(said, count, cost)
      local is_instant = said.card.type:find("Instant") or said.card.text:find("^Flash\n")
      local terms = { cost = cost, during = not is_instant and "sorcery" or nil }
      return count ~= X and not cost:find("X") and { declared.call("keyword", "suspend", count, terms) }
        or nil
    end,
    ["hideaway <figure>"] = function(_, count)
      return count ~= X and { declared.call("keyword", "hideaway", count) } or nil
    end,
  },

  spell_line = {
    ["rebound"] = function()
      local again = { set_aside(itself), later({ on = "upkeep", player = you }, cast_free(those)) }
      local step = steps.amending(function(last)
        return { last, given(both(is_in(itself, "stack"), was_cast(itself, "hand")), again) }
      end)
      return { { steps = { step } } }
    end,
  },
}
