#!/usr/bin/env python3
"""Enforces emulationVersion: these recordings must give the same frames until it is raised.

Each script in input/ names a scene, which the MIDlets in lua/ and java/ both play.

  check    fails if a run differs from its file in recorded/, or that file is of another version
  record   writes the files that are missing or of another version, and no others

After changing a scene or its input, delete its files in recorded/ and record them again.
"""

import argparse
import difflib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
RECORD = "tests/recordings/recordings.py record build/candybar"


def play(candybar, work, guest, *options):
    """Java classes are compiled into the scratch folder, and not into the user's cache."""
    result = subprocess.run([candybar, "run", HERE / guest, "--headless", *options],
                            env={**os.environ, "XDG_CACHE_HOME": str(work)})
    return result.returncode == 0


def record_afresh(candybar, work, guest, script):
    file = work / f"{guest}-{script.name}"
    options = ["--property", f"Scene={script.stem}"]
    if not play(candybar, work, guest, *options, "--input", script, "--record", file):
        sys.exit(f"The scene {script.stem} failed in {guest}.")
    return file


def behaviour(recording):
    """Leaves out the settings, since more may be added, and the versions of the fonts, since these may differ."""
    lines = recording.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(("set ", "fonts "))]


def version(recording):
    return next(line.split()[1] for line in behaviour(recording) if line.startswith("emulation "))


def is_outdated(kept, fresh):
    return not kept.exists() or version(kept) != version(fresh)


def problem_with(kept, fresh):
    if is_outdated(kept, fresh):
        return f"is not recorded for emulation version {version(fresh)}. Run: {RECORD}"
    changes = list(difflib.unified_diff(behaviour(kept), behaviour(fresh), "recorded", "now", n=1, lineterm=""))
    if not changes:
        return None
    return "\n".join([f"differs. If that is intended, raise emulationVersion and run: {RECORD}", *changes[:12]])


def main(work):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["check", "record"])
    parser.add_argument("candybar", type=Path)
    arguments = parser.parse_args()
    scripts = sorted(HERE.glob("input/*.txt"))
    passed = bool(scripts)
    for guest, script in ((guest, script) for guest in ["lua", "java"] for script in scripts):
        fresh = record_afresh(arguments.candybar, work, guest, script)
        kept = HERE / "recorded" / fresh.name
        if arguments.action == "record" and is_outdated(kept, fresh):
            kept.write_bytes(fresh.read_bytes())
        problem = problem_with(kept, fresh)
        if not problem and not play(arguments.candybar, work, guest, "--input", kept):
            problem = "does not replay"
        print(kept.name, problem or "matches", flush=True)
        passed = passed and not problem
    return 0 if passed else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
