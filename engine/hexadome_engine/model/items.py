"""The fields that every item of a pack has, and the pack's own file."""

from collections.abc import Mapping

from hexadome_engine.common.spec import Part, about
from hexadome_engine.common.values import Text

COLOUR = r"^#[0-9A-Fa-f]{6}$"


class Art(Part):
    """A card's picture."""

    file: str = about(
        "A picture file, such as a PNG, JPEG, HEIC or SVG, by its path inside the pack."
    )
    artist: str | None = about("Who made the picture; printed on the card.", default=None)
    focus_x: int = about(
        "The spot to keep in view when the picture is cropped: 0 is its left edge, 100 its right.",
        default=50,
        minimum=0,
        maximum=100,
    )
    focus_y: int | None = about(
        "The same spot from top to bottom: 0 is the top edge, 100 the bottom. Without it, a tall"
        " picture keeps its top and any other 40.",
        default=None,
        minimum=0,
        maximum=100,
    )


FORMAT = 1
"""The newest pack format that this version reads."""


class Pack(Part):
    """A pack's pack.yaml."""

    format: int = about("The version of the pack format. Write 1.", minimum=1)
    id: str = about(
        "The pack's short name, in lower case with hyphens.", pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$"
    )
    name: Text = about("The name printed on the pack's cards and documents.")
    version: str = about("The pack's own version, such as 1.0.0.", default="1.0.0")
    requires: tuple[str, ...] = about("Ids of the packs whose items this one uses.", default=())
    author: str | None = about("Who made the pack.", default=None)
    description: Text | None = about("A line or two about the pack.", default=None)
    colour: str | None = about(
        "The colour of cards that have none of their own, as '#RRGGBB'.",
        default=None,
        pattern=COLOUR,
    )
    accent: str | None = about(
        "A second colour, for the trim of all the pack's cards, as '#RRGGBB'.",
        default=None,
        pattern=COLOUR,
    )
    mark: str | None = about(
        "The set mark: up to 12 letters, printed beside each card's number in place of the name.",
        default=None,
        pattern=r"^.{1,12}$",
    )


class Item(Part):
    id: str
    name: Text = about("The printed name: one text, or one for each language.")
    extends: str | None = about(
        "An item of the same kind, as pack/id, that gives every field left out here. A file named"
        " like that item replaces it; any other name makes a variant beside it.",
        default=None,
    )
    stand_in: Text | None = about(
        "Says which of these values no source confirms. The item prints with a mark.", default=None
    )
    accept: Mapping[str, str] = about(
        "Warnings about this file that are meant: each one's code, with the reason.",
        default_factory=dict,
    )


class Card(Item):
    number: str | None = about("The printed number, kept as typed: 009, NS01.", default=None)
    flavor: Text | None = about("A line of colour with no effect on play.", default=None)
    art: str | Art | None = about("A picture: its file, or its file and details.", default=None)
