"""Abstract positions: which pieces can be there when an ability is used, and what is known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple, get_args

from hexadome_builder.checks.base.pack_index import (
    OF_ACTIVATIONS,
    OF_CHARACTERS,
    OUTSIDE_ACTIVATIONS,
)
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import UNLIMITED, Range
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.moments import MOVES, Moment, RollFilter, is_roll_of
from hexadome_engine.effects.selectors import Filter, Name
from hexadome_engine.model.library import Library

Kind = Literal["character", "minion", "obstacle"]
Side = Literal["ally", "enemy", "neither"]


class AbstractPiece(NamedTuple):
    kind: Kind
    side: Side
    number: int = 0
    """Tells named pieces apart. 0 stands for any number of unnamed pieces like this."""


class Never(NamedTuple):
    """Why something can never happen, and the field to change."""

    part: Part
    field: str | None
    why: str
    help: str = "Change or remove this part of it."


ANYONE = (
    AbstractPiece("character", "enemy"),
    AbstractPiece("character", "ally"),
    AbstractPiece("minion", "enemy"),
    AbstractPiece("minion", "ally"),
    AbstractPiece("obstacle", "neither"),
)
CHARACTER: tuple[Kind, ...] = ("character",)
FIGHTERS: tuple[Kind, ...] = ("character", "minion")
ON_BOARD = Filter(where="board")
IN_PLAY = Filter(where="board-or-bench")
ABSENT = Filter()
"""Marks a piece that a `none` condition has just shown not to be on the board."""
_PLAIN = (ON_BOARD, IN_PLAY, ABSENT)
ANY_NUMBER = Range(0, UNLIMITED)
_PLACES = {
    "activation": ON_BOARD,
    "initiative-revealed": IN_PLAY,
    **dict.fromkeys(("activation-starts", "preparation-starts", "actions-start"), IN_PLAY),
    **dict.fromkeys(("actions-end", "activation-ends", "before-action"), IN_PLAY),
    **dict.fromkeys(("action-declared", "defense-declared", "before-roll", "after-dice"), IN_PLAY),
    **dict.fromkeys(("after-critical-blocks", "switch-bought", "after-switches"), IN_PLAY),
    **dict.fromkeys((*MOVES, "movement", "state-received", "healing-incoming", "healing"), IN_PLAY),
}
"""Where the piece that a moment is about must be, for the moment to come."""


@dataclass(frozen=True)
class Scene:
    library: Library
    pieces: tuple[AbstractPiece, ...]
    names: Mapping[str, tuple[AbstractPiece, ...]]
    """Whom each name may stand for."""
    event: str = ""
    subject: AbstractPiece | None = None
    rollers: tuple[AbstractPiece, ...] = ()
    action: Action | None = None
    """The one that the effect is part of."""
    that_much: Range = ANY_NUMBER
    facts: Mapping[AbstractPiece, tuple[Filter, ...]] = field(default_factory=dict)
    """What is known of a piece just now."""
    used_up: frozenset[str] = frozenset()
    """What the player has just paid all of, such as `tactics`."""
    is_the_underdogs: bool = False

    @property
    def me(self) -> AbstractPiece:
        return self.names["self"][0]

    @cached_property
    def bare(self) -> "Scene":
        """Without the facts that refer to other pieces, which could recurse for ever."""
        plain = {
            who: tuple(filter(_PLAIN.__contains__, facts)) for who, facts in self.facts.items()
        }
        return self if plain == self.facts else replace(self, facts=plain)

    @cached_property
    def memo(self) -> dict[object, Any]:
        """Caches selections. Nested ones would be redone for every piece at every level."""
        return {}

    def named(self, name: str) -> tuple[AbstractPiece, ...]:
        return self.names.get(name, ())

    def the(self, name: str) -> AbstractPiece | None:
        """The one piece that a name surely stands for."""
        found = self.named(name)
        is_sure = len(found) == 1 and found[0].number and name not in ("chosen", "imposer")
        return found[0] if is_sure else None

    def naming(self, name: str, pieces: Sequence[AbstractPiece]) -> "Scene":
        return replace(self, names={**self.names, name: tuple(pieces)})

    def knowing(self, piece: AbstractPiece | None, fact: Filter) -> "Scene":
        if piece is None:
            return self
        return replace(self, facts={**self.facts, piece: (*self.facts.get(piece, ()), fact)})

    def disturbed(self) -> "Scene":
        """Forgets the facts after a step, since other cards may have reacted to it."""
        return replace(self, facts={}, used_up=frozenset()) if self.facts or self.used_up else self

    def at_any_time(self) -> "Scene":
        characters = [each for each in self.pieces if each.kind == "character"]
        return replace(self.disturbed().naming("active", characters), event="")


def standing(library: Library, kind: Kind) -> Scene:
    """The scene of a passive effect, which applies at every moment."""
    me = AbstractPiece(kind, "ally", 1)
    return Scene(library, (me, *ANYONE), {"self": (me,)}).at_any_time()


def unconstrained(library: Library, kind: Kind) -> Scene:
    """Each name but `self` may stand for any piece, at any time."""
    scene = standing(library, kind)
    names = {**dict.fromkeys(get_args(Name), scene.pieces), **scene.names}
    return replace(scene, names=names, rollers=scene.pieces)


def at_moment(
    library: Library, kind: Kind, moment: Moment, rolls: tuple[RollFilter, ...], attack: bool | None
) -> Iterator[Scene]:
    """`attack` says whether the moment's action is one, if that is known."""
    me, event = AbstractPiece(kind, "ally", 1), moment.event
    much = Range(1, UNLIMITED) if event != "command-spent" else ANY_NUMBER
    for subject, other, is_opposed, active in _participants(me, moment, rolls, attack):
        known = dict.fromkeys(filter(None, (me, subject, other, active)))
        names = {"self": me, "active": active, moment.other_party or "": other}
        names |= {"that": subject} if "that" in moment.provides else {}
        is_rolling = moment.provides & {"roll", "result"}
        rollers = (subject, other if is_opposed else None) if is_rolling else ()
        placed = (subject, other) if "comparison" in moment.provides else (subject,)
        yield Scene(
            library,
            (*known, *ANYONE),
            {name: (piece,) if piece else () for name, piece in names.items() if name},
            event,
            subject,
            tuple(each for each in rollers if each and each.kind != "obstacle"),
            that_much=much,
            facts={each: (_PLACES[event],) for each in placed if each and event in _PLACES},
        )


_Participants = tuple[AbstractPiece | None, AbstractPiece | None, bool, AbstractPiece | None]


@cache
def _participants(
    me: AbstractPiece, moment: Moment, rolls: tuple[RollFilter, ...], attack: bool | None
) -> list[_Participants]:
    """The moment's subject, the other party, whether both roll, and the active character."""
    attack = True if moment.variety == "attack" and attack is None else attack
    return [
        (subject, other, is_opposed, active)
        for subject in _subjects(me, moment)
        for other in _choices([me, subject], 3)
        for is_opposed in (True, False)
        if _can_meet(subject, other, is_opposed, moment, rolls, attack)
        for active in _actives(me, subject, other, moment.event)
    ]


def _choices(known: Sequence[AbstractPiece | None], number: int) -> list[AbstractPiece | None]:
    """The choices for one role: a new piece with this number, a known piece, or nobody."""
    new = (each._replace(number=number) for each in ANYONE)
    return [*dict.fromkeys((*new, *known, None))]


def _subjects(me: AbstractPiece, moment: Moment) -> list[AbstractPiece | None]:
    if moment.whose is None:
        return [None]
    kinds = CHARACTER if moment.event in (*OF_CHARACTERS, "state-received") else FIGHTERS
    return [
        each
        for each in ([me] if moment.whose == "my" else _choices([me], 2))
        if each and (each.kind in kinds or moment.event in MOVES)
        if moment.whose in ("my", "any", each.side)
    ]


def _actives(
    me: AbstractPiece, subject: AbstractPiece | None, other: AbstractPiece | None, event: str
) -> list[AbstractPiece | None]:
    if event in (*OF_ACTIVATIONS, "movement"):
        return [subject]
    if event in OUTSIDE_ACTIVATIONS:
        return [None]
    pieces = dict.fromkeys((me, *_choices([subject, other], 4)))
    return [each for each in pieces if each is None or each.kind == "character"]


def _can_meet(
    subject: AbstractPiece | None,
    other: AbstractPiece | None,
    is_opposed: bool,
    moment: Moment,
    rolls: tuple[RollFilter, ...],
    attack: bool | None,
) -> bool:
    event = moment.event
    if subject is None or moment.other_party is None:
        return other is None and not is_opposed
    is_foe = other is not None and {subject.side, other.side} == {"ally", "enemy"}
    is_foe_character = is_foe and other is not None and other.kind == "character"
    can_be_attacked = is_foe or (other is not None and other.kind == "obstacle")
    if not moment.provides & {"roll", "result"}:
        if is_opposed:
            return False
        if event in ("initiative-revealed", "frag"):
            return is_foe_character
        if event == "defense-declared":
            return is_foe
        if "action" in moment.provides:
            return can_be_attacked or not attack
        return other.kind != "obstacle" if other else event != "damage-dealt"
    is_character, is_plain = subject.kind == "character", attack is None and not moment.variety
    return any(
        is_roll_of(rolls, kind) and is_possible
        for kind, is_possible in (
            ("attack", is_opposed and can_be_attacked and attack is not False),
            ("action", is_foe_character and is_plain if is_opposed else not attack),
            ("defense", is_opposed and is_foe and is_plain),
            ("agility", is_opposed and is_foe and is_character and is_plain),
            ("brawn", is_opposed and is_foe and is_character and is_plain),
        )
    )


def carried_over(old: Scene, new: Scene) -> Scene:
    """A delayed effect still knows the names of the place where it was set up."""
    names = dict(new.names)
    for name, pieces in old.names.items():
        if name not in names:
            sorts = {(each.kind, each.side, each == old.me) for each in pieces}
            alike = [p for p in new.pieces if (p.kind, p.side, p == new.me) in sorts]
            names[name] = tuple(alike)
    return replace(new, names=names, action=old.action, that_much=ANY_NUMBER)
