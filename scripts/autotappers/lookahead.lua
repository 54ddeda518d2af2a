-- The two autotappers that weigh whole payments. They differ in one rule.

local set_value = rule("set-value", "what is left casts the most mana value together", function(payment)
  return payment.set_value
end)

local castable = rule("castable", "what is left gives the widest choice of cards", function(payment)
  return payment.castable
end)

local next_draw = rule(
  "next-draw",
  "what is left is likeliest to cast the next card drawn",
  function(payment, view)
    return view.draw_chance(payment.left)
  end
)

local keep_wild = rule("keep-wild", "it keeps the most wild mana", function(payment)
  return payment.left.P
end)

local even = rule("even", "it leaves the colours most even", function(payment)
  local left = payment.left
  local scarcest_first = { left.W, left.U, left.B, left.R, left.G }
  table.sort(scarcest_first)
  return scarcest_first
end)

local order = rule("order", "all else is equal, so W goes before U, B, R and G", function(payment)
  local paid = payment.paid
  return { paid.W, paid.U, paid.B, paid.R, paid.G, paid.C }
end)

autotapper "lookahead" {
  help = "Weighs every legal payment, and keeps the mana that casts the most.",
  default = true,
  prefer = { set_value, castable, keep_wild, even, order },
}

autotapper "foresight" {
  help = "Serves the hand as lookahead does, then keeps what is likeliest to cast the next card drawn.",
  prefer = { set_value, castable, next_draw, keep_wild, even, order },
}
