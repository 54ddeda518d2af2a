-- Players: "you", "target opponent", "its controller", "each player".

local Said = require "scripts.reader.said"
local phrase = require "scripts.reader.phrase"

local THEIR_HAND = number_of(cards_in("hand", nil, current))

---@param said Said
---@param player Things?
---@return Things?
local function named(said, player)
  said.player = player
  return player
end

---Several players, whom "they" and "that player" then take one at a time.
---@param said Said
---@param players Things
---@return Things
local function one_at_a_time(said, players)
  said.each, said.player = players, current
  return players
end

---@param tally string
---@return fun(said: Said, bound: Bound?): Condition
local function so_far(tally)
  return function(_, bound)
    return bound and bound(this_turn(tally, current)) or at_least(this_turn(tally, current), 1)
  end
end

---@param what "player"|"opponent"
---@return fun(said: Said, how: TargetHow?): Things?
local function aimed_at(what)
  return function(said, how)
    local is_one = not how or (how.count or how.up_to) == 1
    return (is_one and named or one_at_a_time)(said, Said.target(said, what, how))
  end
end

---@param said Said
---@return Things?
local function that_one(said)
  return said.player
end

---"Its controller" is not how a card speaks of its own, unless it has spoken of nothing else.
---@param of fun(things: Things): Things
---@return fun(said: Said, object: Things?): Things?
local function player_of(of)
  return function(said, object)
    object = object or Said.another(said) or said.mention and itself
    return object and named(said, of(object))
  end
end

---@type Topic
return {
  one_player = {
    ["target player"] = aimed_at("player"),
    ["target opponent"] = aimed_at("opponent"),
    ["that player | that opponent | the player | they"] = that_one,
    ["[the] defending player"] = function(said)
      local is_attacking = said.event == "attacks" or said.event == "blocked"
      return is_attacking and named(said, defender) or nil
    end,
    ["(its | <object> 's | <targets> 's) controller"] = function(said, ...)
      return player_of(controller_of)(said, phrase.same(said, ...))
    end,
    ["(its | <object> 's | <targets> 's) owner"] = function(said, ...)
      return player_of(owner_of)(said, phrase.same(said, ...))
    end,
    ["the owner of <targets>"] = player_of(owner_of),
  },

  -- What is so of a player, who is `current`.
  player_fact = {
    ["who control(s) <holdings>"] = function(_, test)
      return test(current)
    end,
    ["(who (has|have) | with) <bound> card(s) in hand"] = function(_, bound)
      return bound(THEIR_HAND)
    end,
    ["(who (has|have) | with) more cards in hand than you"] = no(
      at_least(number_of(cards_in "hand"), THEIR_HAND)
    ),
    ["(who (has|have) | with) more life than you"] = no(at_least(life_of(you), life_of(current))),
    ["(who (has|have) | with) less life than you"] = no(at_least(life_of(current), life_of(you))),
    ["who (doesn't|don't) control <holdings>"] = function(_, test)
      return test(current) and no(test(current))
    end,
    ["who lost [<bound>] life this turn"] = so_far "life_lost",
    ["who gained [<bound>] life this turn"] = so_far "life_gained",
    ["whose life total is less than half their starting life total"] = no(
      at_least(times(2, life_of(current)), starting_life)
    ),
  },

  side = {
    ["opponent(s) [you have] | of your opponents | your opponents | other player(s)"] = each_opponent,
    ["player(s) [in the game]"] = each_player,
  },

  all_players = {
    ["<side> [<player_fact>]"] = function(said, players, fact)
      -- After a player has been named, "other" may be set against that one.
      local is_unclear = said.first == "other" and said.player
      return not is_unclear and (fact and those_where(players, fact) or players) or nil
    end,
  },

  players = {
    ["you"] = you,
    ["<one_player>"] = phrase.same,
    ["each <all_players>"] = one_at_a_time,
    ["each other opponent"] = function(said)
      local before = said.player
      return before and one_at_a_time(said, those_where(each_opponent, no(is_among(current, before))))
    end,
    ["each player other than <one_player>"] = function(said, other)
      return one_at_a_time(said, those_where(each_player, no(is_among(current, other))))
    end,
    ["<how_many_targets> target player(s) [each]"] = aimed_at("player"),
    ["<how_many_targets> target opponent(s) [each]"] = aimed_at("opponent"),
    ["you and <one_player> each"] = function(_, other)
      return { you, other }
    end,
  },

  whose = {
    ["your"] = you,
    ["their"] = that_one,
    ["(your|all) opponents 's"] = each_opponent,
    ["<players> 's"] = phrase.same,
  },

  -- The doer's own: "your", or "their".
  own = {
    ["your"] = function(said)
      return said.doer == you or nil
    end,
    ["their"] = function(said)
      return said.doer ~= you or nil
    end,
  },
}
