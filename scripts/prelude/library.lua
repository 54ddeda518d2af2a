-- Words that look into a library. The game holds only the bots' libraries, so a person is told what to do.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local auras = require "scripts.words.auras"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local list = require "scripts.list"
local picks = require "scripts.judgement.picks"
local say = require "scripts.say"
local scrying = require "scripts.judgement.scrying"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

---Defines a word whose third argument is who does it, if not its controller.
---@param name string
---@param definition table Its `run` and `weigh` are given a bot after the scope.
---@return function
local function private(name, definition)
  local run, weigh, says = definition.run, definition.weigh, definition.says
  definition.says = function(first, second, whom)
    return describe.whom(whom) .. " " .. says(first, second)
  end
  definition.run = function(scope, first, second, whom)
    scope.those = {}
    for _, player in ipairs(Scope.players(scope, whom)) do
      if player.bot then
        run(scope, player, first, second)
      else
        local deed = says(Scope.worked_out(scope, first), Scope.worked_out(scope, second))
        scope.game:instruct(
          ("%s %s%s."):format(player.name, deed, scope.is_optional and ", if they wish" or "")
        )
      end
    end
  end
  definition.weigh = function(scope, first, second, whom)
    scope.those = {}
    for _, player in ipairs(Scope.players(scope, whom)) do
      if player == scope.ledger.bot then
        weigh(scope, player, first, second)
      else
        Ledger.credit(scope, -0.4)
      end
    end
  end
  definition.is_private = true
  return define.effect(name)(definition)
end

---@class Taking
---@field count? Number The most that it takes; one unless given.
---@field to? "hand"|"battlefield"|"graveyard"|"exile"|"top" Where they go; the hand unless given.
---@field tapped? boolean They enter tapped.
---@field others? "hand" All but the first go there instead.
---@field alike? boolean They must share a subtype.
---@field unlike? boolean They must have different names.
---@field reveal? boolean The table is told what is taken.
---@field reveal_all? boolean For `look_at` and `dig`: the table is told all that is seen.
---@field filter? Filter For `dig`: what it may take.
---@field rest? "bottom"|"graveyard"|"hand"|"exile"|"top" For `dig`: where the others go; the bottom unless given.

---@param how Taking
---@return Purpose
local function purpose_of(how)
  return how.to == "battlefield" and "battlefield" or "hand"
end

---Names cards to the table.
---@param scope Scope
---@param bot Player
---@param cards Object[]
local function show(scope, bot, cards)
  Scope.run(word.with(scope, { you = bot, those = cards, is_for_bots = false }), reveal(those))
end

---@param scope Scope
---@param bot Player
---@param cards Object[]
---@param how Taking
local function take(scope, bot, cards, how)
  local game, first = scope.game, how.others and list.first(cards, 1) or cards
  show(scope, bot, how.reveal and cards or {})
  auras.move(
    game,
    first,
    how.to == "top" and "library" or how.to or "hand" --[[@as Zone]],
    { tapped = how.tapped, controller = bot }
  )
  game:move(how.others and { table.unpack(cards, 2) } or {}, "hand")
  if #cards > 0 and (how.others or how.to == nil or how.to == "hand") then
    local count = say.count(how.others and #cards - 1 or #cards, "card")
    game:note(("%s puts %s into its hand."):format(bot.name, count))
  end
  scope.those = cards
end

---@param scope Scope
---@param bot Player
---@param options Object[]
---@param how Taking
---@return Object[]
local function pick(scope, bot, options, how)
  local count = Scope.count(scope, how.count)
  if how.alike then
    local first = picks.best(scope.game, bot, options, purpose_of(how), 1)[1]
    options = list.filter(options, function(card)
      return card.subtypes[1] == first.subtypes[1]
    end)
  end
  local names = {}
  options = how.unlike
      and list.filter(options, function(card)
        local is_first = not names[card.name]
        names[card.name] = true
        return is_first
      end)
    or options
  return scope.ledger and picks.best(scope.game, bot, options, purpose_of(how), count)
    or scope.game:pick(bot, options, purpose_of(how), 0, count)
end

---@param how Taking
---@return string
local function destination(how)
  local place = how.to == "top" and "the top of the library" or "the " .. (how.to or "hand")
  return place
    .. (how.reveal and ", revealed" or "")
    .. (how.tapped and ", tapped" or "")
    .. (how.others and " (one, and the rest for the hand)" or "")
end

---Searches a library for cards that fit, and shuffles it: `search({ type = "basic land" }, { to = "battlefield" })`.
---@type fun(filter: Filter, how?: Taking, whom?: Things): Effect
search = private("search", {
  says = function(filter, how)
    how = how or {}
    return ("searches for %s for %s, and shuffles"):format(
      describe.count(how.count, describe.filter(filter, "card")),
      destination(how)
    )
  end,
  needs_lands = function(filter, _, whom)
    return whom == nil and weighing.is_of_lands(filter)
  end,
  run = function(scope, bot, filter, how)
    how = how or {}
    local found = pick(scope, bot, bot:cards("library", Scope.fields(scope, filter), scope.this), how)
    if bot.top_card then
      scope.game:does(bot.top_card, "search")
    end
    scope.game:shuffle(bot)
    take(scope, bot, found, how)
  end,
  weigh = function(scope, bot, filter, how)
    how = how or {}
    local options = bot:cards("library", Scope.fields(scope, filter), scope.this)
    -- One land is worth as much as another, which spares ranking them all.
    local found = weighing.is_of_lands(filter) and list.first(options, Scope.count(scope, how.count))
      or pick(scope, bot, options, how)
    for _, card in ipairs(found) do
      local value = how.to == "battlefield" and worth.permanent(scope.game, card)
        or worth.card(scope.game, card)
      Ledger.credit(scope, how.to == "graveyard" and 0.5 or value)
    end
  end,
})

---@param scope Scope
---@param bot Player
---@param cards Object[]
---@param rest string?
local function put_away(scope, bot, cards, rest)
  if rest == "graveyard" or rest == "hand" or rest == "exile" then
    scope.game:move(cards, rest --[[@as Zone]])
  elseif rest ~= "top" then
    local left = list.copy(cards)
    while #left > 0 do
      scope.game:move(table.remove(left, scope.game:roll(#left)), "library", { bottom = true })
    end
  end
  scope.game:note(("%s has looked at the top of its library."):format(bot.name))
end

---@param count Number
---@param how Taking
---@return string
local function looking(count, how)
  return ("%s %s from the top"):format(
    how.reveal_all and "reveals" or "looks at",
    describe.count(count, "card")
  )
end

---Looks at the top cards, which are then `those`.
---@type fun(count: Number, how?: Taking, whom?: Things): Effect
look_at = private("look_at", {
  says = function(count, how)
    return looking(count, how or {})
  end,
  run = function(scope, bot, count, how)
    scope.those = list.first(bot.library, Scope.count(scope, count))
    show(scope, bot, how and how.reveal_all and scope.those or {})
  end,
  weigh = function(scope)
    -- It must not know what they are, and so counts on some good from what follows.
    Ledger.credit(scope, 0.8)
  end,
})

---Looks at the top cards, takes some, and puts the rest away.
---@type fun(count: Number, how?: Taking, whom?: Things): Effect
dig = private("dig", {
  says = function(count, how)
    how = how or {}
    local taken = describe.count(how.count, describe.filter(how.filter or {}, "card"))
    return ("%s, takes %s for %s, and puts the rest on the %s"):format(
      looking(count, how),
      taken,
      destination(how),
      how.rest or "bottom"
    )
  end,
  run = function(scope, bot, count, how)
    how = how or {}
    local seen = list.first(bot.library, Scope.count(scope, count))
    show(scope, bot, how.reveal_all and seen or {})
    local taken = pick(
      scope,
      bot,
      list.filter(seen, function(card)
        return Scope.fits(scope, card, how.filter or {})
      end),
      how
    )
    put_away(
      scope,
      bot,
      list.filter(seen, function(card)
        return not list.has(taken, card)
      end),
      how.rest
    )
    take(scope, bot, taken, how)
  end,
  weigh = function(scope, bot, count, how)
    how = how or {}
    local most = math.min(Scope.count(scope, count), Scope.count(scope, how.count), bot.library_size, 3)
    Ledger.credit(scope, most * worth.CARD * (how.filter and 0.8 or 1.1))
  end,
})

---Shows the library down to the first card that fits, takes it, and puts the rest away. If it goes to exile, the
---rest go by way of there.
---@type fun(filter: Filter, how?: Taking, whom?: Things): Effect
reveal_until = private("reveal_until", {
  says = function(filter, how)
    how = how or {}
    return ("takes the first %s in the library for %s, and puts the cards above it on the %s"):format(
      describe.filter(filter, "card"),
      destination(how),
      how.rest or "bottom"
    )
  end,
  run = function(scope, bot, filter, how)
    local passed = {}
    local found = list.find(bot.library, function(card)
      local is_it = Scope.fits(scope, card, filter)
      passed[#passed + 1] = not is_it and card or nil
      return is_it
    end)
    how = how or {}
    if how.to == "exile" and how.rest ~= "graveyard" then
      scope.game:exile(passed)
    else
      show(scope, bot, list.join(passed, { found }))
    end
    put_away(scope, bot, how.rest == "exile" and how.to == "exile" and {} or passed, how.rest)
    take(scope, bot, { found }, how)
  end,
  weigh = function(scope, bot, filter)
    Ledger.credit(scope, #bot:cards("library", Scope.fields(scope, filter), scope.this) > 0 and 2 or 0)
  end,
})

---@param name "scry"|"surveil"
---@param says string
---@param away Zone
---@return function
local function sifting(name, says, away)
  return private(name, {
    says = function(count)
      return says .. " " .. describe.any(count)
    end,
    run = function(scope, bot, count)
      local seen = list.first(bot.library, Scope.count(scope, count))
      local unwanted = scrying.unwanted(scope.game, bot, seen)
      scope.game:move(unwanted, away, { bottom = true })
      scope.game:explain(
        bot,
        name,
        ("%s %s %d, and keeps %d on top."):format(bot.name, says, #seen, #seen - #unwanted)
      )
      if bot == scope.this.controller then
        scope.game:does(scope.this, name, #seen)
      end
    end,
    weigh = function(scope, bot, count)
      Ledger.credit(scope, 0.3 * math.min(Scope.count(scope, count), bot.library_size))
    end,
  })
end

---Looks at the top cards, and puts those that it does not want on the bottom.
---@type fun(count: Number, how?: nil, whom?: Things): Effect
scry = sifting("scry", "scries", "library")

---The same, but they go to the graveyard.
---@type fun(count: Number, how?: nil, whom?: Things): Effect
surveil = sifting("surveil", "surveils", "graveyard")

---Looks at the top cards, and puts those that it wants first.
---@type fun(count: Number, how?: nil, whom?: Things): Effect
arrange = private("arrange", {
  says = function(count)
    return ("puts %s from the top back in any order"):format(describe.count(count, "card"))
  end,
  run = function(scope, bot, count)
    local seen = list.first(bot.library, Scope.count(scope, count))
    local unwanted = scrying.unwanted(scope.game, bot, seen)
    for place = #seen, 1, -1 do
      scope.game:move(not list.has(unwanted, seen[place]) and { seen[place] } or {}, "library")
    end
    scope.game:note(("%s puts the top of its library in order."):format(bot.name))
  end,
  weigh = function(scope)
    Ledger.credit(scope, 0.3)
  end,
})

---A player shuffles their library.
---@type fun(whom?: Things): Effect
shuffle = define.effect "shuffle" {
  says = function(whom)
    return describe.whom(whom) .. " shuffles"
  end,
  run = function(scope, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      scope.game:shuffle(player)
    end
  end,
  weigh = function() end,
}

---Exiles the top cards, which its controller may play this turn, or with "next turn" until that one ends.
---@type fun(count: Number, lasts?: "next turn", whom?: Things): Effect
impulse = private("impulse", {
  says = function(count, lasts)
    return ("exiles %s from the top, to be played by the end of %s"):format(
      describe.count(count, "card"),
      lasts and "their next turn" or "the turn"
    )
  end,
  run = function(scope, bot, count, lasts)
    scope.those = list.first(bot.library, Scope.count(scope, count))
    scope.game:exile(scope.those)
    scope.game:permit(scope.those, { lasts = lasts })
  end,
  weigh = function(scope, bot, count, lasts)
    Ledger.credit(scope, math.min(Scope.count(scope, count), bot.library_size) * (lasts and 1.2 or 0.6))
  end,
})
