#!/bin/sh
# Usage: edited_levels.sh CANDYBAR SOURCE_FOLDER
# Plays copies of the bundled games whose first level has the properties that an author might give it.
set -eu

candybar=$1 source=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$source/midlets" "$source/maps" "$source/assets" "$scratch"
printf '500 tap FIRE\n1000 tap FIRE\n' > "$scratch/keys.txt"

expect() { # GAME PROPERTY VALUE STATUS [MESSAGE]
  level=maps/$1/level1.tmx
  sed "/<property name=\"$2\"/s/value=\"[^\"]*\"/value=\"$3\"/" "$source/$level" > "$scratch/$level"
  grep -qF "value=\"$3\"" "$scratch/$level"
  status=0
  "$candybar" run "$scratch/midlets/$1" --headless --input "$scratch/keys.txt" --duration 2000 \
    > "$scratch/output.txt" 2>&1 || status=$?
  if [ $status -ne "$4" ] || { [ $# -gt 4 ] && ! grep -qF "$5" "$scratch/output.txt"; }; then
    echo "$1 with $2 = $3: exit status $status" >&2
    cat "$scratch/output.txt" >&2
    exit 1
  fi
}

expect shooter title 'Île {d~or} 岛' 0
expect platformer title 'Île {d~or} 岛' 0
expect shooter next '' 0
expect shooter next level1.tmx 1 'level1.tmx comes after itself'
