"""Prunes the search: which options and abilities could change a roll's damage.

It errs towards trying: a verb counts as relevant unless it is listed here as harmless.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import get_args

from hexadome_engine.common.spec import Part, parts_in, walk, written_fields
from hexadome_engine.common.values import SYMBOLS, Attribute, RollKind
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.moments import is_roll_of
from hexadome_engine.effects.selectors import Area, Filter, Group
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.passives.permissions import Forbid
from hexadome_engine.language.verbs.dice import Cancel
from hexadome_engine.language.verbs.terrain import Put
from hexadome_engine.language.verbs.tokens import Impose
from hexadome_engine.model.components import State
from hexadome_engine.model.library import Library
from hexadome_engine.state import queries
from hexadome_engine.state.active_effects import Offer
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import Topic

_MOVING = {"displace", "push", "place", "swap"}
_TERRAIN = {"put"}
_TOKENS = {"impose", "clear", "turn"}
_POINTS = {"gain", "lose"}
_SIDE_EFFECTS = _MOVING | _TERRAIN | _TOKENS | _POINTS
"""These count only when something relevant depends on what they change."""
_ON_ATTRIBUTES = _TOKENS | {"modify"}
_HARMLESS = {
    *("may", "all", "either", "choose", "for-each", "later", "pay"),
    *("draw", "discard", "take", "return", "reorder", "score", "perform", "repeat"),
}
_VERBS_CAUSING = {
    "displacement": _MOVING,
    "placement": _MOVING,
    "arrival": _MOVING,
    "state-received": _TOKENS,
    "switch-bought": _SIDE_EFFECTS | _HARMLESS,
}
"""The verbs that bring each event about."""
_AFTER_THE_DAMAGE = {"damage-dealt", "frag", "after-resolution", "after-roll", "after-action"}
_FROM_THE_SWITCHES_ON = {
    *_VERBS_CAUSING,
    *_AFTER_THE_DAMAGE,
    *("switches", "after-switches", "healing", "damage-incoming", "damage-taken", "defeat"),
}
_SETTLED_BY_THE_THROW = {
    *(queries.POOL, queries.COVER, queries.MAY_TARGET, queries.EXPOSED, queries.IGNORED),
    *(queries.SEES_UP_TO, queries.SEEN_UP_TO, queries.GRANTED_ACTIONS),
    *(queries.MUST_MOVE, queries.OBLIGATIONS),
    *(queries.FIGURES[name] for name in ("initiative", "speed", "energy", "cost")),
    *(queries.FIGURES[name] for name in ("min-range", "max-range")),
    *(queries.ALLOWED[deed] for deed in ("spend-movement", "be-moved", "score", "yield-tactic")),
}
"""What passives can no longer change about a roll's damage once its dice are thrown."""


class Relevance:
    def __init__(
        self,
        library: Library,
        roots: Sequence[Sequence[Part]],
        kinds: Sequence[RollKind | None],
        apart: int | None,
    ) -> None:
        """Each side's abilities and states, the kind of roll that it makes, and their distance."""
        self._library = library
        self._kinds = kinds
        self._apart = [
            None if _may_be_moved(roots[side], roots[1 - side]) else apart for side in (0, 1)
        ]
        """The distance at which each side can count on the damage being dealt."""
        self._verdicts: dict[tuple[Part, int], bool] = {}
        self._repeaters: dict[Part, bool] = {}
        self._relevant_verbs: set[str] = set()
        parts = [p for side, own in enumerate(roots) for p in self._reached(own, side, set())]
        for part in parts:
            self._relevant_verbs |= self._depends_on(part)
        counted = [part.per for part in parts if isinstance(part, Count)]
        self.counts_symbols = any(per in SYMBOLS for per in counted)
        self.counts_points = "action-points" in counted or any(
            isinstance(part, Switch | Trigger) and "pay" in _words(part) for part in parts
        )
        """Whether action and movement points can matter once the dice are thrown."""
        converted = [getattr(part, "from_", None) for part in parts]
        cancelled = [each for part in parts if isinstance(part, Cancel) for each in part.symbol]
        self.reads_specials = "special" in (*counted, *converted, *cancelled)
        """Whether specials can do more than buy switches."""

    def matters(self, ability: Part, side: int) -> bool:
        """Whether using it could gain a side anything, once the dice are thrown."""
        if (ability, side) not in self._verdicts:
            self._verdicts[ability, side] = any(
                isinstance(part, Step) and (part.word in self._relevant_verbs or _is_direct(part))
                for part in self._reached([ability], side, set())
            )
        return self._verdicts[ability, side]

    def repeats(self, ability: Part) -> bool:
        if ability not in self._repeaters:
            self._repeaters[ability] = "repeat" in _words(ability)
        return self._repeaters[ability]

    def _reached(self, roots: Iterable[Part], side: int, seen: set[Part]) -> Iterator[Part]:
        """The parts that could still happen, those of the tokens that they bring included."""
        for root in roots:
            if root in seen:
                continue
            seen.add(root)
            yield root
            if isinstance(root, State):
                # Tokens turn by themselves only after the roll.
                inside: list[Part] = [face for face in (root.red, root.blue) if face]
            else:
                inside = [*_children(root), *self._tokens_of(root, side)]
            yield from self._reached(inside, side, seen)

    def _tokens_of(self, part: Part, side: int) -> list[Part]:
        if isinstance(part, Impose):
            return [self._library.states[part.state]]
        if not isinstance(part, Put):
            return []
        if part.minion:
            return [self._library.minions[part.minion]]
        terrain = self._library.terrain[part.terrain or ""]
        if not terrain.occupant:
            return []
        useful = [step for step in terrain.occupant.passive if not self._is_futile(step, side)]
        return [*useful, *terrain.occupant.triggers]

    def _is_futile(self, step: Step, side: int) -> bool:
        """Whether the step forbids only damage that the rival can't deal in this roll."""
        if not (isinstance(step, Forbid) and step.to == "deal-damage"):
            return False
        against = step.against
        if isinstance(against, Group) and not (against.from_ or against.from_hex):
            reach, apart = against.range, self._apart[side]
            if reach and apart is not None and not reach.covers(apart):
                return True
        return not is_roll_of(step.roll, self._kinds[1 - side])

    def _depends_on(self, part: Part) -> set[str]:
        """The side effects that could make a late, relevant effect come out differently."""
        if isinstance(part, Trigger):
            late = part.event in _FROM_THE_SWITCHES_ON and any(map(_is_dependent, part.steps))
            return _VERBS_CAUSING.get(part.event, set()) | _read_by(part) if late else set()
        if isinstance(part, Switch):
            steps = list(part.do)
        elif isinstance(part, Action):
            steps = [*(step for step in part.always if not step.is_early), *part.on_success]
        else:
            steps = [part] if isinstance(part, Step) and part.as_passive() else []
        return set().union(*(_read_by(step) for step in steps if _is_dependent(step)))


def _words(root: Part) -> set[str]:
    return {part.word for part in walk(root) if isinstance(part, Step)}


def _may_be_moved(own: Sequence[Part], rival: Sequence[Part]) -> bool:
    """A rival won't step into trouble, unless the step is compulsory or gains it something."""
    if any(map(_moves_early, own)):
        return True
    gains = any(
        (_is_dependent(root) and _moves_early(root))
        or (isinstance(root, Trigger) and root.event in _VERBS_CAUSING)
        for root in rival
    )
    return any(_moves_early(root) and (gains or not isinstance(root, Switch)) for root in rival)


def _moves_early(root: Part) -> bool:
    """Whether it could move someone before the roll's damage is dealt."""
    if isinstance(root, Trigger) and root.event in _AFTER_THE_DAMAGE:
        return any(_words(step) & _MOVING for step in getattr(root, "passive", ()))
    return bool(_words(root) & _MOVING)


def _children(root: Part) -> Iterator[Part]:
    for entry in written_fields(type(root)):
        yield from parts_in(getattr(root, entry.name))


def _is_direct(step: Step) -> bool:
    if passive := step.as_passive():
        return passive.query not in _SETTLED_BY_THE_THROW
    if step.word == "turn" or getattr(step, "damage", None):
        return True
    return step.word not in _HARMLESS and step.word not in _SIDE_EFFECTS


def _is_dependent(root: Part) -> bool:
    """Relevant, and not merely a way to help allies, of whom there are none."""
    return any(
        isinstance(step, Step) and _is_direct(step) and not _only_for_allies(step)
        for step in walk(root)
    )


def _only_for_allies(step: Step) -> bool:
    return step.word == "heal" or (step.word == "redirect" and getattr(step, "to", "") == "self")


def _read_by(root: Part) -> set[str]:
    read: set[str] = set()
    for part in walk(root):
        if isinstance(part, Area):
            read |= _MOVING
            sighted = part.in_range or (part.range and part.needs_sight)
            if part.in_ or sighted or getattr(part, "sees", None):
                read |= _TERRAIN
        if isinstance(part, Filter) and (part.with_state or part.without_state or part.lowered):
            read |= _TOKENS
        if isinstance(part, Filter) and part.with_resource:
            read |= _POINTS
        if _reads_an_attribute(part):
            read |= _ON_ATTRIBUTES
        if isinstance(part, Count) or (isinstance(part, Step) and part.word == "pay"):
            read |= _TOKENS | _POINTS
    return read


def _reads_an_attribute(part: Part) -> bool:
    if isinstance(part, Count):
        return part.per in get_args(Attribute)
    return isinstance(part, Filter) and bool(part.attributes)


def worth_trying(
    game: Game,
    fighters: Sequence[Piece],
    relevance: Relevance,
    topic: Topic,
    options: Mapping[str, object],
    about: str,
) -> list[str]:
    if len(options) == 1:
        return list(options)
    if about == "disengage":
        return [label for label, piece in options.items() if piece is fighters[1]] or list(options)
    if topic == "hex":
        return _distinct_hexes(game, fighters, options)
    is_thrown = game.roll is not None and game.roll.rolled
    if topic in ("reaction", "switch") and is_thrown:
        return [
            label
            for label, choice in options.items()
            if not isinstance(choice, Offer)
            or relevance.matters(choice.trigger, choice.context.seat.side)
            or relevance.repeats(choice.trigger)
        ]
    return list(options)


def _distinct_hexes(
    game: Game, fighters: Sequence[Piece], options: Mapping[str, object]
) -> list[str]:
    """On an empty board, hexes differ only in how far they are from the fighters."""
    rows = [game.grid.distance[piece.hex] for piece in fighters if piece.hex is not None]
    labels: dict[tuple[int, ...], str] = {}
    for label, index in options.items():
        assert isinstance(index, int)
        labels.setdefault(tuple([row[index] for row in rows]), label)
    # Only a token can go where a fighter stands, and it does nothing anywhere else.
    underfoot = [label for distances, label in labels.items() if 0 in distances]
    return underfoot or list(labels.values())
