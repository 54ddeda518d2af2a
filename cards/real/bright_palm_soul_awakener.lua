-- Its backup lends the attack trigger, which therefore waits on the creature that got the counter.

local CREATURE = { type = "creature" }
local ELUSIVE = { rules = "~ can't be blocked by creatures with power 2 or less." }

---@param chosen Things
---@param place integer
---@return Effect
local function awaken(chosen, place)
  local doubled = add_counter("+1/+1", counters_on("+1/+1", targeted(place)), chosen)
  return { doubled, change(ELUSIVE, targeted(place)) }
end

card "Bright-Palm, Soul Awakener" {
  triggered "backup" {
    on = "enters",
    effect = {
      add_counter("+1/+1", 1, target(CREATURE)),
      given(
        no(is_among(targeted(), itself)),
        meanwhile {
          on = "attacks",
          subject = "any",
          when = is_among(that_object, targeted()),
          effect = reflexive(awaken(target(CREATURE), 2)),
        }
      ),
    },
  },
  triggered "awaken" { on = "attacks", effect = awaken(target(CREATURE), 1) },
}
