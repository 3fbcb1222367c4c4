#!/usr/bin/env bash
# Runs the MIDP conformance vectors through the Lua API: conformance.sh CANDYBAR SHARED_DIR
set -euo pipefail

candybar=$1
vectors=$2/conformance
if [[ ! -d $vectors ]]; then
  echo "skipped: no conformance vectors in $vectors"
  exit 77
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python3 "$vectors/to_lua.py" "$vectors"/*.jsonl >"$work/conformance.lua"
"$candybar" run "$work/conformance.lua" --headless | tee "$work/output"
grep -qx "$(cat "$vectors"/*.jsonl | grep -c .) passed, 0 failed" "$work/output"
