"""Times a program that plays a scene, by the lines that it prints."""

import ctypes
import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .lab import Command, Failure

TIMEOUT_SECONDS = 600


@dataclass(frozen=True)
class Measurement:
    cpu_seconds: float  # User and system, of all its threads.
    warm_ms_per_frame: float  # The same clock, over the second half of the frames.
    first_frame_seconds: float  # On the wall clock, from the start of the process.
    peak_rss_bytes: int
    checksum: int


@contextmanager
def _started(command: Command, folder: Path) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          text=True, errors="replace") as process:
        timeout = threading.Timer(TIMEOUT_SECONDS, process.kill)
        timeout.daemon = True
        timeout.start()
        yield process
        timeout.cancel()


def measure(command: Command, folder: Path, scene: str, frames: int) -> Measurement:
    """The program must print what the Java scenes print when Bench-Mark is half of the frames."""
    if frames < 4 or frames % 2:
        raise Failure("the number of frames must be even, and at least 4")
    wall_at: dict[int, float] = {}
    cpu_at: dict[int, float] = {}
    lines = []
    start = time.monotonic()
    with _started(command, folder) as process:
        assert process.stdout
        clock = _cpu_clock(process.pid)
        for line in process.stdout:
            if line.startswith("mark "):
                frame = int(line.split()[1])
                wall_at[frame], cpu_at[frame] = time.monotonic() - start, time.clock_gettime(clock)
            else:
                lines.append(line.strip())
        usage = os.wait4(process.pid, 0)[2]
    result = next((line for line in lines if line.startswith(f"{scene} {frames} ")), None)
    if result is None:
        raise Failure("\n".join([f"{command[0]} did not finish {scene}:", *lines[-20:]]))
    warm_ms = (cpu_at[frames] - cpu_at[frames // 2]) * 1000 / (frames // 2)
    return Measurement(usage.ru_utime + usage.ru_stime, warm_ms, wall_at[1], usage.ru_maxrss * 1024,
                       int(result.split()[3]))


def cpu_between_marks(command: Command, folder: Path) -> float:
    """The CPU seconds of all its threads, from when it prints BENCH START until it prints BENCH END."""
    with _started(command, folder) as process:
        assert process.stdout
        clock = _cpu_clock(process.pid)
        cpu_at = {line.strip(): time.clock_gettime(clock) for line in process.stdout}
    if "BENCH END" not in cpu_at:
        raise Failure("\n".join([f"{command[0]} did not finish:", *list(cpu_at)[-20:]]))
    return cpu_at["BENCH END"] - cpu_at["BENCH START"]


def _cpu_clock(pid: int) -> int:
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise Failure(f"process {pid} has no CPU clock")
    return clock.value
