"""Runs the Lua language server on a new game that has moved, and into which types/usage.lua is put.

It must report the mistakes that are marked there, and nothing else.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

USAGE = Path(__file__).resolve().parent / "types" / "usage.lua"
SKIPPED = 77


def diagnose(server, folder, scratch):
    """The file, line and name of each diagnostic."""
    report = scratch / "check.json"
    options = ["--check_format=json", f"--check_out_path={report}"]
    options += [f"--logpath={scratch}", f"--metapath={scratch}/meta"]
    subprocess.run([server, f"--check={folder}", *options], stdout=subprocess.DEVNULL, check=False)
    files = json.loads(report.read_text(encoding="utf-8")) or {}
    report.unlink()
    return {
        (Path(file).name, each["range"]["start"]["line"] + 1, each["code"]) for file in files for each in files[file]
    }


def main(program, server):
    if not shutil.which(server):
        print("There is no lua-language-server.")
        return SKIPPED
    lines = enumerate(USAGE.read_text(encoding="utf-8").splitlines(), 1)
    expected = {
        (USAGE.name, number, match[1]) for number, line in lines if (match := re.search(r"-- wrong: (\S+)$", line))
    }
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        subprocess.run([program, "new", scratch / "first place"], stdout=subprocess.DEVNULL, check=True)
        game = (scratch / "first place").rename(scratch / "我的 游戏")
        shutil.copy(USAGE, game)
        found = diagnose(server, game, scratch)
    for diagnostic in sorted(found ^ expected):
        print("{}:{}: {}".format(*diagnostic), "was not expected" if diagnostic in found else "was not reported")
    return 0 if found == expected else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
