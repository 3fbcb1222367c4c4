#!/bin/bash
# Times `candybar map render` beside Tiled's tmxrasterizer, from starting the process to a PNG on
# disk, on two landscapes from `candybar map new`.
#
# usage: tests/bench/maps.sh [PROGRAM]
set -euo pipefail

program=$(realpath "${1:-$(dirname "$0")/../../build/candybar}")
command -v tmxrasterizer >/dev/null || {
  echo "tmxrasterizer is missing: install the package tiled" >&2
  exit 2
}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$scratch LC_ALL=C.UTF-8

# Prints the wall, user and system seconds of running a command several times.
measure() {
  local runs=$1 TIMEFORMAT='%3R %3U %3S'
  shift
  { time for ((run = 0; run < runs; run++)); do "$@" >&3 2>&3 || exit; done; } 3>&2 2>&1
}

compare() {
  local size=$1 runs=$2 ours tiled
  "$program" map new "$size.tmx" --size "$size" >/dev/null
  ours=$(measure "$runs" "$program" map render "$size.tmx" -o ours.png)
  tiled=$(measure "$runs" tmxrasterizer --no-smoothing --hide-layer objects "$size.tmx" tiled.png)
  echo "$size $runs $ours $tiled" | awk '{
    printf "%-10s %10.0f %10.0f %6.1fx %10.0f %10.0f %6.1fx\n", $1,
      1000 * $3 / $2, 1000 * $6 / $2, $6 / $3,
      1000 * ($4 + $5) / $2, 1000 * ($7 + $8) / $2, ($7 + $8) / ($4 + $5)
  }'
}

printf '%-10s %10s %10s %7s %10s %10s %7s\n' cells 'wall ms' Tiled ratio 'CPU ms' Tiled ratio
compare 30x20 30
compare 1000x1000 1
