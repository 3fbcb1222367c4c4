"""Tables of figures, as Markdown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass
class Table:
    title: str
    header: Sequence[str]
    rows: list[Sequence[str]] = field(default_factory=list)

    def add(self, *cells: str) -> None:
        self.rows.append(cells)

    def markdown(self) -> str:
        header, *rows = ("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |\n"
                         for row in [self.header, *self.rows])
        return header + "|---" + "|--:" * (len(self.header) - 1) + "|\n" + "".join(rows)

    def put_in(self, page: str) -> str:
        """Replaces the table under the heading that is this one's title, or else adds both."""
        found = re.search(rf"^#+ {re.escape(self.title)}\n(?:[^#|\n].*\n|\n)*((?:\|.*\n)+)", page, re.MULTILINE)
        if found is None:
            return f"{page}\n## {self.title}\n\n{self.markdown()}"
        return page[:found.start(1)] + self.markdown() + page[found.end(1):]


def number(value: float) -> str:
    """At most three digits that count, and no more decimals than two digits need."""
    if value >= 9.95:
        return f"{float(f'{value:.3g}'):,.0f}"
    return f"{value:.1f}" if value >= 0.995 else f"{value:.2f}"


def duration(seconds: float) -> str:
    for unit, length in [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)]:
        if seconds >= length:
            return f"{number(seconds / length)} {unit}"
    return f"{seconds * 1e9:.0f} ns"


def mebibytes(size: float) -> str:
    return f"{number(size / 2**20)} MiB"


def percent(share: float) -> str:
    return f"{number(share * 100)}%"


def ratio(theirs: float, ours: float) -> str:
    return f"{number(theirs / ours)}x"
