"""The library: adding games, and opening, searching and idling with many."""

import random
import shutil
import subprocess
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from .lab import BUILD, CANDYBAR, Failure, Lab, run
from .tables import Table, duration, percent
from .window import WATCHED_SECONDS, Window, opened

SYLLABLES = "ra cer tet ris star war dun geon ma ze sno ball кос мос гон ки 传 说 游 戏".split()
PHONES = ["n7650", "c65", "240x320"]


def write_jars(folder: Path, count: int, builds: int, classes: int) -> Path:
    """The class library's files stand for their code, and noise for their art."""
    chance = random.Random(count)
    with zipfile.ZipFile(BUILD / "candybar-api.jar") as api:
        code = [api.read(name) for name in api.namelist() if name.endswith(".class")]
    code = sorted(code, key=len)[-100:]
    for number in range(count):
        game, phone = divmod(number, builds)
        title = "".join(random.Random(game).choices(SYLLABLES, k=4)).title() + f" {game}"
        path = folder / f"{game // 100}" / f"game{game}_{PHONES[phone]}.jar"
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as jar:
            jar.writestr("META-INF/MANIFEST.MF", f"MIDlet-Name: {title}\nMIDlet-Vendor: Vendor {game % 50}\n")
            jar.writestr("main.lua", "return require('midp').MIDlet:extend()")
            for index, content in enumerate(chance.sample(code, classes)):
                jar.writestr(f"c{index}.class", content)
                jar.writestr(f"art{index}.bin", chance.randbytes(3000))
    return folder


def add(folder: Path, data: Path) -> list[str]:
    shutil.rmtree(data, ignore_errors=True)
    result = run([CANDYBAR, "install", folder, "--data-dir", data])
    return [duration(result.cpu), duration(result.wall)]


def time_to_open(data: Path) -> list[str]:
    """Until the title names a game, which it does with the first picture of the games."""
    start = time.monotonic()
    with subprocess.Popen([CANDYBAR, "--data-dir", data]) as process:
        try:
            while not run(["xdotool", "search", "--name", " - Library"], may_fail=True).output:
                if process.poll() is not None:
                    raise Failure(f"the window exited with {process.returncode}")
            wall = time.monotonic() - start
            time.sleep(0.03)
            return [duration(Window(process).drawing_cpu()), duration(wall)]
        finally:
            process.kill()


def measure(lab: Lab) -> Iterator[Table]:
    """adding 300 games to the library, and using it with 10,000; --jars adds those too"""
    table = Table("The library", ["What", "CPU time", "Wall time"])
    data = lab.work / "data"
    if lab.wants("Add"):
        table.add("Add 300 JARs", *add(write_jars(lab.work / "few", 300, builds=3, classes=20), data))
        if lab.jars:
            table.add(f"Add {len(list(lab.jars.rglob('*.jar')))} real JARs", *add(lab.jars, data))
    if lab.wants("10,000"):
        many = write_jars(lab.work / "many", 10_000, builds=1, classes=0)
        table.add("Add 10,000 small JARs", *add(many, data))
        table.add("Open with 10,000", *time_to_open(data))
        with opened([CANDYBAR, "--data-dir", data]) as window:
            query = "starwar"
            before = window.drawing_cpu()
            window.cost_of(f"type --delay 300 {query}")
            per_letter = (window.drawing_cpu() - before) / len(query)
            table.add("Search 10,000: all frames for one letter", duration(per_letter), "")
            window.cost_of("sleep 3")
            table.add("Idle with 10,000", percent(window.cost_of(f"sleep {WATCHED_SECONDS}") / WATCHED_SECONDS), "")
    yield table
