"""An author's `unscripted` prose, in which `[success]` and `[orange]` are icons."""

import re
from collections.abc import Mapping

from hexadome_builder.wording.rich_text import ICONS, DieIcon, Icon, Rich, Run, Words
from hexadome_engine.common.values import short_id
from hexadome_engine.model.library import Library

_ICON_WORD = re.compile(r"\[([^\[\]]*)\]")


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


def _spelt(word: str) -> str:
    return "-".join(word.lower().split())
