"""Plays the shooter through the command line. CANDYBAR names the program."""

import itertools
import json
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
SUITE = HERE.parents[1] / "midlets" / "shooter"
LEVELS = ["Level 1: Coral Islands", "Level 2: Harvest Coast", "Level 3: Iron Harbour"]
MINUTE = 60_000


def play(events, duration, *options):
    """Runs (time, action) pairs. Gives the printed lines and the statistics of a clean run."""
    with tempfile.TemporaryDirectory() as folder:
        script, stats = Path(folder, "input.txt"), Path(folder, "stats.json")
        script.write_text("".join(f"{time} {action}\n" for time, action in events))
        run = subprocess.run(
            [os.environ["CANDYBAR"], "run", SUITE, "--headless", "--input", script,
             "--duration", str(duration), "--stats", stats, *options],
            capture_output=True, text=True, check=False)
        assert run.returncode == 0, run.stderr
        return run.stdout.splitlines(), json.loads(stats.read_text())


def winning_events():
    lines = (line.partition("#")[0].split(maxsplit=1) for line in (HERE / "win.txt").read_text().splitlines())
    return [(int(words[0]), words[1].strip()) for words in lines if words]


def interrupted(events, rng):
    """Pauses or hides the game after some of the events, and delays the rest to match."""
    result, held, delay = [], set(), 0
    for time, moment in itertools.groupby(events, key=lambda event: event[0]):
        for _, action in moment:
            result.append((time + delay, action))
            verb, key = action.split()
            held = held | {key} if verb == "press" else held - {key}
        if held and rng.random() < 0.25:
            away, back = rng.choice([("pause", "resume"), ("hide", "show")])
            result.append((time + delay + 1, away))
            delay += rng.choice([0, 100, 3000])  # Whole numbers of frames.
            result.append((time + delay + 1, back))
            # A key that was down when the canvas came back counts only once it is pressed again.
            result += [(time + delay + 2, f"{verb} {key}") for key in sorted(held) for verb in ("release", "press")]
    return result


class Winning(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.events = winning_events()
        cls.lines, cls.stats = play(cls.events, cls.events[-1][0] + 5000)

    def test_the_script_wins_all_three_levels(self):
        self.assertEqual(self.lines[:-1], LEVELS)
        self.assertRegex(self.lines[-1], r"^Victory with \d+ points$")
        self.assertEqual(self.stats["leaked_objects"], 0)

    def test_neither_interruptions_nor_the_seed_change_the_game(self):
        events = interrupted(self.events, random.Random(1))
        lines, _ = play(events, events[-1][0] + 5000, "--seed", "99")
        self.assertEqual(lines, self.lines)


class Screens(unittest.TestCase):
    def test_fire_alone_plays_loses_and_retries_on_any_screen(self):
        events = [(time, "tap FIRE") for time in range(500, 2 * MINUTE, 1500)]
        for screen in ("128x128", "176x208", "320x240", "480x800"):
            with self.subTest(screen):
                lines, _ = play(events, 2 * MINUTE, "--screen", screen)
                self.assertRegex("\n".join(lines), r"^Level 1.*\nGame over.*\nLevel 1")

    def test_exit_in_the_menu_ends_the_midlet(self):
        keys = ["command OK", "tap DOWN", "tap DOWN", "tap FIRE", "expect destroyed"]
        _, stats = play(zip(range(500, 5000, 500), keys), MINUTE)
        self.assertLess(stats["emulated_ms"], 5000)

    def test_the_pause_screen_holds_the_game(self):
        start = [(500, "tap FIRE"), (1000, "tap FIRE")]
        self.assertRegex(play(start, 2 * MINUTE)[0][-1], "^Game over")
        self.assertEqual(play(start + [(2000, "command Pause")], 2 * MINUTE)[0], LEVELS[:1])


class Endurance(unittest.TestCase):
    def test_ten_minutes_of_random_keys_need_no_more_than_two(self):
        rng = random.Random(2)
        events = [(500, "tap FIRE"), (1000, "tap FIRE")]
        for time in range(1500, 10 * MINUTE, 250):
            key = rng.choice(["UP", "DOWN", "LEFT", "RIGHT", "FIRE", "FIRE", "FIRE", "NUM0"])
            events += [(time, f"press {key}"), (time + 200, f"release {key}")]
        _, early = play(events, 2 * MINUTE)
        lines, late = play(events, 10 * MINUTE)
        self.assertGreater(len(lines), 4, "the game should have restarted")
        self.assertEqual(late["sprites_created"], early["sprites_created"])
        self.assertLess(late["peak_heap_bytes"], early["peak_heap_bytes"] * 1.1)
        self.assertEqual(late["leaked_objects"], 0)


if __name__ == "__main__":
    unittest.main()
