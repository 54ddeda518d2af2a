-- The keywords that stand for activated abilities.

local priced = require "scripts.words.priced"
local word = require "scripts.words.word"

local keywords = {}

local THIS = { this = true }
local OWN_CREATURE = { type = "creature", controller = "you" }

---@param price Price
---@param only? Filter The creatures that it is for.
---@param id? string For a card's second equip ability.
---@return Part
function keywords.equip(price, only, id)
  return activated(id or "equip")(
    priced(price, { during = "sorcery", effect = attach(target(word.with(OWN_CREATURE, only))) })
  )
end

---@param price Price
---@param sought? Filter What it finds in place of drawing.
---@param id? string
---@return Part
function keywords.cycling(price, sought, id)
  return activated(id or "cycling")(
    priced(
      price,
      { from = "hand", effect = sought and search(sought, { reveal = true }) or draw(1) },
      { discard = THIS }
    )
  )
end

---@param power integer
---@return Part
function keywords.crew(power)
  local crew = { tap = { type = "creature", other = true }, power = power }
  return activated "crew" { costs = { crew }, effect = change({ types = "artifact creature" }, itself) }
end

---@param power integer
---@return Part
function keywords.saddle(power)
  local riders = { tap = { type = "creature", other = true }, power = power }
  return activated "saddle" { costs = { riders }, during = "sorcery", effect = mark "saddled" }
end

---@param price Price
---@return Part
function keywords.outlast(price)
  return activated "outlast"(
    priced(price, { tap = true, during = "sorcery", effect = add_counter("+1/+1", 1, itself) })
  )
end

---@param price Price
---@return Part[]
function keywords.unearth(price)
  local was_unearthed = has_noted "unearthed"
  return {
    activated "unearth"(priced(price, {
      from = "graveyard",
      during = "sorcery",
      effect = {
        move(itself, "battlefield"),
        change({ gain = "haste" }, those, "forever"),
        note "unearthed",
        later({ on = "end" }, exile(those)),
      },
    })),
    replacement "unearthed" {
      of = "moves",
      when = both(was_unearthed, no(event_has("to", "exile"))),
      instead = exile(itself),
    },
  }
end

---@param price Price
---@return Part
function keywords.encore(price)
  local copies = for_each(
    each_opponent,
    { create(itself), change({ gain = "haste" }, those, "forever"), change({ must_attack = current }, those) }
  )
  local effect = { copies, later({ on = "end" }, sacrifice(those)) }
  return activated "encore"(
    priced(
      price,
      { from = "graveyard", during = "sorcery", effect = effect },
      { exile = THIS, from = "graveyard" }
    )
  )
end

---@param name string
---@param except CopyExcept
---@return fun(price: Price): Part
local function raised_as_a_token(name, except)
  return function(price)
    local body =
      { from = "graveyard", during = "sorcery", effect = create(itself, 1, nil, { except = except }) }
    return activated(name)(priced(price, body, { exile = THIS, from = "graveyard" }))
  end
end

keywords.embalm = raised_as_a_token("embalm", { colors = "white", subtypes = "Zombie", no_cost = true })
keywords.eternalize =
  raised_as_a_token("eternalize", { colors = "black", subtypes = "Zombie", pt = "4/4", no_cost = true })

---@param price Price
---@return Part
function keywords.scavenge(price)
  local effect = add_counter("+1/+1", power_of(itself), target { type = "creature" })
  local body = { from = "graveyard", during = "sorcery", effect = effect }
  return activated "scavenge"(priced(price, body, { exile = THIS, from = "graveyard" }))
end

---@param price Price
---@param count Number
---@return Part
function keywords.reinforce(price, count)
  local effect = add_counter("+1/+1", count, target { type = "creature" })
  return activated "reinforce"(priced(price, { from = "hand", effect = effect }, { discard = THIS }))
end

---@param price Price
---@return Part
function keywords.transmute(price)
  local effect = search({ mana_value = mana_value_of(itself) }, { reveal = true })
  return activated "transmute"(
    priced(price, { from = "hand", during = "sorcery", effect = effect }, { discard = THIS })
  )
end

return keywords
