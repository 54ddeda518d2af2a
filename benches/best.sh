#!/usr/bin/env bash
# How often one `best` seat beats three `highest` seats with the same deck, over every fourth list of a folder.
# It needs the card database. Usage: benches/best.sh DECKS [GAMES], with 100 games a deck unless given.
set -euo pipefail
decks=("$(realpath "$1")"/*.txt)
cd "$(dirname "$0")/.."
cargo build --locked --release --quiet

for ((place = 0; place < ${#decks[@]}; place += 4)); do
  target/release/fourthseat sim --json --games "${2:-100}" --set "deck=${decks[place]}" --set mana=lands \
    --set by_hand=leave_out --set attack=standard --set play=highest --seat play=best
done | jq --slurp --raw-output '
  (map(.wins[0]) | add) as $wins | (map(.games) | add) as $games
  | "best won \($wins) of \($games) games with \(length) decks: \(1000 * $wins / $games | round / 10)%"'
