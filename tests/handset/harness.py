"""Packs a test's MIDlet into a JAR, runs it headless, and hands back what a user would see."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path

HERE = Path(__file__).parent
ECJ = HERE.parents[1] / "scripts" / "ecj"
MIDLETS = HERE / "midlets"


class Picture:
    """A screenshot, which is always unfiltered RGBA."""

    def __init__(self, png):
        self.size = struct.unpack_from(">II", png, 16)
        packed, start = b"", 8
        while start < len(png):
            length, kind = struct.unpack_from(">I4s", png, start)
            if kind == b"IDAT":
                packed += png[start + 8:start + 8 + length]
            start += length + 12
        self.rows = zlib.decompress(packed)

    def pixel(self, x, y):
        """As 0xRRGGBB."""
        start = y * (1 + 4 * self.size[0]) + 1 + 4 * x
        return int.from_bytes(self.rows[start:start + 3], "big")

    def bounds(self, colour):
        """The x, y, width and height of what has this colour, or None."""
        points = [(x, y) for y in range(self.size[1]) for x in range(self.size[0]) if self.pixel(x, y) == colour]
        if not points:
            return None
        xs, ys = zip(*points)
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


class Run:
    """`lines` is what the MIDlet printed, and `errors` what the emulator did."""

    def __init__(self, process, folder):
        self.lines = process.stdout.splitlines()
        self.errors = process.stderr
        stats, screenshot = folder / "stats.json", folder / "screen.png"
        self.stats = json.loads(stats.read_text()) if stats.exists() else {}
        self.screen = Picture(screenshot.read_bytes()) if screenshot.exists() else None


def attributes_text(attributes):
    return "".join(f"{name}: {value}\r\n" for name, value in attributes.items()).encode()


class HandsetTest(unittest.TestCase):
    """Each test has a folder of its own, `self.work`."""

    maxDiff = None

    @classmethod
    def prepare(cls, candybar, api_jar, classes):
        """Compiles every MIDlet in one call, as an author would for a phone."""
        cls.candybar, cls.api_jar, cls.classes = candybar, api_jar, classes
        cls.compile(sorted(MIDLETS.rglob("*.java")), classes)

    @classmethod
    def compile(cls, sources, output, libraries=()):
        """The classes in `libraries` hide the phone's own."""
        boot_path = os.pathsep.join(map(str, [*libraries, cls.api_jar]))
        subprocess.run([ECJ, "-source", "1.3", "-target", "1.1", "-nowarn", "-encoding", "UTF-8",
                        "-bootclasspath", boot_path, "-d", output, *sources], check=True)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name)

    def class_files(self, *names):
        """The JAR entries of these classes, of their inner classes, and of those in midlets/support."""
        entries = {}
        for name in [*names, *(source.stem for source in (MIDLETS / "support").glob("*.java"))]:
            path = name.replace(".", "/")
            for file in [self.classes / f"{path}.class", *self.classes.glob(f"{path}$*.class")]:
                entries[file.relative_to(self.classes).as_posix()] = file.read_bytes()
        return entries

    def jar(self, midlet, *, classes=(), files=None, attributes=None, manifest=None, jad=None, name="Game.jar"):
        """Writes a JAR, and returns its path.

        `files` has further entries by name, where None takes one out. `attributes` go into the manifest, unless
        `manifest` gives all of its bytes. `jad` is the bytes of a JAD beside the JAR.
        """
        usual = {"MIDlet-1": f"Game, , {midlet}", "MIDlet-Name": "Game", "MIDlet-Vendor": "Candybar"}
        if manifest is None:
            manifest = attributes_text(usual | (attributes or {}))
        entries = {"META-INF/MANIFEST.MF": manifest} | self.class_files(midlet, *classes) | (files or {})
        jar = self.work / name
        with zipfile.ZipFile(jar, "w") as archive:
            for entry, content in entries.items():
                if content is not None:
                    archive.writestr(entry, content)
        if jad is not None:
            jar.with_suffix(".jad").write_bytes(jad)
        return jar

    def command(self, *arguments, status=0, environment=None):
        """Runs any command of the program, which must end with this exit status."""
        process = subprocess.run([self.candybar, *map(str, arguments)], capture_output=True, encoding="utf-8",
                                 errors="replace", timeout=120,
                                 env=os.environ | {"XDG_CACHE_HOME": str(self.work / "cache")} | (environment or {}))
        self.assertEqual(process.returncode, status, process.stdout + process.stderr)
        return process

    def play(self, suite, *, settings=None, script=None, duration=1000, options=(), status=0):
        """Runs a file, or the MIDlet of this name, for at most `duration` emulated milliseconds.

        `script` is the text of an input script. The run must leave no object behind.
        """
        folder = Path(tempfile.mkdtemp(dir=self.work))
        arguments = ["--duration", duration, "--stats", folder / "stats.json", "--screenshot", folder / "screen.png"]
        for name, value in (settings or {}).items():
            arguments += ["--set", f"{name}={value}"]
        if script is not None:
            (folder / "input.txt").write_text(script, encoding="utf-8")
            arguments += ["--input", folder / "input.txt"]
        file = suite if isinstance(suite, Path) else self.jar(suite)
        run = Run(self.command("run", file, "--headless", *arguments, *options, status=status), folder)
        if status == 0 or run.stats:  # A suite that is refused has no figures.
            self.assertEqual(run.stats["leaked_objects"], 0)
        return run
