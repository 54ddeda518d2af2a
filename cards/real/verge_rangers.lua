local own_lands = number_of(each { type = "land", controller = "you" })
local is_behind = for_any(
  each_opponent,
  at_least(number_of(each { type = "land", controller = current }), plus(own_lands, 1))
)

---People are asked for their lands only when the answer matters.
---@param event GameEvent
---@return any
local function has_a_land_to_play(_, _, event)
  local top = event.player.top_card
  return top and top:is("land") and event.player.land_drops > 0
end

card "Verge Rangers" {
  keywords = { "first strike" },
  way "from the library" {
    text = "While an opponent has more lands, its controller may play lands from the top of their library.",
    affects = { type = "land" },
    from = "library",
    nameless = true,
    allowed = both(has_a_land_to_play, is_behind),
  },
}
