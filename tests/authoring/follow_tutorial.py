"""Follows docs/tutorial.md in an empty folder, and fails if a step does.

A block marked `lua FILE` is saved, one marked `diff FILE` is applied, and one marked `sh` is run.
The game has to run after each change to it. A comment such as `<!-- after 900 ms holding FIRE -->`
says how the picture below it is made; with --pictures, those in docs/images are replaced.
"""

import argparse
import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "tutorial.md"
STEP = re.compile(
    r"^```(?P<kind>\w+) ?(?P<file>\S*)\n(?P<text>.*?)^```$"
    r"|<!-- after (?P<time>\d+) ms(?: holding (?P<keys>[A-Z ]+))? -->\n!\[[^]]*\]\((?P<picture>\S+)\)",
    re.MULTILINE | re.DOTALL,
)


def apply_diff(file, diff):
    content = file.read_text(encoding="utf-8")
    for hunk in diff.split(" ...\n"):
        lines = hunk.splitlines(keepends=True)
        before = "".join(line[1:] for line in lines if line[0] != "+")
        after = "".join(line[1:] for line in lines if line[0] != "-")
        if content.count(before) != 1:
            raise SystemExit(f"{file} does not have exactly one place for:\n{hunk}")
        content = content.replace(before, after)
    file.write_text(content, encoding="utf-8")


class Reader:
    def __init__(self, program, scratch, pictures):
        self.program, self.scratch, self.pictures = program, scratch, pictures

    def candybar(self, *arguments):
        print("candybar", *arguments, flush=True)
        subprocess.run([self.program, *arguments], check=True)

    def play(self, suite, milliseconds=500, keys="FIRE", screenshot="screen.png"):
        script = self.scratch / "keys.txt"
        script.write_text("".join(f"100 press {key}\n" for key in keys.split()), encoding="utf-8")
        options = ["--duration", str(milliseconds), "--input", script, "--screenshot", self.scratch / screenshot]
        self.candybar("run", suite, "--headless", *options)

    def type_in(self, line):
        """What would open a window is done without one."""
        match shlex.split(line):
            case ["mkdir", folder]:
                os.mkdir(folder)
            case ["cd", folder]:
                os.chdir(folder)
            case ["candybar", "run", "--watch", suite] | ["candybar", "run", suite]:
                self.play(suite)
            case ["candybar", "map", "edit", file]:
                self.candybar("map", "check", file)
            case ["candybar", *arguments]:
                self.candybar(*arguments)
            case _:
                raise SystemExit(f"cannot follow: {line}")

    def follow(self, step):
        if step["picture"]:
            target = PAGE.parent / step["picture"] if self.pictures else "screen.png"
            self.play(".", step["time"], step["keys"] or "", target)
        elif step["kind"] == "sh":
            for line in step["text"].splitlines():
                self.type_in(line)
        elif step["kind"] == "diff":
            apply_diff(Path(step["file"]), step["text"])
            self.play(".")
        elif step["kind"] == "lua":
            Path(step["file"]).write_text(step["text"], encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda path: Path(path).resolve())
    parser.add_argument("--pictures", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        reader = Reader(arguments.program, Path(scratch), arguments.pictures)
        for step in STEP.finditer(PAGE.read_text(encoding="utf-8")):
            reader.follow(step)
        if not list(Path().glob("*.jar")):
            raise SystemExit("the tutorial did not end with a JAR")


if __name__ == "__main__":
    main()
