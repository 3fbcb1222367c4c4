#!/bin/bash
# The map editor's CPU time on a small and a large map, driven by real mouse events.
# usage: xvfb-run -a -s '-screen 0 1300x820x24' tests/bench/editor.sh [CANDYBAR]
set -euo pipefail

candybar=${1:-build/candybar}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

cpu_ms() {
  awk -v hertz="$(getconf CLK_TCK)" '{print ($14 + $15) * 1000 / hertz}' "/proc/$editor/stat"
}

# Takes a label, and then the arguments of xdotool.
measure() {
  local label=$1 before
  shift
  before=$(cpu_ms)
  xdotool "$@" sleep 1
  printf '  %-22s %5d ms\n' "$label" $(($(cpu_ms) - before))
}

stroke=()
scroll=()
for i in $(seq 50); do
  stroke+=(mousemove $((450 + i * 7)) $((200 + i * 9)) sleep 0.06)
  scroll+=(click $((4 + i % 2)) sleep 0.06)
done

for size in 60x60 1000x1000; do
  echo "$size"
  "$candybar" map new "$folder/$size.tmx" --size "$size" >/dev/null
  "$candybar" map edit "$folder/$size.tmx" &
  editor=$!
  xdotool search --sync --onlyvisible --name "$size.tmx" windowfocus --sync sleep 1
  printf '  %-22s %5d ms\n' open "$(cpu_ms)"
  xdotool key 1 mousemove 450 200 sleep 1
  measure "a stroke of 50 moves" mousedown 1 "${stroke[@]}" mouseup 1
  measure "50 turns of the wheel" "${scroll[@]}"
  measure save key ctrl+s
  measure "4 s idle" sleep 3
  xdotool key ctrl+q
  wait "$editor"
done
