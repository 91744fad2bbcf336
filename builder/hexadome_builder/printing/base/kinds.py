"""Every kind of card, and every layout that a card's face can have.

A new kind is a row of `CARD_KINDS`, which the options, the selection, the sheets, the index and the
reports all read, and a message `card-deck-KIND`. A new layout is a row of `FITS`, a template of its
name in templates/cards/, and a method in `Designer._DESIGNS` that fills it.

Plain data: the command line reads it before anything slow is imported.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

CardKind = Literal["character", "minion", "tactic", "initiative", "objective", "stratagem"]
Layout = Literal["portrait", "banner", "tactic", "mission", "initiative", "poster", "back"]


@dataclass(frozen=True)
class Kind:
    folder: str
    """Each item in this folder of a pack prints such a card."""
    size: tuple[float, float]
    """As published, in millimetres."""
    layout: Layout
    """The layout of its front, unless the card chooses another."""
    shared_back: str | None = None
    """The colour of a back that all such cards share, if the game keeps them secret."""
    rules_field: str = "do"
    """The field that is blamed for a fault in its rules text."""
    index_heading: str | None = None
    """The message that heads its own part of the reference's index, if it has one."""
    room: float = 1
    """Scales the fixed height and the window of a layout that was made for a larger card."""


CARD_KINDS: Mapping[CardKind, Kind] = {
    "character": Kind("characters", (88, 126), "banner"),
    "minion": Kind("minions", (63, 88), "banner", index_heading="doc-minions", room=0.55),
    "tactic": Kind("tactics", (63, 88), "tactic", shared_back="#1b8fd0"),
    "initiative": Kind("characters", (44, 63), "initiative", shared_back="#e0742a"),
    "objective": Kind(
        "objectives",
        (63, 88),
        "mission",
        rules_field="scoring",
        index_heading="doc-objective-cards",
    ),
    "stratagem": Kind("stratagems", (63, 88), "mission", index_heading="doc-stratagems"),
}
"""In the order in which they are printed. An item's own card is the first that it prints."""


@dataclass(frozen=True)
class Fit:
    """A layout's measures: type in points, lengths in millimetres."""

    title: float
    title_margins: float
    steps: tuple[tuple[float, float], ...]
    """Each size of text, with the least window that it must leave."""
    fixed_height: float = 0
    """The height that is neither text nor window."""
    text_margins: float = 12
    least_window: float = 1


_LAST_RESORTS = ((7.5, 0), (7, 0), (6.5, 0))
FITS: Mapping[Layout, Fit] = {
    "portrait": Fit(
        title=21,
        title_margins=29,
        steps=(
            (10.5, 74),
            (10, 70),
            (9.5, 65),
            (9, 61),
            (8.5, 57),
            *((n, 0) for n in (8, 7.5, 7, 6.5)),
        ),
        fixed_height=19,
        text_margins=11,
        least_window=54,
    ),
    "banner": Fit(
        title=20,
        title_margins=27,
        steps=((10.5, 36), (10, 32), (9.5, 26), (9, 20), (8.5, 13), (8, 0), *_LAST_RESORTS),
        fixed_height=42,
        text_margins=13,
    ),
    "tactic": Fit(
        title=15,
        title_margins=9,
        steps=((12, 34), (11, 33), (10, 29), (9.5, 25), (9, 18), (8.5, 12), (8, 0), *_LAST_RESORTS),
        fixed_height=26,
    ),
    "mission": Fit(
        title=14,
        title_margins=23,
        steps=((11, 26), (10, 22), (9.5, 18), (9, 13), (8.5, 9), (8, 0), *_LAST_RESORTS),
        fixed_height=27,
    ),
    "initiative": Fit(title=13, title_margins=7, steps=((8, 16), (7, 12)), fixed_height=30),
    "poster": Fit(title=24, title_margins=12, steps=((9, 0),), fixed_height=25),
    "back": Fit(title=10, title_margins=0, steps=()),
}
