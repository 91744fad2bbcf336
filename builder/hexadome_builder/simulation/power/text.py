"""Power profiles as a table for a terminal, from their JSON."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hexadome_builder.simulation.power.measures import MEASURES

_MOST_COLUMNS = 4


def profile_table(profiles: Sequence[tuple[str, Mapping[str, Any]]]) -> Iterator[str]:
    """Each profile comes with its character's name. `!` marks what stands out."""
    rows: list[Sequence[str]] = [["Power profile", *(n for n, _ in profiles), "Published", ""]]
    for measure in MEASURES:
        own = [profile["measures"][measure.key] for _, profile in profiles]
        cells = [measure.written(each["value"]) + " !" * each["stands_out"] for each in own]
        span = "–".join(dict.fromkeys(map(measure.written, own[0]["range"])))
        rows.append([measure.label, *cells, span, measure.meaning])
    nearest = [(profile["nearest"] or {}).get("name", "") for _, profile in profiles]
    rows.append(["Most like", *nearest, "", ""])
    return table(rows if len(profiles) <= _MOST_COLUMNS else list(zip(*rows, strict=True))[:-1])


def table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
    for row in rows:
        yield "  " + "   ".join(map(str.ljust, row, widths)).rstrip()
