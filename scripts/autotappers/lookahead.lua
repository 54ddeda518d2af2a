autotapper "lookahead" {
  help = "Weighs every legal payment, and keeps the mana that casts the most.",
  default = true,
  prefer = {
    rule("set-value", "what is left casts the most mana value together", function(payment)
      return payment.set_value
    end),
    rule("castable", "what is left gives the widest choice of cards", function(payment)
      return payment.castable
    end),
    rule("keep-wild", "it keeps the most wild mana", function(payment)
      return payment.left.P
    end),
    rule("even", "it leaves the colours most even", function(payment)
      local left = payment.left
      local scarcest_first = { left.W, left.U, left.B, left.R, left.G }
      table.sort(scarcest_first)
      return scarcest_first
    end),
    rule("order", "all else is equal, so W goes before U, B, R and G", function(payment)
      local paid = payment.paid
      return { paid.W, paid.U, paid.B, paid.R, paid.G, paid.C }
    end),
  },
}
