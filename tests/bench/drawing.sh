#!/usr/bin/env bash
# Times the drawing scenes through C++ and Lua, beside SDL2 and pixman, in CPU microseconds a frame.
#
#   tests/bench/drawing.sh [BUILD_FOLDER [SHARED_FOLDER]]
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../../scripts/setup.sh"

folder=${1:-$root/build}
bench=${2:-$root/../shared}/bench
frames=6000
if [[ ! -d $bench ]]; then
  echo "skipped: no benchmark data in $bench"
  exit 77
fi

install_packages play test bench
configure "$folder" -DCANDYBAR_TESTS=ON
for target in candybar drawing_bench drawing_baseline; do build "$folder" "$target"; done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$root/tests/bench/lua/main.lua" "$bench"/res/*.png "$work"

# The whole process, with its logic and flushes. The median of five runs.
lua_scene() {
  local TIMEFORMAT='%3U %3S'
  for _ in 1 2 3 4 5; do
    { time "$folder/candybar" run "$work" --headless --frames $frames --property "Scene=$1"; } 2>&1
  done | awk -v frames=$frames '{ print ($1 + $2) * 1e6 / frames }' | sort -n | sed -n "3s/^/$1 lua /p"
}

{
  "$folder/tests/bench/drawing_baseline" "$bench/res"
  "$folder/tests/bench/drawing_bench" "$bench"
  for scene in tiles sprites alpha; do lua_scene $scene; done
} | awk '
  function least(a, b) { return a < b ? a : b }
  { time[$1, $2] = $3 }
  END {
    printf "%-8s %6s %7s %6s %7s %10s\n", "scene", "SDL2", "pixman", "C++", "ratio", "Lua frame"
    split("tiles sprites alpha", scenes)
    for (i = 1; i <= 3; i++) {
      s = scenes[i]
      sdl = least(time[s, "sdl"], time[s, "sdl-rle"])
      printf "%-8s %6.0f %7.0f %6.0f %6.1fx %10.0f\n", s, sdl, time[s, "pixman"], time[s, "candybar"],
        least(sdl, time[s, "pixman"]) / time[s, "candybar"], time[s, "lua"]
    }
  }'
