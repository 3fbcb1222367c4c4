#!/bin/bash
# Times Lists and Forms of several lengths: the CPU time of a run that builds and shows one, and
# what each frame adds while DOWN is held for four minutes.
#
# usage: tests/bench/screens.sh [PROGRAM]
set -euo pipefail

here=$(dirname "$0")
program=${1:-$here/../../build/candybar}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
printf '100 press DOWN\n240000 release DOWN\n' >"$work/scroll.txt"

# Prints the mean CPU milliseconds of five runs with these arguments.
cpu_time() {
  local TIMEFORMAT='%3U %3S'
  { time for _ in 1 2 3 4 5; do
    "$program" run --headless --stats "$work/stats.json" "$here/screens.lua" "$@"
  done; } 2>&1 | awk '{ print ($1 + $2) * 200 }'
}

printf '%-6s %8s %14s %12s\n' screen items 'build+show ms' 'µs a frame'
for screen in List Form; do
  for items in 10 1000 10000 100000; do
    scene=(--property "screen=$screen" --property "items=$items")
    shown=$(cpu_time "${scene[@]}")
    scrolled=$(cpu_time "${scene[@]}" --input "$work/scroll.txt")
    frames=$(grep -o '"frames": *[0-9]*' "$work/stats.json" | tr -dc 0-9)
    echo "$screen $items $shown $scrolled $frames" |
      awk '{ printf "%-6s %8d %14.0f %11.0f\n", $1, $2, $3, 1000 * ($4 - $3) / $5 }'
  done
done
