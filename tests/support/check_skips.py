"""Usage: check_skips.py CTEST_JUNIT_FILE

Fails if a test, or a case inside one, was skipped for any reason but those below.
"""

import re
import shutil
import sys
from xml.etree import ElementTree

# The summary lines of Python's unittest, and of Catch2 and `candybar test`.
INNER_SKIPS = re.compile(r"^OK \(.*skipped=\d+.*$|^(?:test cases:|\d+ passed,).*\b[1-9]\d* skipped.*$", re.MULTILINE)


def is_expected(name, output):
    if name == "map_outside_cases":
        return "does not name the folder of maps" in output
    if name in ("java_3d_numbers", "java_3d_pictures", "java_3d_models"):
        return "does not name the folder of 3D" in output
    if name == "authoring_types":
        # Debian has no package of the language server, so it can be had only through micromamba.
        return not shutil.which("lua-language-server") and not shutil.which("micromamba")
    return False


def unexpected_skips(report):
    for test in ElementTree.parse(report).iter("testcase"):
        name, output = test.get("name"), test.findtext("system-out", "")
        if test.get("status") not in ("run", "fail") and not is_expected(name, output):
            yield f"{name} did not run: {output.strip()}"
        for summary in INNER_SKIPS.findall(output):
            yield f"{name} skipped some of its cases: {summary}"


if __name__ == "__main__":
    sys.exit("\n".join(unexpected_skips(sys.argv[1])) or None)
