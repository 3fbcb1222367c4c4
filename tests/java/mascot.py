"""Runs the MIDlet in mascot/, which checks Mascot Capsule under each of its names from within."""

import tempfile
from pathlib import Path

from harness import HERE, build_jar, expect, run

INPUTS = HERE.parent / "fuzz" / "inputs"

with tempfile.TemporaryDirectory() as folder:
    work = Path(folder)
    jar = build_jar(work, "Mascot", [*(HERE / "mascot").glob("*.java"), HERE / "tour" / "Check.java"],
                    [INPUTS / "mbac" / "seed-5.mbac", INPUTS / "mbac" / "seed.bmp", INPUTS / "mtra" / "seed-5.mtra"])
    expect("the MIDlet printed", run(work, jar, "--duration", "1000"), "done\n")
