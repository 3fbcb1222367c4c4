"""The Java machine beside HotSpot's interpreter."""

import re
from collections.abc import Iterator

from .lab import ROOT, Failure, Lab, median_cpu, play
from .tables import Table, duration, ratio

SOURCE = ROOT / "tests" / "jvm" / "bench" / "Workloads.java"


def compare(lab: Lab) -> Iterator[Table]:
    """kinds of Java code, beside HotSpot's interpreter"""
    jar = lab.jar("Workloads$App", [SOURCE])

    def time(name: str) -> tuple[float, float]:
        ours, theirs = lab.time(play(jar, {"Workload": name}),
                                ["java", "-Xint", "-XX:+UseSerialGC", "-cp", jar, "Workloads", name])
        if ours[0].output != theirs[0].output:
            raise Failure(f"{name} printed {ours[0].output.strip()}, and on HotSpot {theirs[0].output.strip()}")
        return median_cpu(ours), median_cpu(theirs)

    table = Table("The Java machine", ["Workload", "Candybar", "`java -Xint`", "Ratio"])
    starts = time("nothing")
    for name in filter(lab.wants, re.findall(r'name\.equals\("(\w+)"\)', SOURCE.read_text())):
        ours, theirs = (total - start for total, start in zip(time(name), starts))
        table.add(f"`{name}`", duration(ours), duration(theirs), ratio(theirs, ours))
    yield table
