-- Keyword actions (CR 701), and what waits for them.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local OWN_CREATURES = { type = "creature", controller = "you" }
local ARMIES = each { subtype = "Army", controller = "you" }
local ROLES = phrase.set "Cursed Monster Royal Sorcerer Virtuous Wicked"

---@param action string
---@param when? Condition
---@return table[]
local function doing(action, when)
  local is_it = event_has("cause", action)
  return { { on = "does", when = when and both(is_it, when) or is_it } }
end

---@type Topic
return {
  role = function(written)
    return ROLES[written] and written .. " Role"
  end,

  order = {
    ["proliferate"] = proliferate(),
    ["proliferate <how_often>"] = function(_, count)
      return so_often(count, proliferate())
    end,
    ["proliferate again"] = proliferate(),
    ["populate [<how_often>]"] = function(said, count)
      local effect = create(some(1, each(word.with(OWN_CREATURES, { token = true }))))
      Said.result(said, "creature token", count ~= nil)
      return count and so_often(count, effect) or effect
    end,
    ["amass <subtype> <figure>"] = function(said, kind, count)
      local army =
        { name = kind .. " Army", type = ("Creature - %s Army"):format(kind), pt = "0/0", colors = "black" }
      Said.result(said, "creature army")
      return {
        given(at_least(0, number_of(ARMIES)), create(army)),
        add_counter("+1/+1", count, some(1, ARMIES)),
        given(no(fits(those, { subtype = kind })), change({ subtypes = kind }, those, "forever")),
      }
    end,
    ["support <figure>"] = function(said, count)
      local others = { type = "creature", other = said.card.type:find("Creature") and true }
      return add_counter("+1/+1", 1, Said.target(said, others, { up_to = count }))
    end,
    ["bolster <figure>"] = function(_, count)
      local frailest = each(word.with(OWN_CREATURES, { toughness = least("toughness", each(OWN_CREATURES)) }))
      return add_counter("+1/+1", count, some(1, frailest))
    end,
    ["adapt <figure>"] = function(_, count)
      return given(no(fits(itself, { counter = "+1/+1" })), add_counter("+1/+1", count, itself))
    end,
    ["monstrosity <figure>"] = function(_, count)
      local growth = { add_counter("+1/+1", count, itself), note("monstrous", count == X and X or nil) }
      return given(no(has_noted "monstrous"), growth)
    end,
    ["blight <figure>"] = function(_, count)
      return blight(count)
    end,
    ["detain <definite>"] = function(_, what)
      return change({ gain = { "cant-attack", "cant-block", "cant-activate" } }, what, "next turn")
    end,
    ["suspect <definite>"] = function(_, what)
      return suspect(what)
    end,
    ["venture into the dungeon"] = function(said)
      return said.doer == you and venture() or nil
    end,
    ["the ring tempts you"] = function(said)
      return said.doer == you and ring_tempts() or nil
    end,
    ["learn"] = may(if_done(discard(1), draw(1))),
    ["earthbend <figure>"] = function(said, count)
      local land = Said.mention(said, Said.target(said, { type = "land", controller = "you" }), "land")
      local back = given(
        either(is_in(land, "graveyard"), is_in(land, "exile")),
        move(land, "battlefield", { tapped = true })
      )
      return {
        change({ types = "creature", base_power = 0, base_toughness = 0, gain = "haste" }, land, "forever"),
        add_counter("+1/+1", count, land),
        later({ on = "leaves", object = land }, back),
      }
    end,
    ["have <definite> connive"] = phrase.as(connive),
    ["have <definite> explore"] = phrase.as(explore),
    ["create (a|an) <role> role token attached to <definite>"] = function(said, role, bearer)
      local earlier = attached_to(current, { subtype = "Role", controller = "you" })
      local made = { move(earlier, "graveyard"), create(role), attach(current, those) }
      -- With nothing to enchant, no token is created (CR 303.4i).
      return said.doer == you and for_each(bearer, given(is_in(current, "battlefield"), made))
    end,
  },

  event_clause = {
    ["<definite> explore(s)"] = phrase.as(explore),
    ["<definite> connive(s) [<figure>]"] = phrase.as(connive),
    ["<object> endures <figure>"] = function(_, what, count)
      local spirit = { name = "Spirit", type = "Creature - Spirit", pt = { count, count }, colors = "white" }
      return one_of { add_counter("+1/+1", count, what), create(spirit) }
    end,
  },

  happens = {
    ["explores"] = doing("explores"),
    ["explores a land card"] = doing("explores", at_least(that_much, 1)),
    ["explores a nonland card"] = doing("explores", at_least(0, that_much)),
    ["connives"] = doing("connives"),
    ["exploits a creature"] = doing("exploits"),
    ["becomes monstrous"] = function(said)
      said.x = that_much
      return doing("monstrous")
    end,
    ["becomes level <figure>"] = function(_, level)
      return doing("level", both(at_least(that_much, level), at_least(level, that_much)))
    end,
  },

  action = {
    ["scry"] = "scry",
    ["surveil"] = "surveil",
    ["proliferate"] = "proliferate",
    ["roll (a die|one or more dice)"] = "roll",
  },

  event = {
    ["you <action> [or <action>]"] = function(_, first, second)
      return { { on = "does", subject = "any", player = "you", when = event_has("cause", first, second) } }
    end,
    ["the ring tempts you"] = {
      { on = "does", subject = "any", player = "you", when = event_has("cause", "tempts") },
    },
    ["you complete a dungeon"] = {
      { on = "does", subject = "any", player = "you", when = event_has("cause", "completes a dungeon") },
    },
    -- The game sees a bot search. Of a person's search the table tells it, with `triggers`.
    ["an opponent searches their library"] = {
      { on = "does", subject = "any", player = "opponent", when = event_has("cause", "search") },
    },
    ["you win a coin flip"] = {
      {
        on = "does",
        subject = "any",
        player = "you",
        when = both(event_has("cause", "flip"), at_least(that_much, 2)),
      },
    },
  },

  keyword_item = {
    ["ingest"] = { declared.call("keyword", "ingest") },
    ["saddle <figure>"] = function(_, power)
      return { declared.call("keyword", "saddle", power) }
    end,
  },

  one_condition = {
    ["saddled"] = is_marked "saddled",
    ["(~|it) (is|'s) monstrous"] = function(said)
      return Said.mention(said, itself, "") and has_noted "monstrous"
    end,
    ["(~|it) (is|'s) renowned"] = function(said)
      return Said.mention(said, itself, "") and has_noted "renowned"
    end,
    ["(you've|you have) completed a dungeon"] = has_completed_dungeon,
    ["you have a full party"] = at_least(party_size, 4),
  },

  counted = { ["creature(s) in your party"] = party_size },

  permanent_line = {
    ["you may exert <entering> as (it|he|she) attacks . when you do , <effect>"] = function(said, _, all)
      said.event = "attacks"
      local effect = finished(said, steps.of(may(if_done(freeze(itself), steps.effect(all)))))
      return steps.effect(all)
        and effect
        and { declared.ability("triggered", "exert", { on = "attacks", effect = effect }) }
    end,
  },
}
