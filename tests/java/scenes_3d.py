"""Compiles the 3D scenes in SCENES_3D, and holds the numbers that they print to those of Nokia's engine.

The JAR is left in the working folder, for scenes_3d_test.cpp.
"""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from harness import build_jar, expect, run

SHARED = Path(os.environ["SCENES_3D"])
DECIMAL = re.compile(r"-?\d+\.\d+")
LARGEST_INT = 2**31 - 1

# Where Nokia's engine departs from the specification, which `strict` follows.
CORRECTIONS = {
    "property.colour-clamped": "#00ff0033",  # Light.getColor gives no alpha.
    "property.too-few-morph-weights": "0.2500 0.0000",
    "throws.group-child-index": "IndexOutOfBoundsException",
    "throws.animate-without-duration": "IllegalStateException",
}

# Where the specification allows a range.
RANGES = {
    "pick.skin": (31.7, 32.1),
    "control.validity-running": (0, 1),
    "control.validity-before": (0, 500),
    "control.validity-after": (0, LARGEST_INT),
    "control.validity-no-tracks": (0, LARGEST_INT),
}


def results_in(text):
    return dict(line.split(": ", 1) for line in text.splitlines() if ": " in line and not line.startswith("#"))


def triangles_in(indices):
    """In no order, and each turned to start at its lowest index."""
    corners = [int(word) for word in indices.split()]
    triangles = [corners[start:start + 3] for start in range(0, len(corners), 3)]
    return sorted(min(each[turn:] + each[:turn] for turn in range(3)) for each in triangles)


def is_same_word(actual, expected):
    if DECIMAL.fullmatch(actual) and DECIMAL.fullmatch(expected):
        return abs(float(actual) - float(expected)) <= 0.0005 + 0.0001 * abs(float(expected))
    return actual == expected


def holds(name, actual, expected):
    if name in RANGES:
        least, most = RANGES[name]
        return least <= float(actual) <= most
    if name == "strips.indices":
        return triangles_in(actual) == triangles_in(expected)
    return len(actual.split()) == len(expected.split()) and all(map(is_same_word, actual.split(), expected.split()))


def main(work):
    jar = build_jar(work, "Scenes3D", SHARED.glob("scenes/*.java"))
    shutil.copy(jar, ".")
    output = run(work, jar, "--set", "strict=on", "--property", "Scene=numbers", "--property", "Exit=yes")
    expect("the last line", output.splitlines()[-1], "DONE numbers")
    actual = results_in(output)
    expected = results_in((SHARED / "expected-numbers.txt").read_text()) | CORRECTIONS
    expect("the names of the results", list(actual), list(expected))
    wrong = [f"{name}: {actual[name]}, not {expected[name]}" for name in expected
             if not holds(name, actual[name], expected[name])]
    if wrong:
        sys.exit("\n".join(wrong))
    print(f"{len(expected)} results hold")


if not (SHARED / "scenes").is_dir():
    print("Skipped: SCENES_3D does not name the folder of 3D scenes.")
    sys.exit(77)
with tempfile.TemporaryDirectory() as folder:
    main(Path(folder))
