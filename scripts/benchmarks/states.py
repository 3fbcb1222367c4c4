"""Save states and rewind, for real JARs and for Lua."""

import json
import shutil
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

from .lab import BUILD, ROOT, Lab, note, run
from .tables import Table, duration, mebibytes, number, percent

JAR_SECONDS = 70
LUA_MINUTES = 30

Figures = dict[str, float]

COLUMNS: dict[str, tuple[str, Callable[[float], str]]] = {
    "save": ("Save", duration),
    "load": ("Load", duration),
    "size": ("File", lambda size: f"{number(size / 1000)} KB" if size else "none"),
    "share": ("Rewind ready: CPU", percent),
    "memory": ("Memory", mebibytes),
    "pictures": ("Pictures a second", number),
    "release": ("Letting go", duration),
}


def figures_of(lab: Lab, suite: Path, seconds: int) -> Figures | None:
    """Nothing for a suite that cannot start, or that random keys bring to an end."""
    data = lab.work / "states"
    shutil.rmtree(data, ignore_errors=True)
    lines = run([BUILD / "tests" / "bench" / "states_bench", suite, data, str(seconds)], may_fail=True).output
    last = lines.rstrip().rpartition("\n")[2]
    return json.loads(last) if last.startswith('{"save"') else None


def costs(lab: Lab) -> Iterator[Table]:
    """save states and rewind, for the JARs of --jars and the bundled Lua games"""
    table = Table("Save states and rewind", ["Suite", *(title for title, _ in COLUMNS.values())])

    def add(name: str, figures: Figures) -> None:
        table.add(name, *(show(figures[column]) for column, (_, show) in COLUMNS.items()))

    paths = sorted(jar for jar in lab.jars.rglob("*.jar") if lab.wants(jar.name)) if lab.jars else []
    jars = {jar.stem: figures for jar in paths if (figures := figures_of(lab, jar, JAR_SECONDS))}
    if jars:
        add(f"The median of {len(jars)} JARs",
            {column: statistics.median(each[column] for each in jars.values()) for column in COLUMNS})
        worst = {column: (min if column == "pictures" else max)(jars, key=lambda name: jars[name][column])
                 for column in COLUMNS}
        add("The worst of each column", {column: jars[name][column] for column, name in worst.items()})
        add(f"The slowest to load: {worst['load']}", jars[worst["load"]])
        note("worst: " + ", ".join(f"{column} {name}" for column, name in worst.items()))
    for game in ["shooter", "platformer"]:
        if lab.wants(game) and (figures := figures_of(lab, ROOT / "midlets" / game, LUA_MINUTES * 60)):
            add(f"Lua: {game}, after {LUA_MINUTES} minutes", figures)
            note(f"{game}: with no spare phone ready, the replay takes {duration(figures['replay'])}")
    yield table
