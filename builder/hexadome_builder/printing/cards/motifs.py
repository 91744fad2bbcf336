"""What a tactic does, as icons: the artwork of a tactic that has no picture."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from hexadome_builder.printing.base.glyphs import Glyph, glyph_of
from hexadome_builder.printing.base.icons import DAMAGE
from hexadome_builder.printing.cards.faces import Motif, Pattern
from hexadome_builder.wording.rich_text import ICONS
from hexadome_engine.common.spec import Part, walk, written_fields
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.steps import Step
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.items import WithIcon
from hexadome_engine.model.library import KINDS, Library

_MOST = 3
_SPARE_PATTERNS: tuple[Pattern, ...] = ("rings", "hexes", "dots", "rays", "stripes")

_FAMILIES: Mapping[str, tuple[str, Pattern]] = {
    "dice": ("reroll", "dots"),
    "rolls": ("die", "dots"),
    "luck": ("die", "dots"),
    "tokens": ("sparkles", "hexes"),
    "terrain": ("pin", "hexes"),
    "cards": ("cards", "stripes"),
    "free_actions": ("action", "rays"),
    "movement": ("dash", "chevrons"),
    "health": ("heal", "rings"),
    "points": ("trophy", "rays"),
    "visibility": ("range", "rings"),
    "figures": ("gear", "chevrons"),
    "permissions": ("ban", "stripes"),
    "grants": ("key", "rings"),
}
"""By the module that a verb is declared in, so a new verb has its family's icon and pattern."""

_VERBS = {
    **dict.fromkeys(("drop", "cancel", "counter"), "cancel"),
    **dict.fromkeys(("replace", "convert", "set-face"), "convert"),
    **dict.fromkeys(("prevent", "resist", "give-cover", "secure"), "block"),
    **dict.fromkeys(("limit-targets", "widen-targets", "require"), "attack"),
    **dict.fromkeys(("conceal", "limit-sight"), "range-no-sight"),
    **dict.fromkeys(("turn", "return", "repeat", "lift-limit"), "repeat"),
    **dict.fromkeys(("swap", "transfer"), "swap"),
    "discard": "discard",
    "flip": "mask",
    "frag": "burst",
    "place": "pin",
    "push": "push",
    "redirect": "bounce",
    "reorder": "hourglass",
    "revive": "sunrise",
    "silence": "mute",
}
_FIELDS = {"action_points": "energy", "movement_points": "speed", "minion": "robot"}
_VALUES = {
    **{name: name for name in ICONS},
    **dict.fromkeys(("min-range", "max-range"), "range"),
    **dict.fromkeys(("damage-dealt", "damage-taken"), "damage"),
    "cost": "energy",
    "discards": "discard",
    "rival": "mask",
    "either": "swap",
    "aside": "hourglass",
}
_ASIDES = ("pay", "grant", "extend")
"""These pay for an effect or hold one, and come after it."""


def motifs_of(tactic: Tactic, library: Library) -> tuple[Motif, ...]:
    """The main one first. Its icon and pattern differ from its siblings', where they can."""
    siblings = library.tactics_of(tactic.character) if tactic.character else []
    options = {each: _motifs(each, library) for each in dict.fromkeys((*siblings, tactic))}
    taken: list[Motif] = []
    # Those with the least choice pick first.
    for each in sorted(filter(options.get, options), key=lambda it: (len(options[it]), it.id)):
        motifs = options[each]
        main = min(motifs, key=lambda one: any(one.glyph == other.glyph for other in taken))
        patterns = (main.pattern, *_SPARE_PATTERNS)
        pattern = min(patterns, key=lambda one: any(one == other.pattern for other in taken))
        taken.append(replace(main, pattern=pattern))
        if each is tactic:
            return (taken[-1], *(one for one in motifs if one is not main))[:_MOST]
    return ()


def _motifs(tactic: Tactic, library: Library) -> list[Motif]:
    parts = sorted(walk(tactic), key=lambda part: getattr(part, "word", "") in _ASIDES)
    found = [motif for part in parts for motif in _shown_by(part, library)]
    found += (motif for part in parts for motif in _aimed_at(part))
    return [each for at, each in enumerate(found) if not _repeats(each, found[:at])]


def _aimed_at(part: Part) -> Iterator[Motif]:
    who = getattr(part, "who", "self")
    if getattr(who, "where", None) == "bench":
        yield Motif(Glyph("bench"), "rings")
    if getattr(who, "all", None):
        yield Motif(Glyph("group"), "rings")
    if who != "self" and _family_of(part) == "movement":
        yield Motif(Glyph("push"), "chevrons")


def _family_of(part: Part) -> str:
    return type(part).__module__.rpartition(".")[2]


def _repeats(motif: Motif, earlier: Sequence[Motif]) -> bool:
    """Two dice of one colour are both shown."""
    return motif.glyph.name != "die" and any(each.glyph == motif.glyph for each in earlier)


def _shown_by(part: Part, library: Library) -> Iterator[Motif]:
    if isinstance(part, Action) and part.is_attack:
        yield Motif(Glyph("clash"), "rays")
    # An action of the card's own is shown by what it does.
    if not isinstance(part, Step) or getattr(part, "own", None):
        return
    icon, pattern = _FAMILIES.get(_family_of(part), ("", "hexes"))
    details = list(_details(part, library, pattern))
    if part.word == "damage":
        yield Motif(Glyph("damage"), "rays", DAMAGE)
    elif part.word in _VERBS:
        yield Motif(Glyph(_VERBS[part.word]), pattern)
    elif icon and (not details or icon == "cards" or part.word == "clear"):
        yield Motif(Glyph(icon), pattern)
    yield from details


def _details(step: Step, library: Library, pattern: Pattern) -> Iterator[Motif]:
    """The tokens, dice, symbols and attributes that the step names."""
    tokens = [library.of_kind(kind) for kind, cls in KINDS.items() if issubclass(cls, WithIcon)]
    for field in written_fields(type(step)):
        value = getattr(step, field.name)
        if value and field.name in _FIELDS:
            yield Motif(Glyph(_FIELDS[field.name]), pattern)
        for word in value if isinstance(value, tuple) else (value,):
            if not isinstance(word, str) or value == field.default:
                continue
            if word in library.dice:
                yield Motif(Glyph("die"), pattern, library.dice[word].colour)
            elif item := next((each[word] for each in tokens if word in each), None):
                yield Motif(glyph_of(item) or Glyph("gem"), "hexes")
            elif name := _VALUES.get(word):
                yield Motif(Glyph(name), pattern, DAMAGE if name == "damage" else None)
