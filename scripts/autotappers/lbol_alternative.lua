local rules = require "scripts.autotappers.rules"

autotapper "lbol-alternative" {
  help = "Like LBoL, but first spends what is beyond the needs of the hand.",
  rules.colorless,
  rules.no_pips,
  rule("surplus", "there is more of this colour than the hand has pips", function(choices, view)
    return rules.greatest(choices, function(color)
      local surplus = view.pool[color] - view.hand_pips[color]
      return surplus > 0 and surplus
    end)
  end),
  rules.abundant,
  rules.wild,
}
