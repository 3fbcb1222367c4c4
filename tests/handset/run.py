"""Usage: run.py CANDYBAR API_JAR [WORD...]

Tests what real MIDlets expect of a handset. Each *_test.py here is one topic, whose MIDlets are
under midlets/. With words, only the tests with one of them in their name are run.
"""

import sys
import tempfile
import unittest
from pathlib import Path

from harness import HERE, HandsetTest


def main(candybar, api_jar, *words):
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in words] or None
    with tempfile.TemporaryDirectory() as classes:
        HandsetTest.prepare(Path(candybar).resolve(), Path(api_jar), Path(classes))
        result = unittest.TextTestRunner().run(loader.discover(HERE, "*_test.py"))
    return 0 if result.wasSuccessful() and result.testsRun > 0 else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
