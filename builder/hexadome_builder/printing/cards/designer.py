"""The cards of a pack: each item's front and back, worded in one language."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.colours import NEUTRAL, derived_colour
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.glyphs import Glyph, glyphs_in
from hexadome_builder.printing.base.icons import DieLook
from hexadome_builder.printing.base.kinds import CARD_KINDS, CardKind, Layout
from hexadome_builder.printing.base.typefaces import Typefaces
from hexadome_builder.printing.cards import art_files
from hexadome_builder.printing.cards.art_files import ArtFile
from hexadome_builder.printing.cards.faces import (
    Emblem,
    Face,
    Fault,
    Figure,
    Footer,
    Look,
    Picture,
    Tab,
)
from hexadome_builder.printing.cards.motifs import motifs_of
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import DieIcon, Words
from hexadome_builder.wording.texts import AbilityText, Line
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import Text, short_id
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.components import Minion
from hexadome_engine.model.items import Appearance, Card, Pack
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.objectives import Objective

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
    art: Mapping[Picture, ArtFile]
    """The file of each picture on it."""

    @property
    def kind(self) -> CardKind:
        return self.front.kind

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.item.id}"

    @property
    def two_sided(self) -> bool:
        """Whether its back has rules on it, and so is always printed."""
        return bool(self.back.pools)

    def diagnose(self, face: Face, fault: Fault) -> Diagnostic:
        if fault.code == "missing-glyph":
            # Worded as the documents word it, so that duplicates are merged.
            message = fault.problem
        elif face.layout == "back":
            message = f"The pack's back: {fault.problem}."
        else:
            message = f"`{short_id(self.item.id)}`: {fault.problem}."
        return Diagnostic(fault.severity, fault.code, message, fault.help, self._span(face, fault))

    def _span(self, face: Face, fault: Fault) -> Span:
        field, *rest = fault.field
        if field == "art" and face.look.picture and fault.code != "missing-glyph":
            return self.art[face.look.picture].span
        if field == "pack":
            manifest = self.pack.manifest
            return self.pack.locate(manifest, "mark" if manifest.mark else "name")
        if field == "character" and isinstance(self.item, Tactic) and self.item.character:
            return self.pack.locate(self.pack.library.characters[self.item.character], "name")
        part: Part = self.item
        reverse = isinstance(self.item, Character) and face is self.back and self.item.reverse
        if reverse and hasattr(reverse, field):
            part = reverse
        return self.pack.locate(part, field, *rest)


def dice_looks(library: Library, wording: Wording) -> dict[str, DieLook]:
    return {id: DieLook(wording.text(die.letter), die.colour) for id, die in library.dice.items()}


def back_giver(pack: LoadedPack) -> LoadedPack | None:
    """The pack whose `back` goes on every secret card that is printed with this one."""
    return next((each for each in (pack, *pack.requirements[::-1]) if each.manifest.back), None)


def look_of(item: Card, pack: LoadedPack) -> Look:
    """A card's colours and emblems, without its picture."""
    manifest = pack.owner(item).manifest
    return replace(_look_of(item, pack, manifest), theme=manifest.theme)


def recoloured(look: Look, other: Appearance | Profile | None) -> Look:
    return replace(look, colour=other.colour) if other and other.colour else look


def _look_of(item: Card, pack: LoadedPack, manifest: Pack) -> Look:
    if isinstance(item, Tactic):
        # Seeded by name, so that cards of one name look alike, in every language.
        emblem = Emblem("rosette", f"{item.character} {item.name.in_language('en')}")
        look = Look(manifest.colour or NEUTRAL, emblem, manifest.accent)
        if item.character:
            look = look_of(pack.library.characters[item.character], pack)
        return replace(look, emblem=emblem, motifs=motifs_of(item, pack.library))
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
        """Files that could not be read. Their cards must not be printed."""
        self._glyphs = glyphs_in(pack.library)
        self._art: dict[Picture, ArtFile] = {}
        self._backs: dict[CardKind, Face] = {}
        self._fonts: dict[LoadedPack, Typefaces] = {}
        self._logos: dict[LoadedPack, Glyph | None] = {}
        for each in (*pack.requirements, pack):
            self._fonts[each], faults = art_files.typefaces_of(each, pack)
            faults += (fault for item in each.items for fault in art_files.icon_faults(item, each))
            self.diagnostics += (fault for fault in faults if fault not in self.diagnostics)
            with self._reporting():
                self._logos[each] = art_files.logo_of(each)

    def card(self, kind: CardKind, item: Card) -> PrintedCard:
        owner = self._pack.owner(item)
        plain = Face(
            "poster",
            kind,
            look_of(item, self._pack),
            self._wording.language,
            self._wording.text(item.name),
            subtitle=self._optional(item.subtitle),
            footer=self._footer(item, owner),
            fonts=self._fonts[owner],
        )
        plain = self._pictured(plain, art_files.art_of(owner, item))
        front, back = self._DESIGNS[CARD_KINDS[kind].layout](self, item, plain)
        if colour := CARD_KINDS[kind].shared_back:
            back = self._secret_back(kind, colour)
        art = {each: self._art[each] for face in (front, back) if (each := face.look.picture)}
        return PrintedCard(item, owner, self._with_icons(front), self._with_icons(back), art)

    def _secret_back(self, kind: CardKind, colour: str) -> Face:
        """It must not give the card away, so it is the same whichever pack the card is from."""
        if kind not in self._backs:
            face = Face("back", kind, Look(colour, Emblem("arena", "")))
            if (pack := back_giver(self._pack)) and (back := pack.manifest.back):
                manifest = pack.manifest
                colour = back.colour or manifest.colour or colour
                look = replace(
                    face.look, colour=colour, accent=manifest.accent, theme=manifest.theme
                )
                art = art_files.art_of(pack, back) or art_files.logo_file(pack)
                face = replace(self._pictured(replace(face, look=look), art), footer=Footer())
            self._backs[kind] = face
        return self._backs[kind]

    def _pictured(self, face: Face, file: ArtFile | None) -> Face:
        """With that picture and its credit, if there is one."""
        with self._reporting():
            if file:
                self._art[picture := file.picture()] = file
                artist = file.art.artist
                credit = self._wording.label("card-artist", artist=artist) if artist else ""
                look, footer = (
                    replace(face.look, picture=picture),
                    replace(face.footer, credit=credit),
                )
                return replace(face, look=look, footer=footer)
        return face

    def _restyled(self, face: Face, item: Character, other: Appearance | Profile | None) -> Face:
        face = replace(face, look=recoloured(face.look, other))
        return self._pictured(face, art_files.art_of(self._pack.owner(item), other))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except PrintError as error:
            self.diagnostics.extend(error.diagnostics)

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
            flavor=self._optional(tactic.flavor),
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
            flavor=self._optional(item.flavor),
            tab=tab,
            footer=replace(plain.footer, owner=form, marks=self._marks(item, text.lines)),
        )
        look = Look(_FORM_COLOURS[item.form], plain.look.emblem, squared=plain.look.squared)
        back = Face("poster", plain.kind, look, plain.language, label(f"card-{sort}"))
        return front, replace(
            back, footer=Footer(form), fonts=self._fonts[self._pack].as_fallback()
        )

    def _initiative(self, character: Character, plain: Face) -> _Sides:
        figures = [self._figure(character, "initiative")]
        reverse = character.reverse
        if reverse and reverse.initiative != character.initiative:
            label = self._wording.label("card-reverse")
            figures.append(replace(self._figure(reverse, "initiative"), label=label))
        front = replace(plain, layout="initiative", subtitle="", figures=tuple(figures))
        front = replace(front, look=replace(front.look, seal=None))
        return self._restyled(front, character, character.initiative_card), plain

    def _profile_card(self, item: Character | Minion, plain: Face) -> _Sides:
        front = self._profile(item, item, plain)
        if standee := art_files.art_of(self._pack.owner(item), getattr(item, "standee", None)):
            self.diagnostics += standee.faults()
        if isinstance(item, Character) and item.reverse:
            look = replace(plain.look, emblem=Emblem("crest", f"{item.id} reverse"))
            back = replace(plain, look=look, subtitle=self._optional(item.reverse.subtitle))
            return front, self._profile(
                item, item.reverse, self._restyled(back, item, item.reverse)
            )
        return front, plain

    _DESIGNS: ClassVar[Mapping[Layout, Callable[["Designer", Any, Face], _Sides]]] = {
        "tactic": _tactic,
        "mission": _mission_card,
        "initiative": _initiative,
        "banner": _profile_card,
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
        chosen: Layout | None = "banner"
        if isinstance(item, Character) and isinstance(side, Profile):
            chosen = side.layout or item.layout or (None if plain.look.picture else "banner")
        return replace(
            plain,
            layout=chosen or "portrait",
            second_choice=None if chosen else "banner",
            name=text.name,
            health=str(side.health),
            figures=tuple(self._figure(side, name) for name in _FIGURES if hasattr(side, name)),
            pools=tuple(self._figure(side, name) for name in _POOLS if hasattr(side, name)),
            lines=text.switches,
            abilities=text.abilities,
            flavor=self._optional(side.flavor),
            footer=footer,
        )

    def _figure(self, side: Profile | Minion, name: str) -> Figure:
        value = getattr(side, name)
        rich = (Words(str(value)),) if isinstance(value, int) else self._wording.pool(value)
        return Figure(name, self._wording.label(f"card-{name}"), rich)

    def _optional(self, text: Text | None) -> str:
        return self._wording.text(text).strip() if text else ""

    def _footer(self, item: Card, owner: LoadedPack) -> Footer:
        manifest, logo = owner.manifest, self._logos.get(owner)
        set_mark = manifest.mark or ("" if logo else self._wording.text(manifest.name))
        return Footer(number=item.number or "", set_mark=set_mark, logo=logo)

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

    def _with_icons(self, face: Face) -> Face:
        runs = [run for _, rich in face.passages() for run in rich]
        dice = {run.die: self._dice[run.die] for run in runs if isinstance(run, DieIcon)}
        named = (run.item for run in runs if isinstance(run, Words))
        glyphs = {item: self._glyphs[item] for item in named if item in self._glyphs}
        return replace(face, dice=dice, glyphs=glyphs) if dice or glyphs else face
