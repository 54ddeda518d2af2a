card "Selvala, Explorer Returned" {
  activated "parley" {
    tap = true,
    mana_ability = true,
    effect = { reveal_tops(), add_mana(mana_times(rolled, "G")), gain_life(rolled), draw(1, each_player) },
  },
}
