"""scripts/sweep, which plays a folder of JARs."""

import csv
import subprocess
import sys

from harness import HERE, HandsetTest

SWEEP = HERE.parent.parent / "scripts" / "sweep"


class Sweep(HandsetTest):
    def sweep(self, program, *options):
        """The exit status, and each JAR's verdict."""
        out = self.work / f"by-{program.name}"
        status = subprocess.run([sys.executable, SWEEP, self.work, "-o", out, "--program", program,
                                 "--duration", "3000", *options], stdout=subprocess.DEVNULL).returncode
        self.assertTrue((out / "sheet-1.png").exists())
        with (out / "table.tsv").open() as table:
            return status, {row["name"]: row["verdict"] for row in csv.DictReader(table, delimiter="\t")}

    def test_each_jar_gets_the_verdict_that_its_run_calls_for(self):
        self.jar("HalfAnchors", classes=["Sketch"], name="a @%d.jar")
        self.jar("ShowColours", name="b.jar")
        self.jar("NeedsSvg", name="c.JAR")
        (self.work / "d.jar").write_text("no archive")
        self.assertEqual(self.sweep(self.candybar),
                         (0, {"001-a___d": "ok", "002-b": "blank", "003-c": "error", "004-d": "refused"}))

    def test_an_emulator_that_dies_or_stalls_fails_the_sweep(self):
        self.jar("ShowColours")
        for verdict, command in [("crash", "kill -KILL $$"), ("hang", "exec sleep 60")]:
            program = self.work / verdict
            program.write_text(f"#!/bin/sh\n{command}\n")
            program.chmod(0o755)
            self.assertEqual(self.sweep(program, "--timeout", "1"), (1, {"001-Game": verdict}))
