"""One side of a card as plain data: all that its picture depends on, and nothing else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from hexadome_builder.common.cache import digest
from hexadome_builder.common.diagnostics import Severity
from hexadome_builder.printing.base.glyphs import Glyph
from hexadome_builder.printing.base.icons import DieLook
from hexadome_builder.printing.base.kinds import CARD_KINDS, CardKind, Layout
from hexadome_builder.printing.base.options import CARD_SIZES, Size
from hexadome_builder.printing.base.typefaces import BUNDLED, Typefaces
from hexadome_builder.wording.rich_text import Rich, Words
from hexadome_builder.wording.texts import AbilityText, Line

Field = tuple[str, ...]
"""Where a text was written: `("flavor",)`, `("attacks", "arc-lamp")`, `("pack", "name")`."""
Pattern = Literal["hexes", "rays", "rings", "chevrons", "stripes", "dots"]


@dataclass(frozen=True)
class Picture:
    file: str
    digest: str
    focus: tuple[float, float | None]
    """From 0 to 1, across and down."""
    fit: Literal["auto", "cover", "contain"] = "auto"
    zoom: float = 1


@dataclass(frozen=True)
class Motif:
    """An icon for something that a tactic does, and the backdrop that goes with it."""

    glyph: Glyph
    pattern: Pattern
    colour: str | None = None
    """Only damage and dice have one of their own."""


@dataclass(frozen=True)
class Emblem:
    style: Literal["crest", "rosette", "arena", "target", "chevrons"]
    seed: str


@dataclass(frozen=True)
class Look:
    colour: str
    emblem: Emblem
    accent: str | None = None
    seal: Emblem | None = None
    """The small emblem that all of one character's cards share."""
    picture: Picture | None = None
    squared: bool = False
    """A tabletop card has a square grid in place of hexes."""
    theme: str = "arena"
    motifs: tuple[Motif, ...] = ()
    """Shown in place of the emblem."""


@dataclass(frozen=True)
class Tab:
    """The corner of a card: an objective's letter and star, or a stratagem's price."""

    text: str
    unit: str = ""
    starred: bool = False


@dataclass(frozen=True)
class Figure:
    """An attribute or a dice pool. `icon` is also its field's name."""

    icon: str
    label: str
    value: Rich


@dataclass(frozen=True)
class Footer:
    owner: str = ""
    number: str = ""
    set_mark: str = ""
    logo: Glyph | None = None
    credit: str = ""
    marks: tuple[tuple[str, str], ...] = ()
    """The icon and the name of each mark that the card bears."""


@dataclass(frozen=True)
class Face:
    layout: Layout
    kind: CardKind
    look: Look
    language: str = ""
    name: str = ""
    health: str = ""
    figures: tuple[Figure, ...] = ()
    pools: tuple[Figure, ...] = ()
    timing: Rich = ()
    lines: tuple[Line, ...] = ()
    abilities: tuple[AbilityText, ...] = ()
    flavor: str = ""
    footer: Footer = Footer()
    dice: Mapping[str, DieLook] = field(default_factory=dict)
    tab: Tab | None = None
    subtitle: str = ""
    glyphs: Mapping[str, Glyph] = field(default_factory=dict)
    fonts: Typefaces = BUNDLED
    second_choice: Layout | None = None
    """The layout to take if the text doesn't fit this one."""

    @cached_property
    def digest(self) -> str:
        return digest(ascii(self).encode())

    def passages(self) -> Iterator[tuple[Field, Rich]]:
        """Every text on the face, with the field that it comes from."""
        yield ("name",), (Words(self.name),)
        yield ("subtitle",), (Words(self.subtitle),)
        yield ("when",), self.timing
        for figure in (*self.figures, *self.pools):
            yield (figure.icon,), (Words(figure.label), *figure.value)
        rules_field = CARD_KINDS[self.kind].rules_field
        for line in self.lines:
            written_in = "unscripted" if line.kind == "unscripted" else rules_field
            yield ("switches" if self.pools else written_in,), line.price + line.text
        for ability in self.abilities:
            where = (f"{ability.kind}s", ability.id)
            yield where, (Words(ability.name), *ability.dice, *ability.range)
            for line in ability.lines:
                yield where, line.price + line.text
        yield ("flavor",), (Words(self.flavor),)
        yield ("character",), (Words(self.footer.owner),)
        yield ("number",), (Words(self.footer.number),)
        yield ("art",), (Words(self.footer.credit),)
        yield ("pack", "name"), (Words(self.footer.set_mark),)
        if self.tab:
            yield ("number",), (Words(self.tab.unit),)


@dataclass(frozen=True)
class CardStock:
    """The size, bleed and ink that a face is printed with."""

    size: Size
    bleed: float
    low_ink: bool

    def scale(self, kind: CardKind) -> float:
        """A face is designed at about its published size, and scaled by this."""
        published = CARD_SIZES[kind]
        return min(self.size.width / published.width, self.size.height / published.height)

    def design_size(self, kind: CardKind) -> Size:
        return Size(*(length / self.scale(kind) for length in self.size))


@dataclass(frozen=True)
class Fault:
    """A finding about a face, before it is traced to a file and line."""

    severity: Severity
    code: str
    field: Field
    problem: str
    help: str
