"""An author's own words, in which `[success]` and `[orange]` are icons."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from hexadome_builder.wording.rich_text import ICONS, DieIcon, Icon, Rich, Run, Words
from hexadome_builder.wording.texts import Line
from hexadome_engine.common.values import SYMBOLS, short_id
from hexadome_engine.model.library import Library

_ICON_WORD = re.compile(r"\[([^\[\]]*)\]")
_PRICE = re.compile(r"((?:\[[^\[\]]*\]\s*)+):(.*)")


def icons_by_word(library: Library) -> Mapping[str, Run]:
    dice = {short_id(die): DieIcon(die) for die in library.dice}
    return {**dice, **{name: Icon(name) for name in ICONS}}


def unknown_icons(prose: str, library: Library) -> list[str]:
    known = icons_by_word(library)
    return [word for word in _ICON_WORD.findall(prose) if _spelt(word) not in known]


def with_icons(prose: str, library: Library) -> Rich:
    known = icons_by_word(library)
    pieces = _ICON_WORD.split(prose.strip())
    runs = (
        known.get(_spelt(piece), Words(f"[{piece}]")) if position % 2 else Words(piece)
        for position, piece in enumerate(pieces)
    )
    return tuple(run for run in runs if run != Words(""))


def as_lines(prose: str, library: Library) -> list[Line]:
    """A paragraph for each line. One that starts as a switch or an effect does is set like it."""
    return [_line(each.strip(), library) for each in prose.splitlines() if each.strip()]


def with_names(lines: list[Line], generated: Iterable[Line]) -> list[Line]:
    """Sets the names that the generated text has as it does: in bold, behind their icons."""
    runs = (run for line in generated for run in line.text)
    names = {run.text: run for run in runs if isinstance(run, Words) and run.item}
    if not names:
        return lines
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![A-Za-zÀ-ž])({any_name})(?![A-Za-zÀ-ž])")

    def split(run: Run) -> list[Run]:
        if not isinstance(run, Words):
            return [run]
        return [names.get(piece, Words(piece)) for piece in pattern.split(run.text) if piece]

    return [replace(it, text=tuple(one for run in it.text for one in split(run))) for it in lines]


def run_on(lines: Iterable[Line]) -> Rich:
    """Paragraphs as one, each behind its price or its icon."""
    runs: list[Run] = []
    for line in lines:
        price = (*line.price, Words(": ")) if line.price else ()
        mark = () if line.kind in ("text", "switch") else (Icon(line.kind), Words(" "))
        runs += (Words(" "), *price, *mark, *line.text)
    return tuple(runs[1:])


def _line(prose: str, library: Library) -> Line:
    if found := _PRICE.fullmatch(prose):
        price = with_icons(re.sub(r"\]\s+", "]", found[1]), library)
        if all(isinstance(run, Icon) and run.name in SYMBOLS for run in price):
            return Line("switch", with_icons(found[2], library), price)
    text = with_icons(prose, library)
    for kind in ("always", "on-success"):
        if text[0] == Icon(kind):
            return Line(kind, with_icons(prose.partition("]")[2].lstrip(" :"), library))
    return Line("text", text)


def _spelt(word: str) -> str:
    return "-".join(word.lower().split())
