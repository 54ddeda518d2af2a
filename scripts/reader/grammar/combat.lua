-- Combat: who may attack and block, who must, and the events of a fight.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local filters = require "scripts.reader.filters"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local CREATURE = { type = "creature" }
local LANDWALKS = phrase.set "plainswalk islandwalk swampwalk mountainwalk forestwalk desertwalk"
---Where the player is among the arguments of what an attacker may be said to do too.
local DOER = { create = 3, draw = 2, gain_life = 2 }

---@param ... string
---@return Change
local function gaining(...)
  return { gain = { ... } }
end

---@param kind Kind
---@return Filter?
local function several(kind)
  local is_plural = kind.many or kind.may_be_many
  return is_plural and not kind.form and filters.both(kind.filter, CREATURE) or nil
end

---The filter for what a static ability is about.
---@param things Things
---@return Filter?
local function filter_of(things)
  return things == itself and { this = true }
    or things == host and { attached = true }
    or word.is_a(things, "each") and things[1]
    or nil
end

---@param blockers Things
---@param attackers Filter?
---@return StaticBody[]?
local function barring(blockers, attackers)
  return attackers
      and filter_of(blockers)
      and { { affects = not attackers.this and attackers or nil, unblockable_by = blockers } }
    or nil
end

---@param filter Filter
---@return boolean?
local function is_a_land_type(filter)
  return filter.subtype and LANDWALKS[filter.subtype:lower() .. "walk"]
end

---@param cost string
---@param counted Number?
---@return Number?
local function tax_of(cost, counted)
  return cost == "{X}" and counted or not counted and tonumber(cost:match("^{(%d+)}$")) or nil
end

---@param whom table Who is attacked.
---@return Filter?
local function attacking_filter(whom)
  return whom.player
      and (whom.planeswalkers_too and { defender = whom.player } or {
        defender = whom.player,
        besieging = false,
      })
    or nil
end

---@param said Said
---@param who { player: Things?, when: Condition? }
---@param whom { player: Things|string|nil, is_named: boolean?, planeswalkers_too: boolean? }
---@return Event[]
local function attacking(said, who, whom)
  local when = who.when
  if not whom.planeswalkers_too then
    when = when and both(when, attacks_a_player) or attacks_a_player
  end
  said.event = "attacks"
  said.player = not who.player and whom.is_named and that_player or not whom.is_named and who.player or nil
  return {
    { on = "attacks", subject = "any", frequency = "each player", player = whom.player, when = when },
  }
end

---The card meets another creature in a block. "It" is then the card, and "that creature" the other.
---@param said Said
---@param foe Things
---@param kind Kind
---@param event table
---@return Event[]
local function meeting(said, foe, kind, event)
  Said.mention(said, foe, kind.noun)
  Said.mention(said, itself, "")
  return { word.with(event, { on = "blocks" }) }
end

---@type Topic
return {
  landwalk = function(written)
    return LANDWALKS[written:lower()] and written:lower()
  end,

  plain_keyword_ability = {
    ["<landwalk>"] = phrase.same,
    ["nonbasic landwalk"] = "nonbasic landwalk",
    ["melee"] = "melee",
  },

  you_and_yours = {
    ["you"] = { player = "you" },
    ["you (or|and/or) (planeswalkers|a planeswalker|one or more planeswalkers) you control"] = {
      player = "you",
      planeswalkers_too = true,
    },
  },

  -- Who is attacked.
  attacked = {
    ["<you_and_yours>"] = phrase.same,
    ["a player"] = { is_named = true },
    ["an opponent | one of your opponents | your opponents"] = { player = "opponent", is_named = true },
    ["(one of your opponents|your opponents) (or|and/or) (a planeswalker|planeswalkers) (they control|an opponent controls)"] = {
      player = "opponent",
      is_named = true,
      planeswalkers_too = true,
    },
    ["<marked_player>"] = function(_, player)
      return { player = player, is_named = true }
    end,
  },

  assailant = {
    ["you"] = { when = turn_of(you) },
    ["a player"] = { player = active_player },
    ["an opponent | another player"] = { player = active_player, when = no(turn_of(you)) },
  },

  token_arrival = {
    ["tapped and attacking that (player|opponent) or a planeswalker they control"] = function(said)
      return said.player and { tapped = true, attacking = said.player }
    end,
  },

  looped = {
    ["other opponent | opponent other than (that|defending) player"] = function(said)
      local is_attacking = said.event == "attacks"
      said.player, said.is_in_a_loop = current, true
      return is_attacking and apart_from(each_opponent, that_player) or nil
    end,
  },

  one_player = {
    ["(that|the) attacking player"] = function(said)
      said.player = active_player
      return said.event == "attacks" and active_player or nil
    end,
  },

  term = {
    ["goaded <term>"] = function(_, rest)
      return list.join({ { class = "adjective", filter = { goaded = true } } }, rest)
    end,
    ["(unblocked|blocked) <term>"] = function(said, rest)
      return list.join({ { class = "adjective", filter = { blocked = said.first == "blocked" } } }, rest)
    end,
  },

  detail = {
    ["[that ('s|are)] attacking <attacked>"] = function(_, whom)
      return attacking_filter(whom)
    end,
    ["[that ('s|are)] attacking that player"] = function(said)
      return said.player and { defender = said.player }
    end,
    ["with <keyword> or <keyword>"] = function(_, first, second)
      return { keyword = { first, second } }
    end,
    ["without <keyword> or <keyword>"] = function(_, first, second)
      return { without = { first, second } }
    end,
  },

  state = {
    ["goaded"] = { goaded = true },
    ["attacking <attacked>"] = function(_, whom)
      return attacking_filter(whom)
    end,
  },

  counted = {
    ["creature(s) blocking <object>"] = function(_, attacker)
      return number_of(blockers_of(attacker))
    end,
    ["opponent(s) you attacked [with a creature] this combat"] = opponents_attacked,
  },

  one_condition = {
    ["<one_kind> is attacking [<attacked>]"] = function(_, kind, whom)
      local filter =
        filters.both(kind.filter, word.with(whom and attacking_filter(whom), { attacking = true }))
      return filter and at_least(number_of(each(filter)), 1)
    end,
    ["you're the defending player"] = function(said)
      return said.event == "attacks" and is_among(that_player, you) or nil
    end,
    ["it 's attacking the player with the most life or tied for most life"] = function(said)
      return said.event == "attacks" and at_least(life_of(that_player), greatest("life", each_player)) or nil
    end,
    ["it 's the first combat phase of (the|your) turn"] = at_least(1, this_turn("combats", active_player)),
    ["<object> ('s|is) attacking alone"] = function(_, object)
      return both(fits(object, { attacking = true }), at_least(1, number_of(each { attacking = true })))
    end,
  },

  -- What some creatures are, as seen from the attacker that they would block.
  would_be_blockers = {
    ["<kind>"] = function(_, kind)
      return several(kind)
    end,
  },

  change = {
    ["can't attack <you_and_yours>"] = { cant_attack = you },
    ["(is|are) goaded"] = { goaded = true },
    ["can't be blocked by <would_be_blockers>"] = function(_, filter)
      return { unblockable_by = each(filter) }
    end,
    ["can't be blocked except by <would_be_blockers>"] = function(_, filter)
      return { unblockable_by = each { type = "creature", none_of = { filter } } }
    end,
    ["can't be blocked by more than one creature"] = gaining("one-blocker"),
    ["can't be blocked except by two or more creatures"] = gaining("menace"),
    ["must be blocked [each combat] if able"] = gaining("must-be-blocked"),
    ["can't be sacrificed"] = gaining("cant-be-sacrificed"),
    ["can't attack its owner"] = gaining("cant-attack-owner"),
    ["block(s) each combat if able"] = gaining("must-block"),
    ["attack(s) or block(s) each combat if able"] = gaining("must-attack", "must-block"),
  },

  lasting_change = {
    ["<things> can't block (<object> | <would_be_blockers>)"] = function(_, blockers, attacker, attackers)
      return barring(blockers, attackers or filter_of(attacker))
    end,
    ["<things> can block only <would_be_blockers>"] = function(_, blockers, filter)
      return barring(blockers, { type = "creature", none_of = { filter } })
    end,
    ["(you|enchanted creature 's controller) may have (~|it) assign its combat damage as though it weren't blocked"] = function(
      said
    )
      local is_an_aura = said.first == "enchanted"
      return { { affects = is_an_aura and { attached = true } or nil, gain = { "unstoppable" } } }
    end,
    ["all creatures able to block <object> do so"] = function(_, attacker)
      return filter_of(attacker)
        and { { affects = attacker ~= itself and filter_of(attacker) or nil, gain = { "lure" } } }
    end,
    ["creatures can't attack <you_and_yours> unless their controller pays <attack_tax>"] = function(
      _,
      whom,
      tax
    )
      return { { attack_tax = tax, planeswalkers_too = whom.planeswalkers_too } }
    end,
    ["~ can't attack a player it has already attacked this turn"] = {
      { cant_attack = players_attacked_by(itself) },
    },
    ["~ can't attack unless defending player controls <one_kind>"] = function(_, kind)
      local filter = kind.filter
      local theirs = not is_a_land_type(filter) and filters.both(filter, { controller = current })
      return theirs and { { cant_attack = those_where(each_opponent, at_least(0, number_of(each(theirs)))) } }
        or nil
    end,
  },

  permanent_line = {
    ["~ can't attack unless defending player controls <one_kind> ."] = function(_, kind)
      local land = word.with(kind.filter, { type = "land" })
      local asking = { on = "begin combat", at_once = true, effect = ask_for_land(land, true) }
      local barred = { cant_attack = apart_from(each_opponent, players_with_land(land)) }
      return is_a_land_type(land)
        and { declared.ability("triggered", "land", asking), declared.ability("static", "static", barred) }
    end,
  },

  this_turns_duty = { ["must be blocked"] = "must-be-blocked", ["attack(s)"] = "must-attack" },

  attack_tax = {
    ["<mana_cost> for each (creature they control that 's attacking you|of those creatures) [, where x is <quantity>]"] = function(
      _,
      cost,
      counted
    )
      return tax_of(cost, counted)
    end,
  },

  event_clause = {
    ["<things> attack(s) this combat if able"] = function(_, what)
      return change(gaining("must-attack"), what, "end of combat")
    end,
    ["<things> attack(s) <one_player> <duration> if able"] = function(_, what, player, lasts)
      return change({ must_attack = player }, what, lasts)
    end,
    ["<things> must be blocked this turn if able"] = phrase.as(gains, "must-be-blocked"),
    ["<things> <changes> <duration> and <this_turns_duty> this turn if able"] = function(
      _,
      what,
      changes,
      lasts,
      duty
    )
      local all = word.with(changes, { gain = list.join(changes.gain or {}, { duty }) })
      local is_plain = lasts == "end of turn" and not (changes.goaded or changes.unblockable_by)
      return is_plain and not word.named(what, "cards_in") and change(all, what) or nil
    end,
    ["<things> block(s) this turn if able"] = phrase.as(gains, "must-block"),
    ["all creatures able to block <definite> this turn do so"] = phrase.as(gains, "lure"),
    ["creatures can't attack <you_and_yours> unless their controller pays <attack_tax>"] = function(
      said,
      whom,
      tax
    )
      return phrase.is_timed(said.lasts)
          and type(tax) == "number"
          and guard({ attack_tax = tax, planeswalkers_too = whom.planeswalkers_too }, said.lasts)
        or nil
    end,
    ["after this [combat] phase , there is an additional combat phase | there is an additional combat phase after this phase"] = function(
      said
    )
      return (said.event == "attacks" or said.event == "hits") and extra_combat() or nil
    end,
    ["after this [main] phase , there is an additional combat phase followed by an additional main phase"] = function(
      said
    )
      return (said.card.type:find("Sorcery") or said.card.text:find("only as a sorcery")) and extra_combat()
        or nil
    end,
    ["each opponent attacking that player does the same"] = steps.amending(function(last)
      local place = DOER[last.word.name]
      return place
          and not last[place]
          and { last, given(no(turn_of(you)), steps.with_argument(last, place, active_player)) }
        or nil
    end),
  },

  order = { ["remove <things> from combat"] = phrase.as(remove_from_combat) },

  happens = {
    ["attack(s) <marked_player>"] = function(_, player)
      return { { on = "attacks", player = player, when = attacks_a_player } }
    end,
    ["attack(s) one of your opponents (or|and/or) a planeswalker (they control|an opponent controls)"] = {
      { on = "attacks", player = "opponent" },
    },
    ["deal(s) combat damage to <marked_player>"] = function(_, player)
      return { { on = "hits", player = player } }
    end,
    ["deal(s) combat damage to one of your opponents"] = { { on = "hits", player = "opponent" } },
  },

  event = {
    ["<assailant> attack(s) <attacked> [with one or more creatures]"] = attacking,
    ["<marked_player> is attacked"] = function(said, player)
      return attacking(said, {}, { player = player, is_named = true })
    end,
    ["<about> attacks and isn't blocked"] = function(said, about)
      -- The step is the attacker's controller's, and has no object, so only the card itself can be meant.
      said.event, said.player = "attacks", defender
      return not about.subject
          and { { on = "declare blockers", player = "you", when = fits(itself, { blocked = false }) } }
        or nil
    end,
    ["<about> and at least <spelled> other creature(s) attack"] = function(said, about, count)
      said.event = "attacks"
      local when = at_least(number_of(each { attacking = true }), plus(count, 1))
      return not about.frequency and { word.with(about, { on = "attacks", when = when }) } or nil
    end,
    ["~ blocks <one_kind>"] = function(said, kind)
      return meeting(said, the_other, kind, { when = fits(the_other, kind.filter) })
    end,
    ["~ becomes blocked by <one_kind>"] = function(said, kind)
      return meeting(said, that_object, kind, { subject = kind.filter, when = is_among(the_other, itself) })
    end,
    ["~ blocks or becomes blocked by <one_kind>"] = function(said, kind)
      local foe = apart_from({ that_object, the_other }, itself)
      local when = both(is_among({ that_object, the_other }, itself), fits(foe, kind.filter))
      return meeting(said, foe, kind, { subject = "any", when = when })
    end,
  },
}
