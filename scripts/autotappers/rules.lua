-- Rules for autotappers' ladders, which the two from LBoL share.

local rules = {}

local IS_COLOR = { W = true, U = true, B = true, R = true, G = true }

---The colour among `choices` that measures the most; the first of them, in a tie.
---@param choices ManaKind[]
---@param measure fun(color: ManaKind): number|false|nil A colour that gets no number is passed over.
---@return ManaKind?
function rules.greatest(choices, measure)
  local best, most = nil, -math.huge
  for _, kind in ipairs(choices) do
    local size = IS_COLOR[kind] and measure(kind)
    if size and size > most then
      best, most = kind, size
    end
  end
  return best
end

---A rule's test that takes one kind whenever it is offered.
---@param wanted ManaKind
---@return TapRule
function rules.take(wanted)
  return function(choices)
    for _, kind in ipairs(choices) do
      if kind == wanted then
        return kind
      end
    end
  end
end

---Takes colourless mana.
rules.colorless = rule("colorless", "colourless mana goes first", rules.take("C"))

---Takes the most abundant colour of which no card in hand has a pip.
rules.no_pips = rule("no-pips", "no card in hand has a pip of this colour", function(choices, view)
  return rules.greatest(choices, function(color)
    return view.hand_pips[color] == 0 and view.pool[color]
  end)
end)

---Takes the most abundant colour.
rules.abundant = rule("abundant", "there is most of this colour", function(choices, view)
  return rules.greatest(choices, function(color)
    return view.pool[color]
  end)
end)

---Takes wild mana.
rules.wild = rule("wild", "wild mana goes last", rules.take("P"))

return rules
