#!/bin/sh
# Usage: endurance.sh CANDYBAR SUITE [SEED]
# Plays ten minutes of random keys in two processes. Both must last, agree, and leak nothing.
set -eu

candybar=$1 suite=$2 seed=${3:-1}
minute=60000
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The right soft key leads to Exit.
keys="UP DOWN LEFT RIGHT RIGHT FIRE FIRE FIRE NUM0 NUM5 STAR SOFT1"
# All but the shooter keep their speed on a slow screen, so fewer frames save time here.
is_shooter=false fps=15
if [ "$(basename "$suite")" = shooter ]; then
  is_shooter=true fps=30
fi

# The generator is written out because each awk has its own rand().
awk -v keys="$keys" -v state="$seed" -v end=$((10 * minute)) '
  function below(limit) { state = state * 16807 % 2147483647; return int(state / 256) % limit }
  BEGIN {
    count = split(keys, key)
    print "100 tap FIRE\n300 tap FIRE"  # Past the menu.
    for (time = 500; time < end; time += 20 + below(400)) {
      name = key[1 + below(count)]
      print time, "press", name
      print time + 10 + below(600), "release", name
    }
  }' > "$scratch/keys.txt"

play() { # NAME MINUTES
  "$candybar" run "$suite" --headless --fps $fps --input "$scratch/keys.txt" --duration $(($2 * minute)) \
    --stats "$scratch/$1.json" > "$scratch/$1.txt"
}

figure() { # NAME FIELD
  sed -n "s/.*\"$2\": \"*\([0-9a-z]*\).*/\1/p" "$scratch/$1.json"
}

expect() { # DESCRIPTION LEFT OPERATOR RIGHT
  test "$2" "$3" "$4" || { echo "$1: expected $2 $3 $4" >&2; exit 1; }
}

play first 10
play second 10
expect "The run's length" "$(figure first emulated_ms)" -ge $((10 * minute))
expect "Frames" "$(figure first frames)" -ge 3000
expect "Leaked objects" "$(figure first leaked_objects)" -eq 0
expect "The second process's frames" "$(figure second frames_hash)" = "$(figure first frames_hash)"

if $is_shooter; then
  play early 2
  expect "Games begun" "$(grep -c '^Level 1' "$scratch/first.txt")" -ge 3
  for field in sprites_created peak_heap_bytes; do
    expect "$field" "$(figure first $field)" -le $(($(figure early $field) * 3 / 2))
  done
fi
