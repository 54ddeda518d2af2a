-- What players have besides life and cards: counters, emblems, the crown, Curses, turns, and winning.

local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local Said = require "scripts.reader.said"
local word = require "scripts.words.word"

---CR 903.7.
local OF_AN_EMBLEM = { static = true, triggered = true, replacement = true }

---@param said Said
---@return Things?
local function doer(said)
  return said.doer ~= you and said.doer or nil
end

---@param make fun(whom: Things?): Effect
---@return fun(said: Said): Effect
local function done(make)
  return function(said)
    return make(doer(said))
  end
end

---@param said Said
---@param kind string
---@param count Number?
---@param scale function?
---@return Effect?
local function getting(said, kind, count, scale)
  count = phrase.scaled(count, scale)
  return count and gain_counters(kind, count, doer(said))
end

---@param said Said
---@param ... string?
---@return Effect?
local function with_emblem(said, ...)
  local rules = table.concat(phrase.listed(said, ...), "\n")
  local read = not rules:find("~") and said.reads(rules)
  local works = read
    and not read.effect
    and #read.keywords == 0
    and not list.any(read.parts, function(part)
      return not OF_AN_EMBLEM[part.declares]
    end)
  return works and emblem(rules, doer(said)) or nil
end

---@param among Things
---@return fun(said: Said, how: string?): Effect
local function choosing(among)
  return function(said, how)
    local is_shared = said.card.text:find("[Yy]ou and that player")
      or said.card.text:find("That player returns")
    said.player = chosen_player
    return choose_player(among, how or is_shared and "gift" or nil)
  end
end

---Each ability, and the same again from the command zone.
---@param items Item[]
---@return Item[]?
local function from_both_zones(items)
  local again = list.map(items, function(item)
    return item.declares and word.with(item, { body = word.with(item.body, { from = "command" }) }) or nil
  end)
  return #again == #items and list.join(items, again) or nil
end

---@param said Said
---@param player Things
---@return Things
local function as_that_player(said, player)
  said.player = that_player
  return player
end

---@type Topic
return {
  energy = function(written)
    local rest, count = written:gsub("{E}", "")
    return rest == "" and count or nil
  end,

  player_counter = { experience = "experience", rad = "rad" },

  -- A player whom a card or the rules single out.
  marked_player = {
    ["enchanted (player|opponent)"] = enchanted_player,
    ["the [last] chosen (player|opponent)"] = chosen_player,
    ["the monarch"] = monarch,
  },

  one_player = {
    ["<marked_player>"] = function(said, player)
      said.player = player
      return player
    end,
  },

  actor = { ["<marked_player>"] = as_that_player },

  whose_step = { ["<marked_player> 's"] = as_that_player },

  object = { ["this emblem"] = itself },

  randomly = { ["at random"] = "random" },

  deed = {
    ["get(s) <energy> [<scale>]"] = function(said, count, scale)
      return getting(said, "energy", count, scale)
    end,
    ["get(s) (an amount of | <several>) {e} [<scale>]"] = function(said, count, scale)
      return getting(said, "energy", count, scale)
    end,
    ["get(s) (a number of | <count>) <player_counter> counter(s) [<scale>]"] = function(
      said,
      count,
      kind,
      scale
    )
      return getting(said, kind, count, scale)
    end,
    ["pay (<energy> | <spelled> {e})"] = function(said, ...)
      return said.doer == you and spend("energy", phrase.same(said, ...)) or nil
    end,
    ["get(s) an emblem with <quotation> [[.] and <quotation>]"] = with_emblem,
    ["become(s) the monarch"] = done(crown),
    ["take(s) an extra turn after this one"] = done(extra_turn),
    ["take(s) two extra turns after this one"] = function(said)
      return { extra_turn(doer(said)), extra_turn(doer(said)) }
    end,
    ["skip(s) <own> next turn"] = done(skip_turn),
    ["lose(s) the game"] = done(lose_game),
    ["win the game"] = function(said)
      return said.doer == you and win_game() or nil
    end,
    ["gain(s) <player_keyword> [<duration>]"] = function(said, name, lasts)
      lasts = lasts or said.lasts
      return phrase.is_timed(lasts) and guard({ gain = name }, lasts, doer(said)) or nil
    end,
  },

  order = {
    ["choose an opponent [<randomly>]"] = choosing(each_opponent),
    ["choose a player [<randomly>]"] = choosing(each_player),
    ["exile <definite> until an opponent becomes the monarch"] = function(_, what)
      local back = move(those, "battlefield", { to_owner = true })
      return { exile(what), meanwhile({ on = "monarch", player = "opponent", effect = back }, "forever") }
    end,
  },

  event_clause = {
    ["<whose> life total becomes (<figure> | <quantity>)"] = function(said, whose, ...)
      return set_life(phrase.same(said, ...), whose ~= you and whose or nil)
    end,
    ["your life total can't change"] = function(said)
      return phrase.is_timed(said.lasts) and guard({ gain = "keeps-life" }, said.lasts) or nil
    end,
  },

  player_keyword = {
    ["hexproof"] = "hexproof",
    ["shroud"] = "shroud",
    ["protection from everything"] = "protection from everything",
  },

  cost_part = {
    ["pay (<energy> | <spelled> {e})"] = function(said, ...)
      return { costs = { { spend = "energy", count = phrase.same(said, ...) } } }
    end,
  },

  counted = {
    ["<player_counter> counter(s) you have"] = phrase.as(counters_of),
    ["<player_counter> counter(s) among players"] = function(_, kind)
      return counters_of(kind, each_player)
    end,
  },

  plain_quantity = {
    ["the amount of {e} you have"] = counters_of "energy",
    ["(your|their) starting life total"] = starting_life,
    ["the highest life total among [all] players"] = greatest("life", each_player),
    ["the lowest life total among [all] players"] = least("life", each_player),
  },

  one_condition = {
    ["you're the monarch"] = is_among(you, monarch),
    ["you're not the monarch"] = no(is_among(you, monarch)),
    ["an opponent is the monarch"] = is_among(monarch, each_opponent),
    ["there is no monarch"] = at_least(0, number_of(monarch)),
    ["you have the city 's blessing"] = is_blessed,
    ["an opponent has <bound> poison counters"] = function(_, bound)
      return for_any(each_opponent, bound(counters_of("poison", current)))
    end,
    ["~ is in the command zone"] = function(said)
      said.zone = "command"
      return is_in(itself, "command")
    end,
  },

  event = {
    ["<actor> become(s) the monarch"] = function(_, player)
      return { { on = "monarch", player = player } }
    end,
    ["(a player|an opponent) loses the game"] = function(said)
      return { { on = "loses", player = said.first == "a" and "any" or "opponent" } }
    end,
  },

  lasting_change = {
    ["you have <player_keyword>"] = function(_, name)
      return { { player_gains = name } }
    end,
    ["you can't lose the game and your opponents can't win the game"] = { { player_gains = "cant-lose" } },
    ["your life total can't change"] = { { player_gains = "keeps-life" } },
  },

  replacement = {
    ["skip your draw step ."] = {
      declared.ability("replacement", "draws for turn", { of = "draws for turn", instead = {} }),
    },
    ["if you would draw a card while your library has no cards in it , you win the game instead ."] = {
      declared.ability("replacement", "empty library", { of = "empty library", instead = win_game() }),
    },
  },

  eminence = { ["~ is in the command zone or on the battlefield"] = true },

  spell_line = {
    ["ascend"] = { { steps = { ascend() } } },
  },

  permanent_line = {
    ["ascend"] = { declared.call("keyword", "ascend") },
    ["enchant (player|opponent)"] = function(said)
      local what = said.card.text:find("Enchant opponent") and "opponent" or "player"
      return { { steps = { enchant(Said.target(said, what)) } } }
    end,
    ["as long as <eminence> , (<static> | <replacement>)"] = function(said, _, ...)
      return from_both_zones(phrase.same(said, ...))
    end,
    ["<occasion> , if <eminence> , <effect>"] = function(said, events, _, all)
      local effect = finished(said, all)
      return effect
        and from_both_zones(list.map(events, function(event)
          return declared.ability("triggered", event.on, word.with(event, { effect = effect }))
        end))
    end,
  },
}
