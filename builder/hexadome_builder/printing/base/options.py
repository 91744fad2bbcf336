"""How to print: paper, sizes, backs and ink. Every length is in millimetres."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from hexadome_builder.printing.base.kinds import CARD_KINDS, CardKind

POINTS_PER_MM = 72 / 25.4


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g} x {self.height:g} mm"


class Box(NamedTuple):
    """A rectangle, measured from the top left."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


Backs = Literal["none", "long-edge", "short-edge", "fold"]
Guides = Literal["marks", "edges", "lines", "none"]
Export = Literal["png", "pdf", "tts", "json", "cut"]
Extra = Literal["board", "dice", "panel"]
"""What a kit has only on request."""
Shop = Literal["none", "game-crafter", "makeplayingcards"]

LOCAL_TABLE = (
    "The Tabletop Simulator object holds this computer's paths, so keep it to yourself. For one"
    " that you can send on, host its folder and add --tts-url."
)

CARD_SIZES: Mapping[CardKind, Size] = {name: Size(*kind.size) for name, kind in CARD_KINDS.items()}

PAPERS: Mapping[str, Size] = {
    "a3": Size(297, 420),
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "sra3": Size(320, 450),
    "b4": Size(250, 353),
    "b5": Size(176, 250),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}


@dataclass(frozen=True)
class PrintOptions:
    paper: Size = PAPERS["a4"]
    margin: float = 5
    """The edge of the paper that the printer can't reach."""
    sizes: Mapping[CardKind, Size] = field(default_factory=dict)
    """The kinds that are not printed at their published size."""
    bleed: float = 0
    guides: Guides = "marks"
    backs: Backs = "none"
    back_offset: tuple[float, float] = (0, 0)
    """How far the backs move right and down, to undo a printer's drift."""
    low_ink: bool = False
    """Outlines instead of fills, and no pictures."""
    hex_size: float = 30
    """The board's hexes, from one flat side to the other."""
    exports: tuple[Export, ...] = ()
    shop: Shop = "none"
    """The print shop whose products the exported cards are made to fit."""
    tts_url: str = ""
    """Where the Tabletop Simulator sheets will be hosted; empty for this computer."""
    cache: Path | None = None
    """The folder that keeps rendered pages between builds."""
    jobs: int = 1
    """Processes that render cards. More than one needs the usual `__main__` guard in a script."""

    def size_of(self, kind: CardKind) -> Size:
        return self.sizes.get(kind, CARD_SIZES[kind])

    @property
    def duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    @property
    def with_backs(self) -> bool:
        return self.backs != "none" or self.exports_faces

    @property
    def exports_faces(self) -> bool:
        return any(export not in ("json", "cut") for export in self.exports)
