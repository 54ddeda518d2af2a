local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"

local MYR =
  { name = "Phyrexian Myr", type = "Artifact Creature - Phyrexian Myr", pt = "2/1", colors = "blue" }

---Copies of it would outlive both the legend rule and having no counters.
---@param token Object
---@return boolean
local function is_a_sound_model(token)
  return token:is("creature") and not token:is("legendary") and token.toughness > token:counters("+1/+1")
end

local standardise = define.effect "standardise" {
  is_constant = true,
  says = "its controller may make all their tokens copies of one of them",
  run = function(scope)
    local game, player = scope.game, scope.you
    local tokens = linked.wholes(game:find { token = true, controller = player })
    local options = player.bot and list.filter(tokens, is_a_sound_model) or tokens
    local model = game:pick(player, options, "favor", 0, 1)[1]
    for _, token in ipairs(model and list.without(tokens, model) or {}) do
      game:become_copy(token, model)
    end
  end,
  weigh = function() end,
}

card "Brudiclad, Telchor Engineer" {
  static "haste" { affects = { type = "creature", token = true, controller = "you" }, gain = "haste" },
  triggered "engineer" { on = "begin combat", effect = { create(MYR), standardise } },
}
