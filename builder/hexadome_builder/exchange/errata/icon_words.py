"""Spells out the icons of plain wording, such as `[range]`, for readers who have no key to them."""

import re

from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import ICONS
from hexadome_engine.common.values import short_id
from hexadome_engine.model.library import Library

_ICON = re.compile(r"\[([^\[\]]+)\]")
_RUN = re.compile(f"(?:{_ICON.pattern})+")
_LEADING = ("always", "on-success")


class IconWords:
    def __init__(self, wording: Wording, *libraries: Library) -> None:
        dice = (die for library in libraries for die in library.dice.values())
        self._words = {short_id(die.id): wording.text(die.name).lower() for die in dice}
        for icon in ICONS:
            term = wording.label(f"doc-icon-{icon}", term=True).rstrip(".")
            leads = wording.label("errata-entry", label=term, value="x")[:-1].rstrip()
            self._words[icon] = leads if icon in _LEADING else term.lower()
        self._words["range"] = wording.label("errata-field-range").lower()

    def __call__(self, text: str) -> str:
        return _RUN.sub(self._spelt, text)

    def _spelt(self, run: re.Match[str]) -> str:
        icons = _ICON.finditer(run[0])
        if not any(icon in self._words for icon in _ICON.findall(run[0])):
            return run[0]
        return " + ".join(self._words.get(icon[1], icon[0]) for icon in icons)
