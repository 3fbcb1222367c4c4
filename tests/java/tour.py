"""Runs the MIDlet in tour/, which checks MIDP's Java side from within and prints the callbacks that it gets.

Its JAR is left in the working folder, for collection_test.cpp.
"""

import shutil
import tempfile
from pathlib import Path

from harness import HERE, build_jar, expect, run

TOUR = HERE / "tour"

with tempfile.TemporaryDirectory() as folder:
    work = Path(folder)
    jar = build_jar(work, "Tour", TOUR.glob("*.java"), (TOUR / "res").iterdir())
    shutil.copy(jar, ".")
    output = run(work, jar, "--input", TOUR / "input.txt", "--set", "strict=on")
    expect("the tour printed", output, (TOUR / "expected.txt").read_text())
