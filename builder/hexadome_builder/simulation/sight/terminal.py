"""A sight map drawn in letters. Colour only repeats what the letters say."""

from collections.abc import Iterator, Mapping

import click

from hexadome_builder.simulation.sight.sight_map import SightMap, Verdict
from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import distance

_COLUMN = 4
_SIGHT = {"clear": ("o", "green"), "limited": ("~", "yellow"), "blocked": (".", "bright_black")}
_SIGHT_WORDS = {"clear": "clear sight", "limited": "limited sight", "blocked": "no sight"}

_LEGEND = """\
 @  you            o  clear sight    ~  limited sight   .  no sight
[ ] has cover     ### blocked hex    =  obstacle        C  character{ground}

A hex is q,r. q is above and below its column. {rows}"""
_ROW_ENDS = """r is the number at the end of
its row, which slopes down to the right. --coordinates puts r under each hex."""
_UNDER_EACH = "r is the number under it."


def verdict_text(verdict: Verdict) -> str:
    cover = "" if verdict.sight == "blocked" else ", in cover" if verdict.cover else ", no cover"
    return f"range {verdict.range}, {_SIGHT_WORDS[verdict.sight]}{cover}"


def terminal_map(sight_map: SightMap, coordinates: bool = False) -> str:
    verdicts = sight_map.everywhere()
    has_ground = any(not terrain.obstacle for terrain in sight_map.map.terrain.values())
    lines = [
        *_rows(sight_map, verdicts, coordinates),
        "",
        _LEGEND.format(
            ground="\n %  other terrain" if has_ground else "",
            rows=_UNDER_EACH if coordinates else _ROW_ENDS,
        ),
    ]
    if sight_map.characters:
        lines += ["", *(f"C at {at}: {verdict_text(verdicts[at])}" for at in sight_map.characters)]
    if markers := sight_map.map.markers:
        lines.append("")
        for number, at in enumerate(markers, 1):
            seen = verdict_text(verdicts[at]) if at in verdicts else "you are on it"
            lines.append(f"* marker {number} at {at}: {seen}")
    return "\n".join(lines)


def _rows(
    sight_map: SightMap, verdicts: Mapping[Coord, Verdict], coordinates: bool
) -> Iterator[str]:
    """A column is half a hex lower than the one to its left, so a hex has every second line."""
    radius = sight_map.map.board.radius
    columns = range(-radius, radius + 1)
    ruler = "".join(f"{q:>2}".ljust(_COLUMN) for q in columns) + "q"
    yield ruler
    for line in range(-2 * radius - 1, 2 * radius + 2):
        cells = []
        for q in range(-radius, radius + 2):
            r, between = divmod(line - q, 2)
            if not between and _is_on(radius, q, r):
                cells.append(_cell(sight_map, Coord(q, r), verdicts))
            elif between and coordinates and _is_on(radius, q, r):
                cells.append(click.style(f"{r:>2}".ljust(_COLUMN), dim=True))
            elif not (between or coordinates) and _is_on(radius, q - 1, r):
                cells.append(click.style(f"\\{r}".ljust(_COLUMN), dim=True))
            else:
                cells.append(" " * _COLUMN)
        yield "".join(cells).rstrip()
    yield ruler


def _is_on(radius: int, q: int, r: int) -> bool:
    return distance(Coord(q, r), Coord(0, 0)) <= radius


def _cell(sight_map: SightMap, coord: Coord, verdicts: Mapping[Coord, Verdict]) -> str:
    beside = "*" if coord in sight_map.map.markers else " "
    if coord == sight_map.viewer:
        return click.style(" @ ", bold=True, reverse=True) + beside
    if coord not in verdicts:
        return "### "
    verdict, terrain = verdicts[coord], sight_map.map.terrain.get(coord)
    letter, colour = _SIGHT[verdict.sight]
    if coord in sight_map.characters:
        letter = "C"
    elif terrain:
        letter = "=" if terrain.obstacle else "%"
    # An obstacle rolls no dice, so cover is nothing to it.
    covered = verdict.cover and not (terrain and terrain.obstacle)
    return click.style(f"[{letter}]" if covered else f" {letter} ", fg=colour) + beside
