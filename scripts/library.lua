-- What happens when the bot needs a card and its library is empty.

local library = {}

---Does what the option `empty_library` says.
---@param game Game
---@param bot Player
function library.run_out(game, bot)
  local rule = bot.rules.empty_library
  if rule == "lose" then
    game:lose(bot, "empty library")
  elseif rule == "reshuffle" and #bot.graveyard > 0 then
    game:note(("%s shuffles its graveyard into its empty library."):format(bot.name))
    game:move(bot.graveyard, "library")
    game:shuffle(bot)
  end
end

option "empty_library" {
  help = "What happens when the bot must draw from an empty library.",
  default = "lose",
  value "lose" { help = "It loses the game." },
  value "reshuffle" { help = "It shuffles its graveyard into its library." },
  value "ignore" { help = "Nothing happens." },
  instead("empty library", function(game, bot)
    library.run_out(game, bot)
    return true
  end),
}

return library
