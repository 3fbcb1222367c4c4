#!/bin/sh
# Usage: stores.sh CANDYBAR SUITE
# Loses a game with the record stores in each state, and checks what became of its score.
set -eu

candybar=$1 suite=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
printf '500 tap FIRE\n1000 tap FIRE\n1500 press FIRE\n' > "$scratch/keys.txt"

# Runs Lua in a suite of the shooter's name, which shares its stores.
in_store() { # CASE STORE LUA
  mkdir -p "$scratch/twin"
  cp "$suite/shooter.jad" "$scratch/twin"
  cat > "$scratch/twin/main.lua" <<LUA
local midp = require "midp"
local App = midp.MIDlet:extend()
function App:startApp()
  local store = midp.RecordStore.openRecordStore("$2", true)
  $3
  self:notifyDestroyed()
end
return App
LUA
  "$candybar" run "$scratch/twin" --headless --data-dir "$scratch/$1"
}

lose() { # CASE PATTERN...
  data=$scratch/$1
  shift
  # A damaged file fails the run at its end, so the output decides.
  "$candybar" run "$suite" --headless --screen 128x128 --data-dir "$data" --input "$scratch/keys.txt" \
    --duration 100000 > "$scratch/output.txt" 2>&1 || true
  for pattern in "^Game over" "$@"; do
    grep -q "$pattern" "$scratch/output.txt" || { echo "$data: no '$pattern' in:"; cat "$scratch/output.txt"; exit 1; }
  done
}

# Version 1, with a victory of 65,536 points and a game of 10 points.
in_store version1 scores 'store:addRecord("\1\0\1\0\0\255\0\0\0\10\1")'
lose version1 "^Place 2 of 3"

in_store newer scores 'store:addRecord("\2new")'
lose newer "cannot be saved.*unknown version" "^Place 1 of 1"
in_store newer scores 'assert(store:getRecord(1) == "\2new")'

in_store short scores 'store:addRecord("\1\0\1")'
lose short "cannot be saved" "^Place 1 of 1"

in_store full scores 'local other = midp.RecordStore.openRecordStore("other", true)
  for power = 24, 0, -1 do repeat until not pcall(other.addRecord, other, ("x"):rep(1 << power)) end'
lose full "cannot be saved.*RecordStoreFullException" "^Place 1 of 1"

in_store damaged scores 'store:addRecord("\1")'
for file in "$scratch"/damaged/saves/*.db; do
  echo "This is no database, though it is long enough to be taken for one." > "$file"
done
lose damaged "cannot be saved.*RecordStoreException" "^Place 1 of 1"
