#!/bin/bash
# Times each workload on Candybar and on HotSpot's interpreter: the least CPU time of three runs,
# less that of a run that does nothing.
#
# usage: interpreter.sh BUILD_FOLDER
set -eu
build=$1
classes=$(mktemp -d)
trap 'rm -r "$classes"' EXIT
ecj -source 1.3 -target cldc1.1 -nowarn -bootclasspath "$build/candybar-api.jar" -d "$classes" \
  "$(dirname "$0")/Workloads.java"
# shellcheck disable=SC2016  # The dollar sign is part of the class's name.
echo 'MIDlet-1: Workloads,,Workloads$App' >"$classes/workloads.jad"

candybar() { "$build/candybar" run "$classes" --headless --property "Workload=$1"; }
hotspot() { java -Xint -XX:+UseSerialGC -cp "$classes" Workloads "$1"; }

milliseconds() {
  TIMEFORMAT='%3U %3S'
  for _ in 1 2 3; do { time "$1" "$2" >"$classes/$1.txt"; } 2>&1; done |
    awk '{ print int(($1 + $2) * 1000) }' | sort -n | head -1
}

our_start=$(milliseconds candybar nothing)
their_start=$(milliseconds hotspot nothing)
printf '%-12s %9s %9s %6s\n' workload candybar -Xint ratio
for name in calls sorting actors statics floats garbage monitors exceptions; do
  ours=$(($(milliseconds candybar $name) - our_start))
  theirs=$(($(milliseconds hotspot $name) - their_start))
  cmp "$classes/candybar.txt" "$classes/hotspot.txt"
  echo "$name $ours $theirs" | awk '{ printf "%-12s %6d ms %6d ms %5.1fx\n", $1, $2, $3, $3 / $2 }'
done
