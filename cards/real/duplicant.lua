local linked = require "scripts.linked"
local list = require "scripts.list"

---@param this Object
---@return Object?
local function model_of(this)
  local creatures = list.filter(linked.whole(this).exiled, function(card)
    return card:is("creature")
  end)
  return list.greatest(creatures, "age")[1]
end

---A static ability takes no word for creature types, so they are set whenever the exiled card changes.
---@param game Game
---@param this Object
local function follow_the_model(game, this)
  local model = model_of(this)
  if not this.original and game:recall(this, "model") ~= (model and model.id) then
    game:remember(this, "model", model and model.id)
    local subtypes = table.concat(list.join(model and model.subtypes or {}, { "Shapeshifter" }), " ")
    game:modify(this, { id = "imprint", subtypes = subtypes, lasts = "forever" })
  end
end

card "Duplicant" {
  triggered "imprint" { on = "enters", effect = may(exile(target { type = "creature", token = false })) },
  static "likeness" {
    text = "It has the size and creature types of the creature card that it last exiled.",
    when = function(_, this)
      return model_of(this) ~= nil
    end,
    base_power = function(_, this)
      return assert(model_of(this)).power
    end,
    base_toughness = function(_, this)
      return assert(model_of(this)).toughness
    end,
  },
  on("state", follow_the_model),
}
