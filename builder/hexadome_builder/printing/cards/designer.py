"""The cards of a pack: each item's front and back, worded in one language."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.colours import NEUTRAL, derived_colour
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.icons import DieLook
from hexadome_builder.printing.base.kinds import CARD_KINDS, CardKind, Layout
from hexadome_builder.printing.cards import art_files
from hexadome_builder.printing.cards.faces import Emblem, Face, Fault, Figure, Footer, Look, Tab
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import DieIcon, Words
from hexadome_builder.wording.texts import AbilityText, Line
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import short_id
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.components import Minion
from hexadome_engine.model.items import Card
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.objectives import Objective

# The back of a secret card must not give it away, so these are the same for every pack.
_SHARED_BACKS: Mapping[CardKind, Face] = {
    name: Face("back", name, Look(kind.shared_back, Emblem("arena", "")))
    for name, kind in CARD_KINDS.items()
    if kind.shared_back
}
_FORM_COLOURS = {"hexadome": "#1f6f6b", "tabletop": "#6b3f2a"}
_LONGEST_IN_A_TAB = 2
_FIGURES = ("initiative", "speed", "energy")
_POOLS = ("defense", "brawn", "agility")

_Sides = tuple[Face, Face]


@dataclass(frozen=True, eq=False)
class PrintedCard:
    item: Card
    pack: LoadedPack
    """The pack that the item is from."""
    front: Face
    back: Face

    @property
    def kind(self) -> CardKind:
        return self.front.kind

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.item.id}"

    @property
    def two_sided(self) -> bool:
        """Whether its back has rules on it, and so is always printed."""
        return self.back.layout == "profile"

    def read_picture(self) -> bytes:
        return art_files.read_picture(self.item, self.pack)

    def diagnose(self, face: Face, fault: Fault) -> Diagnostic:
        if fault.code == "missing-glyph":
            # Worded as the documents word it, so that duplicates are merged.
            message = fault.problem
        else:
            message = f"`{short_id(self.item.id)}`: {fault.problem}."
        return Diagnostic(fault.severity, fault.code, message, fault.help, self._span(face, fault))

    def _span(self, face: Face, fault: Fault) -> Span:
        field, *rest = fault.field
        if field == "pack":
            manifest = self.pack.manifest
            return self.pack.locate(manifest, "mark" if manifest.mark else "name")
        part: Part = self.item
        reverse = isinstance(self.item, Character) and face is self.back and self.item.reverse
        if reverse and hasattr(reverse, field):
            part = reverse
        return self.pack.locate(part, field, *rest)


def dice_looks(library: Library, wording: Wording) -> dict[str, DieLook]:
    return {id: DieLook(wording.text(die.letter), die.colour) for id, die in library.dice.items()}


def look_of(item: Card, pack: LoadedPack) -> Look:
    """A card's colours and emblems, without its picture."""
    manifest = pack.owner(item).manifest
    if isinstance(item, Tactic):
        # Seeded by name, so that cards of one name look alike, in every language.
        emblem = Emblem("rosette", f"{item.character} {item.name.in_language('en')}")
        if item.character:
            return replace(look_of(pack.library.characters[item.character], pack), emblem=emblem)
        return Look(manifest.colour or NEUTRAL, emblem, manifest.accent)
    if isinstance(item, Objective | Stratagem):
        emblem = Emblem("target" if isinstance(item, Objective) else "chevrons", "")
        colour = manifest.colour or _FORM_COLOURS[item.form]
        return Look(colour, emblem, manifest.accent, squared=item.form == "tabletop")
    own = item.colour if isinstance(item, Character) else None
    crest = Emblem("crest", item.id)
    colour = own or manifest.colour or derived_colour(item.id, item.number)
    return Look(colour, crest, manifest.accent, seal=crest)


class Designer:
    """Makes the faces of any card in a pack's library."""

    def __init__(self, pack: LoadedPack, wording: Wording) -> None:
        self._pack, self._wording = pack, wording
        self._dice = dice_looks(pack.library, wording)
        self.diagnostics: list[Diagnostic] = []
        """Pictures that could not be read. Their cards must not be printed."""

    def card(self, kind: CardKind, item: Card) -> PrintedCard:
        owner = self._pack.owner(item)
        look = look_of(item, self._pack)
        try:
            look = replace(look, picture=art_files.picture_of(item, owner))
        except PrintError as error:
            self.diagnostics.extend(error.diagnostics)
        name = self._wording.text(item.name)
        plain = Face(
            "portrait", kind, look, self._wording.language, name, footer=self._footer(item)
        )
        front, back = self._DESIGNS[CARD_KINDS[kind].layout](self, item, plain)
        back = _SHARED_BACKS.get(kind, back)
        return PrintedCard(item, owner, self._with_dice(front), self._with_dice(back))

    def _tactic(self, tactic: Tactic, plain: Face) -> _Sides:
        text = self._wording.tactic(tactic)
        if tactic.character:
            owner = self._wording.text(self._pack.library.characters[tactic.character].name)
        else:
            owner = self._wording.label("card-standard")
        front = replace(
            plain,
            layout="tactic",
            timing=text.timing,
            lines=text.lines,
            flavor=self._flavor(tactic),
            footer=replace(plain.footer, owner=owner, marks=self._marks(tactic, text.lines)),
        )
        return front, plain

    def _mission_card(self, item: Objective | Stratagem, plain: Face) -> _Sides:
        """Its back shows only its kind and its form (HexaDome or tabletop)."""
        label, tab = self._wording.label, None
        if isinstance(item, Stratagem):
            text, sort = self._wording.stratagem(item), "stratagem"
            tab = Tab(str(item.cost), label("card-command-points"))
        else:
            text, sort = self._wording.objective(item), "primary" if item.primary else "secondary"
            letter = item.number if item.number and len(item.number) <= _LONGEST_IN_A_TAB else ""
            tab = Tab(letter, starred=item.starred) if letter or item.starred else None
        form = label(f"card-form-{item.form}")
        front = replace(
            plain,
            layout="mission",
            timing=text.timing,
            lines=text.lines,
            flavor=self._flavor(item),
            tab=tab,
            footer=replace(plain.footer, owner=form, marks=self._marks(item, text.lines)),
        )
        look = Look(_FORM_COLOURS[item.form], plain.look.emblem, squared=plain.look.squared)
        return front, replace(plain, look=look, name=label(f"card-{sort}"), footer=Footer(form))

    def _initiative(self, character: Character, plain: Face) -> _Sides:
        figures = [self._figure(character, "initiative")]
        reverse = character.reverse
        if reverse and reverse.initiative != character.initiative:
            label = self._wording.label("card-reverse")
            figures.append(replace(self._figure(reverse, "initiative"), label=label))
        look = replace(plain.look, seal=None)
        return replace(plain, layout="initiative", look=look, figures=tuple(figures)), plain

    def _profile_card(self, item: Character | Minion, plain: Face) -> _Sides:
        front = self._profile(item, item, plain)
        if isinstance(item, Character) and item.reverse:
            look = replace(plain.look, emblem=Emblem("crest", f"{item.id} reverse"))
            return front, self._profile(item, item.reverse, replace(plain, look=look))
        return front, plain

    _DESIGNS: ClassVar[Mapping[Layout, Callable[["Designer", Any, Face], _Sides]]] = {
        "tactic": _tactic,
        "mission": _mission_card,
        "initiative": _initiative,
        "profile": _profile_card,
    }
    """Each makes a card's front and back from its item and a face that has only its name."""

    def _profile(self, item: Character | Minion, side: Profile | Minion, plain: Face) -> Face:
        text = self._wording.profile(side)
        footer = replace(plain.footer, marks=self._marks(item, text.switches, text.abilities))
        if isinstance(item, Minion):
            footer = replace(footer, owner=self._wording.label("card-minion"))
        elif item.reverse:
            which = "card-front" if side is item else "card-reverse"
            footer = replace(footer, owner=self._wording.label(which))
        return replace(
            plain,
            layout="profile",
            name=text.name,
            health=str(side.health),
            figures=tuple(self._figure(side, name) for name in _FIGURES if hasattr(side, name)),
            pools=tuple(self._figure(side, name) for name in _POOLS if hasattr(side, name)),
            lines=text.switches,
            abilities=text.abilities,
            flavor=self._flavor(item) if side is item else "",
            footer=footer,
        )

    def _figure(self, side: Profile | Minion, name: str) -> Figure:
        value = getattr(side, name)
        rich = (Words(str(value)),) if isinstance(value, int) else self._wording.pool(value)
        return Figure(name, self._wording.label(f"card-{name}"), rich)

    def _flavor(self, item: Card) -> str:
        return self._wording.text(item.flavor).strip() if item.flavor else ""

    def _footer(self, item: Card) -> Footer:
        manifest = self._pack.owner(item).manifest
        artist = art_files.artist_of(item)
        return Footer(
            number=item.number or "",
            set_mark=manifest.mark or self._wording.text(manifest.name),
            credit=self._wording.label("card-artist", artist=artist) if artist else "",
        )

    def _marks(
        self, item: Card, lines: Iterable[Line], abilities: tuple[AbilityText, ...] = ()
    ) -> tuple[tuple[str, str], ...]:
        every_line = [*lines, *(line for ability in abilities for line in ability.lines)]
        has_mark = {
            "stand-in": bool(item.stand_in) or any(ability.stand_in for ability in abilities),
            "unscripted": any(line.kind == "unscripted" for line in every_line),
        }
        return tuple(
            (mark, self._wording.label(f"card-{mark}")) for mark in has_mark if has_mark[mark]
        )

    def _with_dice(self, face: Face) -> Face:
        used = {run.die for _, rich in face.passages() for run in rich if isinstance(run, DieIcon)}
        return replace(face, dice={die: self._dice[die] for die in sorted(used)}) if used else face
