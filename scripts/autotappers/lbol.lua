local rules = require "scripts.autotappers.rules"

autotapper "lbol" {
  help = "As in Lost Branch of Legend (LBoL): colours that the hand has no use for, then the most abundant.",
  rules.colorless,
  rules.no_pips,
  rules.abundant,
  rules.wild,
}
