"""The fields that every item of a pack has, and the pack's own file."""

from collections.abc import Mapping
from dataclasses import field
from typing import ClassVar, Literal

from hexadome_engine.common.spec import Part, about
from hexadome_engine.common.values import Text

COLOUR = r"^#[0-9A-Fa-f]{6}$"
LOOKS = frozenset(
    (
        "number",
        "subtitle",
        "flavor",
        "art",
        "colour",
        "layout",
        "initiative_card",
        "standee",
        "icon",
    )
)
"""The fields of an item, or of a reverse side, that change only how it prints."""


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
        " picture or a figure keeps its head.",
        default=None,
        minimum=0,
        maximum=100,
    )
    fit: Literal["auto", "cover", "contain"] = about(
        "`cover` fills the window, and `contain` shows the whole picture. `auto` shows an icon or"
        " a logo whole, and keeps a figure's head.",
        default="auto",
    )
    zoom: int = about(
        "Its size in percent of what `fit` gives: 150 is half as large again.",
        default=100,
        minimum=25,
        maximum=800,
    )


class Appearance(Part):
    """A picture, a colour, or both."""

    shorthand: ClassVar[str] = "art"

    art: str | Art | None = about("A picture: its file, or its file and details.", default=None)
    colour: str | None = about("A colour, as '#RRGGBB'.", default=None, pattern=COLOUR)


class Fonts(Part):
    """Font files inside the pack. The bundled fonts give any letter that these lack."""

    shorthand: ClassVar[str] = "text"

    text: str | None = about("For rules text.", default=None)
    bold: str | None = about("For bold words in the text.", default=None)
    italic: str | None = about("For flavour.", default=None)
    heading: str | None = about("For the names of abilities, and for labels.", default=None)
    title: str | None = about("For a card's name and its large numbers.", default=None)
    fallback: tuple[str, ...] = about(
        "Used only for letters that all the others lack, such as Japanese or Chinese ones.",
        default=(),
        maximum=8,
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
    theme: Literal["arena", "comic", "light"] = about(
        "The style of its cards: `arena` is dark, `comic` is bold, and `light` saves ink.",
        default="arena",
    )
    logo: str | None = about(
        "A picture file, printed beside each card's number in place of the name.", default=None
    )
    back: Appearance | None = about(
        "The back of every tactic and initiative card that is printed with this pack.", default=None
    )
    fonts: Fonts | None = about("The pack's own fonts: TTF, OTF, TTC or WOFF files.", default=None)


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


class WithIcon(Item):
    icon: str | None = about(
        "Shown in card text, on its tokens and on maps: the name of a bundled icon, such as"
        " `skull`, or a picture file inside the pack.",
        default=None,
    )
    icon_file: bytes = field(default=b"", repr=False)
    """The contents of the file that `icon` names, if it names one."""


class Card(Item):
    number: str | None = about("The printed number, kept as typed: 009, NS01.", default=None)
    subtitle: Text | None = about("A short line under the name.", default=None)
    flavor: Text | None = about("A line of colour with no effect on play.", default=None)
    art: str | Art | None = about("A picture: its file, or its file and details.", default=None)
