"""Plays a scene on Candybar, FreeJ2ME-Plus or LÖVE, and checks its checksum."""

import importlib
import os
import re
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .lab import WORKLOADS, Command, Failure, Lab, note, play, run, shared_data

PEER_AT_BEST = ["-XX:+UseSerialGC", "-Xmn8m"]
WINDOW_FPS = 30

# The peer's collision test is wrong.
PEER_MISTAKES = {"collide"}


@dataclass(frozen=True)
class Playback:
    frame: float  # CPU seconds a frame: of the whole process for Candybar, and once warm for another.
    start: float  # Wall seconds to the first frame.
    memory: int  # Peak resident bytes.


class Stage:
    def __init__(self, lab: Lab) -> None:
        data = shared_data()
        art = list(data.glob("res/*.png"))
        self.lab = lab
        self.jar = lab.jar("Bench", data.glob("java/*.java"), art)
        self.lua = lab.folder("lua", [WORKLOADS / "lua" / "main.lua", *art])
        self.love = lab.folder("love", [*data.glob("love/*.lua"), *art])
        self.peer_jar = os.environ.get("FREEJ2ME_JAR")
        self.has_love = shutil.which("love") is not None
        if not self.peer_jar:
            note("FreeJ2ME-Plus is left out: FREEJ2ME_JAR does not name a built freej2me.jar")
        if not self.has_love:
            note("LÖVE is left out: love is not installed")
        sys.path.append(str(data))
        self.timer = importlib.import_module("peer")

        # For any other number of frames, the programs must agree with each other.
        rows = re.findall(r"^\| (\w+) \| [^|]+ \| (\d+) \| (\d+) \|$", (data / "README.md").read_text(), re.MULTILINE)
        column = {60: 1, 1800: 2}.get(lab.frames)
        self.checksums = {row[0]: int(row[column]) for row in rows if column}

    def on_candybar(self, suite: Path, scene: str, window: bool = False) -> Playback:
        command = self._command(suite, scene, window)
        result = self._checked("Candybar", scene, self._measure, command, scene)
        return Playback(result.cpu_seconds / self.lab.frames, result.first_frame_seconds, result.peak_rss_bytes)

    def memory_on_candybar(self, scene: str) -> Playback:
        """A process inherits its parent's peak, and Python's is above Candybar's. That of `time` is far below."""
        report = self.lab.work / "memory.txt"
        run(["time", "-f", "%M", "-o", report, *self._command(self.jar, scene, False)])
        return Playback(0, 0, int(report.read_text()) * 1024)

    def on_peer(self, scene: str, flags: Sequence[str], window: bool = False) -> Playback:
        return _warm(self._checked("FreeJ2ME-Plus", scene, self.timer.run_peer, self.peer_jar, self.jar, scene,
                                   self.lab.frames, flags, window=window, fps=WINDOW_FPS if window else 0))

    def on_love(self, scene: str) -> Playback:
        command: Command = ["love", self.love, scene, str(self.lab.frames), str(self.lab.frames // 2)]
        return _warm(self._checked("LÖVE", scene, self._measure, command, scene))

    def _command(self, suite: Path, scene: str, window: bool) -> Command:
        frames = self.lab.frames
        return play(suite, {"Bench-Scene": scene, "Bench-Frames": frames, "Bench-Mark": frames // 2,
                            "Bench-Fps": WINDOW_FPS if window else 0}, window)

    def _measure(self, command: Command, scene: str) -> Any:
        return self.timer.measure(command, self.lab.work, scene, self.lab.frames)

    def _checked(self, program: str, scene: str, measure: Any, *arguments: object, **options: object) -> Any:
        try:
            result = measure(*arguments, **options)
        except self.timer.PeerError as error:
            raise Failure(f"{program}: {error}") from error
        expected = self.checksums.setdefault(scene, result.checksum)
        if result.checksum != expected and not (program == "FreeJ2ME-Plus" and scene in PEER_MISTAKES):
            raise Failure(f"{program} gave {scene} the checksum {result.checksum}, not {expected}")
        return result


def _warm(result: Any) -> Playback:
    return Playback(result.warm_ms_per_frame / 1000, result.first_frame_seconds, result.peak_rss_bytes)
