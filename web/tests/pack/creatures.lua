-- Plain creatures, whose part in a fight is easy to foresee.

card "Distant Giant" { cost = "999", type = "Creature - Giant", pt = "9/9" }

card "Sky Scout" { cost = "U", type = "Creature - Bird", pt = "1/1", keywords = { "flying" } }

card "Stone Ox" { cost = "1W", type = "Creature - Ox", pt = "1/9" }

card "Hill Brute" { cost = "1R", type = "Creature - Ogre", pt = "4/4" }

card "Moody Troll" {
  cost = "2G",
  type = "Creature - Troll",
  pt = "2/4",
  activated "swell" { cost = "1", by = "anyone", resolve = pump(1, 1) },
}

card "<img src=x onerror=alert(1)>" {
  cost = "1",
  type = "Creature - Imp",
  pt = "1/1",
  text = "<script>alert(2)</script> & <b>bold</b>",
}
