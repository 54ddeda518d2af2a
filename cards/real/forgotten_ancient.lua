local define = require "scripts.words.define"
local linked = require "scripts.linked"

local OTHERS = { type = "creature", other = true }
local EVASIVE = {
  type = "creature",
  other = true,
  controller = "you",
  keyword = { "flying", "trample", "unblockable" },
  without = "defender",
}

---The bot hands all its counters to the best of its creatures that is hard to block.
---@param scope Scope
---@param most integer
---@return Object? heir
---@return integer count
local function next_gift(scope, most)
  local game, player = scope.game, scope.you
  if player.bot then
    return game:pick(player, linked.wholes(game:find(EVASIVE)), "favor")[1], most
  end
  local count = game:ask_number(player, "How many counters go to the next creature?", 0, most)
  return count > 0 and game:pick(player, game:find(OTHERS), "favor")[1] or nil, count
end

local share_growth = define.effect "share_growth" {
  is_constant = true,
  says = "its controller moves as many of its +1/+1 counters as they like to other creatures",
  run = function(scope)
    local left = scope.this.zone == "battlefield" and scope.this:counters("+1/+1") or 0
    while left > 0 do
      local heir, count = next_gift(scope, left)
      if not heir then
        return
      end
      scope.game:add_counters(scope.this, "+1/+1", -count)
      scope.game:add_counters(heir, "+1/+1", count)
      left = left - count
    end
  end,
  weigh = function() end,
}

card "Forgotten Ancient" {
  triggered "grow" {
    on = "cast",
    subject = "any",
    player = "any",
    effect = may(add_counter("+1/+1", 1, itself)),
  },
  triggered "share" { on = "upkeep", effect = share_growth },
}
