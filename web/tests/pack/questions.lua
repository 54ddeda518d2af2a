-- A card that asks the table every form of question, and choices for the setup.

card "Curious Sphinx" {
  cost = "4U",
  type = "Creature - Sphinx",
  pt = "0/4",
  activated "riddle" {
    cost = "1",
    by = "anyone",
    text = "It asks four riddles.",
    resolve = function(game, _, use)
      local asked = use.player
      game:instruct("Stand up.")
      local ready = game:ask_yes_no(asked, "Are you ready?")
      local legs = game:ask_number(asked, "How many legs?", 2, 8)
      local time = game:ask_word(asked, "When?", { "morning", "evening" })
      local who = assert(game:ask_target(asked, "Who?", asked.opponents))
      game:note(string.format("Heard %s, %d, %s, %s.", tostring(ready), legs, time, who.name))
    end,
  },
}

option "manners" { help = "Whether the bot says please.", default = false }

autotapper "first-come" {
  help = "Pays with whatever comes first.",
  rule("first", function(choices)
    return choices[1]
  end),
}
