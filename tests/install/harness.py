"""What the tests of installing share."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["CANDYBAR_BUILD"])


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"{program} is not installed")


class InScratchFolder(unittest.TestCase):
    """Its tests share one folder, which is also their home."""

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)

    @classmethod
    def output_of(cls, *command, **variables):
        """Runs a command, which must succeed."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        result = subprocess.run(command, cwd=cls.folder, env={**inherited, "HOME": cls.folder, **variables},
                                capture_output=True, text=True, timeout=600)
        if result.returncode != 0:
            raise AssertionError(f"{command} ended with {result.returncode}:\n{result.stdout}{result.stderr}")
        return result.stdout
