-- Players: "you", "target opponent", "its controller", "each player".

local Said = require "scripts.reader.said"
local phrase = require "scripts.reader.phrase"

---@param said Said
---@param player Things?
---@return Things?
local function named(said, player)
  said.player = player
  return player
end

---Several players, whom "they" and "that player" then take one at a time.
---@param players Things
---@return fun(said: Said): Things
local function one_at_a_time(players)
  return function(said)
    said.each, said.player = players, current
    return players
  end
end

---@param what "player"|"opponent"
---@return fun(said: Said, how: TargetHow?): Things?
local function aimed_at(what)
  return function(said, how)
    return named(said, Said.target(said, what, how))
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

  players = {
    ["you"] = you,
    ["<one_player>"] = phrase.same,
    ["each opponent | each other player | each of your opponents"] = one_at_a_time(each_opponent),
    ["each player"] = one_at_a_time(each_player),
    ["<how_many_targets> target player(s) [each]"] = aimed_at("player"),
    ["<how_many_targets> target opponent(s) [each]"] = aimed_at("opponent"),
    ["you and <one_player> each"] = function(_, other)
      return { you, other }
    end,
  },

  whose = {
    ["your"] = you,
    ["their"] = that_one,
    ["your opponents 's"] = each_opponent,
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
