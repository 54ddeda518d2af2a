local define = require "scripts.words.define"

local ARTIFACT = { type = "artifact" }

local depth = define.number "depth" {
  is_constant = true,
  says = "the count of cards down to the library's first artifact",
  run = function(scope)
    local player = scope.you
    if not player.bot then
      return scope.ledger and 0 or scope.game:ask_number(player, "How many cards are revealed?")
    elseif scope.ledger then
      -- The bot must not know the order of its library, so it counts on the average.
      return math.ceil(player.library_size / math.max(1, #player:cards("library", ARTIFACT)))
    end
    for place, card in ipairs(player.library) do
      if card:matches(ARTIFACT) then
        return place
      end
    end
    return player.library_size
  end,
}

card "Audacious Reshapers" {
  activated "reshape" {
    tap = true,
    costs = { { sacrifice = ARTIFACT } },
    effect = { set_x(depth), reveal_until(ARTIFACT, { to = "battlefield" }), damage(X, you) },
  },
}
