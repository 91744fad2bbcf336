"""The passives and triggers that are in force, indexed by what they answer."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final, TypeVar

from hexadome_engine.common.values import short_id
from hexadome_engine.effects.moments import MOMENTS
from hexadome_engine.effects.steps import Passive, Step
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.model.components import StateSide, Terrain
from hexadome_engine.state.context import Context
from hexadome_engine.state.pieces import Card, Expiry, Piece, Seat, Token
from hexadome_engine.state.queries import IGNORED, SILENCED, Asked, Query

if TYPE_CHECKING:
    from hexadome_engine.state.game import Game

T = TypeVar("T")

MAX_QUERY_DEPTH: Final = 4
"""Passives that depend on each other's answers stop being consulted this deep."""
_PLACE: Final = re.compile(
    r"(do|may|always|on-success|passive|triggers|switches)-\d+|trigger|red|blue"
)


@dataclass(eq=False, slots=True)
class Origin:
    """Where a passive or a trigger comes from, which says whether it works just now."""

    context: Context
    skill: str | None = None
    terrain: Terrain | None = None
    token: Token | None = None
    ends_with: Expiry = None

    def works(self) -> bool:
        game, owner = self.context.game, self.context.me
        if owner is None:
            return True
        if self.skill is not None:
            return self.skill not in game.answer(SILENCED, owner, frozenset())
        if self.terrain is not None:
            return self.terrain.id not in game.answer(IGNORED, owner, frozenset())
        return True


@dataclass(eq=False, slots=True)
class Effect:
    passive: Passive
    origin: Origin
    lasting: bool = False
    """Whether a step started it. Its `if` was judged then, and is not judged again."""
    subjects: Sequence[Piece] | None = None
    """The pieces that were picked for it, if `who` called for a choice."""
    named: str | None = None
    since: int = 0
    """The length of the ledger when it began."""


@dataclass(eq=False, slots=True)
class Listener:
    trigger: Trigger
    origin: Origin


@dataclass(eq=False, slots=True)
class Offer:
    """A trigger that could resolve now."""

    trigger: Trigger
    context: Context
    card: Card | None = None
    listener: Listener | None = None

    @property
    def compulsory(self) -> bool:
        return self.trigger.is_automatic and not self.trigger.may

    @property
    def identity(self) -> object:
        """Each trigger answers each event once; stacked tokens count one by one."""
        origin = self.listener.origin if self.listener else None
        copy = origin and (origin.token or (self.listener if origin.ends_with else None))
        owner = self.context.me or (origin and origin.context.seat)
        return (self.card or self.trigger, owner, self.context.event, copy)

    @property
    def name(self) -> str:
        """The key of the skill, or the short id of the tactic or state, that it comes from."""
        return _name_in(self.context.source)


@lru_cache(maxsize=4096)
def _name_in(source: str) -> str:
    # What `grant` lends has no name of its own, only a place such as `do-2`.
    parts = short_id(source).split(".")
    return next((part for part in parts[:0:-1] if not _PLACE.fullmatch(part)), parts[0])


class ActiveEffects:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.lasting: list[Effect] = []
        self.pending: list[Listener] = []
        """Delayed effects, each of which happens once."""
        self._effects: dict[Query[Any], list[Effect]] = {}
        self._listeners: dict[str, list[Listener]] = {}
        self.concerns: dict[Query[Any], Container[Any]] = {}
        """For each query that has effects, the pieces that they could apply to."""
        self.awaited: set[str] = set()
        """The events that a listener or a granted trigger could answer."""
        self.is_stale = True
        """Whether `refresh` is due before `concerns` or `awaited` is read."""
        self._of_cards: dict[tuple[Piece, object], tuple[list[Effect], list[Listener]]] = {}
        self._consulting: list[Passive] = []

    def changed(self) -> None:
        """Call after a change to tokens, terrain, lasting effects or who is on the board."""
        self.is_stale = True

    def refresh(self) -> None:
        if self.is_stale:
            self._index()

    def in_force(self) -> Collection[Query[Any]]:
        """The queries that some passive answers. The others needn't be asked."""
        self.refresh()
        return self.concerns

    def effects(self, query: Query[Any]) -> Sequence[Effect]:
        self.refresh()
        return self._effects.get(query, ())

    def listeners(self, event: str) -> Sequence[Listener]:
        self.refresh()
        return self._listeners.get(event, ())

    def fold(self, effects: Sequence[Effect], value: T, asked: Asked) -> T:
        consulting = self._consulting
        if len(consulting) >= MAX_QUERY_DEPTH:
            return value
        for effect in effects:
            # A passive whose condition asks about its own answer is left out of that answer.
            # So are its copies, which would otherwise ask each other in every order.
            if effect.passive in consulting:
                continue
            consulting.append(effect.passive)
            if effect.passive.covers(effect, asked) and effect.origin.works():
                before, value = value, effect.passive.answer(value, effect, asked)
                if value != before:
                    self._game.fired.add(effect.origin.context.source)
            consulting.pop()
        return value

    def expire(self, scope: object) -> None:
        if not (self.lasting or self.pending):
            return
        lasting = [effect for effect in self.lasting if effect.origin.ends_with != scope]
        pending = [listener for listener in self.pending if listener.origin.ends_with != scope]
        if len(lasting) + len(pending) < len(self.lasting) + len(self.pending):
            self.lasting, self.pending = lasting, pending
            self.changed()

    def _index(self) -> None:
        """Later effects override earlier ones: cards, then tactics, then the scenario."""
        game = self._game
        self.is_stale = False
        self._effects, self._listeners = defaultdict(list), defaultdict(list)
        for piece in game.pieces:
            if piece.seat is not None:
                self._index_piece(piece, piece.seat)
        for effect in self.lasting:
            self._effects[effect.passive.query].append(effect)
        for listener in self.pending:
            self._listeners[listener.trigger.event].append(listener)
        for piece in game.characters if game.scenario.rules else ():
            if piece.seat is not None and piece.where == "board":
                self._index_skills(piece, piece.seat, game.scenario)
        self._index_table()
        for effects in self._effects.values():
            if len(effects) > 1:
                effects.sort(key=lambda effect: effect.passive.order)
        self.concerns = {query: _concerned(effects) for query, effects in self._effects.items()}
        self.awaited = {*self._listeners, *[query.event for query in self._effects]}
        self.awaited |= {MOMENTS[when].event for e in self.lasting if (when := e.passive.ends_when)}

    def _index_table(self) -> None:
        """The scenario's own events, stratagems, and what holds for characters that are named."""
        game = self._game
        for happening in game.scenario.events.values():
            self._add((), [happening], Origin(Context(game, game.seats[0], happening.id)))
        for stratagem in [each for each in game.stratagems if each.when]:
            users: list[tuple[Seat | None, Piece | None]] = [(seat, None) for seat in game.seats]
            if stratagem.moment.whose == "my":
                users = [(piece.seat, piece) for piece in game.characters if piece.where == "board"]
            for seat, piece in users:
                assert seat is not None
                self._add((), [stratagem], Origin(Context(game, seat, stratagem.id, piece)))
        for tracker in game.scorer.trackers if game.scorer else ():
            if (naming := tracker.objective.names) and naming.passive:
                for piece in game.characters:
                    if piece.seat and piece.name in tracker.named:
                        context = Context(game, piece.seat, f"{tracker.objective.id}.names", piece)
                        self._add(naming.passive, (), Origin(context))

    def _index_piece(self, piece: Piece, seat: Seat) -> None:
        game = self._game
        if piece.where == "board":
            self._index_skills(piece, seat, piece.profile or piece.item)
            for ground in game.ground:
                if game.reaches(ground, piece.hex):
                    terrain, imposer = ground.terrain, ground.imposer
                    inside = Context(game, seat, terrain.id, piece, imposer=imposer)
                    inside.credit = imposer.seat if imposer else None
                    self._index_side(terrain.occupant, Origin(inside, terrain=terrain))
        for token in piece.tokens:
            origin = Origin(token_context(self._game, piece, token), token=token)
            self._index_side(token.state.blue if token.blue else token.state.red, origin)

    def _index_skills(self, piece: Piece, seat: Seat, card: object) -> None:
        """Those of its own card, or the scenario's rules, which can't be silenced."""
        game = self._game
        if (piece, card) not in self._of_cards:
            is_own = card is not game.scenario
            skills: Mapping[str, Skill] = getattr(card, "skills" if is_own else "rules", {})
            effects, listeners = self._of_cards[piece, card] = [], []
            for key, skill in skills.items():
                origin = Origin(Context(game, seat, skill.id, piece), skill=key if is_own else None)
                effects += [Effect(each, origin) for s in skill.passive if (each := s.as_passive())]
                listeners += [Listener(skill, origin)] if skill.when else []
        effects, listeners = self._of_cards[piece, card]
        for effect in effects:
            self._effects[effect.passive.query].append(effect)
        for listener in listeners:
            self._listeners[listener.trigger.event].append(listener)

    def _index_side(self, side: StateSide | None, origin: Origin) -> None:
        if side is not None:
            self._add(side.passive, side.triggers, origin)

    def _add(self, steps: Iterable[Step], triggers: Iterable[Trigger], origin: Origin) -> None:
        named = origin.token.named if origin.token else None
        for step in steps:
            if passive := step.as_passive():
                self._effects[passive.query].append(Effect(passive, origin, named=named))
        for trigger in triggers:
            self._listeners[trigger.event].append(Listener(trigger, origin))


def token_context(game: Game, holder: Piece, token: Token) -> Context:
    assert holder.seat is not None
    state = token.state.id
    return Context(
        game,
        holder.seat,
        state,
        holder,
        imposer=token.imposer,
        credit=token.imposer_seat,
        state=state,
    )


class _Anyone:
    def __contains__(self, piece: object) -> bool:
        return True


_ANYONE: Final = _Anyone()


def _concerned(effects: Sequence[Effect]) -> Container[Any]:
    pieces: list[Piece | None] = []
    for effect in effects:
        if effect.subjects is not None:
            pieces += effect.subjects
        elif effect.passive.is_for_self:
            pieces.append(effect.origin.context.me)
        else:
            return _ANYONE
    return pieces
