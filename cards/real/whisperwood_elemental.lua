local LEGACY = "When this creature dies, manifest the top card of your library."

card "Whisperwood Elemental" {
  triggered "whisper" { on = "end", effect = manifest(1) },
  activated "bequeath" {
    costs = { { sacrifice = { this = true } } },
    effect = change(
      { rules = LEGACY },
      each { type = "creature", controller = "you", token = false, face_down = false }
    ),
  },
}
