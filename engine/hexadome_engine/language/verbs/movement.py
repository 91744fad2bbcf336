"""Moving pieces"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from hexadome_engine.common.spec import about
from hexadome_engine.effects.amounts import Amount, amount_phrase, is_chosen
from hexadome_engine.effects.clauses import OPEN_ENDED, ORDER, clause
from hexadome_engine.effects.descriptions import group_phrase, hex_details, phrase_of, with_origins
from hexadome_engine.effects.phrases import Phrase, say, substituted
from hexadome_engine.effects.selectors import Group, Name, Selector, Spot, not_blank, one_piece
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.geometry.hexes import headings
from hexadome_engine.language.base.verb import Nesting, PieceStep, verb
from hexadome_engine.language.base.worth import Judge, favour
from hexadome_engine.rules import movement
from hexadome_engine.rules.evaluating import most_of
from hexadome_engine.rules.resolving import run_steps
from hexadome_engine.rules.selecting import candidates, free_hexes, hexes_of, pick
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import Topic


class _Relocation(PieceStep):
    order_matters = True
    then: tuple[Step, ...] = about(
        "What happens if the piece does move. `each` is that piece. It can go only where it could"
        " keep a `require` here for its next action.",
        default=(),
    )

    def inner(self) -> Sequence[Step]:
        return self.then

    def keeping_commitments(self, context: Context, piece: Piece, hexes: list[int]) -> list[int]:
        game, start = context.game, piece.hex
        commitments = (
            [step for step in self.then if step.is_commitment] if start is not None else []
        )
        if not commitments:
            return hexes
        moved, kept = replace(context, each=piece), []
        for index in hexes:
            game.set_hex(piece, index)
            kept += [index] if all(step.possible(moved) for step in commitments) else []
        game.set_hex(piece, start)
        return kept

    def worth_of_the_rest(self, context: Context, piece: Piece, judge: Judge) -> float:
        return judge.weigh(self.then, replace(context, each=piece)) if self.then else 0.0

    def worded(self) -> Phrase:
        move = super().worded()
        if not self.then:
            return move
        each = (
            phrase_of("self") if self.who == "self" else say("moved").tagged("one").meant_by(self)
        )
        effect = substituted(with_origins(clause(self.then)), "each", each)
        is_bound = any(step.is_commitment for step in self.then)
        return say("move-then", move=move, effect=effect, bound=is_bound).tagged(ORDER, OPEN_ENDED)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope | {"each"} if field == "then" else scope


@verb("displace")
class Displace(_Relocation):
    """Steps a piece over free hexes, with no disengaging. Whoever causes it steers."""

    amount: Amount = about(
        "The most steps; it ends on another hex.", default=1, minimum=1, maximum=20
    )
    to: Spot | None = about("Where it must end.", default=None)
    towards: Name | Spot | None = about(
        "It must end nearer to this piece, or to the nearest of these hexes.", default=None
    )
    away_from: Name | Spot | None = about("It must end further from it.", default=None)

    def _destinations(self, context: Context, piece: Piece) -> list[int]:
        if piece.hex is None or not movement.can_be_moved(context, piece):
            return []
        game = context.game
        hexes = list(movement.reachable(game, piece.hex, most_of(self.amount, context)))
        if landmark := self.towards or self.away_from:
            marks: list[Sequence[int]] = [
                game.grid.distance[i] for i in _hexes_of(landmark, context)
            ]
            if isinstance(landmark, Spot) and marks:
                marks = [[min(gaps) for gaps in zip(*marks, strict=True)]]
            sign, start = -1 if self.towards else 1, piece.hex
            hexes = [i for i in hexes if marks and all(sign * (d[i] - d[start]) > 0 for d in marks)]
        hexes = hexes_of(self.to, context, hexes) if self.to else hexes
        return self.keeping_commitments(context, piece, hexes)

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return bool(self._destinations(context, piece))

    def affect(self, context: Context, piece: Piece) -> None:
        hexes = self._destinations(context, piece)
        end = context.game.ask_hex(context.seat, hexes, context.source)
        movement.displace(context, piece, end, most_of(self.amount, context))
        run_steps(self.then, replace(context, each=piece))

    def might_affect(self, context: Context, piece: Piece) -> bool:
        return piece.hex is not None and movement.can_be_moved(context, piece)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        if self.to or self.towards or self.away_from or self.then:
            hexes = self._destinations(context, piece)
            rest = self.worth_of_the_rest(context, piece, judge) if hexes else 0.0
            return judge.relocation(context, piece, hexes) + rest
        return judge.displacement(context, piece, most_of(self.amount, context))

    def phrase(self) -> Phrase:
        return self.order(
            "displace",
            steps=None if self.amount == 1 else amount_phrase(self.amount),
            to=self.to and phrase_of(self.to),
            towards=_landmark_phrase(self.towards),
            away_from=_landmark_phrase(self.away_from),
        )

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("towards", "away_from", optional=True)
        yield from not_blank(self, "to")
        if is_chosen(self.amount):
            message = "A displacement can always stop short."
            yield self.clash("amount", message, "Write just the number.")
        yield from _moves_by_itself(self)


@verb("push")
class Push(PieceStep, Nesting):
    """Displaces a piece along the row of hexes that points most nearly that way."""

    is_late = True
    order_matters = True

    amount: Amount = about("How many hexes.", default=1, minimum=1, maximum=20)
    away_from: Name | Spot | None = about(
        "Directly away from this piece, or from the nearest of these hexes.", default=None
    )
    towards: Name | Spot | None = about("Directly towards it.", default=None)
    if_stopped: tuple[Step, ...] = about(
        "What happens if something is in the way. `each` is the pushed piece.", default=()
    )

    def inner(self) -> Sequence[Step]:
        return self.if_stopped

    def _lanes(self, context: Context, piece: Piece) -> list[list[int]]:
        """The free hexes ahead in each best direction. Several can tie."""
        game, steps = context.game, most_of(self.amount, context)
        marks = _hexes_of(self.towards or self.away_from or "self", context)
        if piece.hex is None or not marks or piece.hex in marks or steps <= 0:
            return []
        here, apart = game.grid.coords[piece.hex], game.grid.distance[piece.hex]
        nearest = [game.grid.coords[i] for i in marks if apart[i] == min(apart[j] for j in marks)]
        ways = (headings(at, here) if self.away_from else headings(here, at) for at in nearest)
        directions = dict.fromkeys(direction for each in ways for direction in each)
        rays = (game.grid.ray(piece.hex, direction)[:steps] for direction in directions)
        return [list(takewhile(game.is_free, ray)) for ray in rays]

    def can_affect(self, context: Context, piece: Piece) -> bool:
        lanes = self._lanes(context, piece) if movement.can_be_moved(context, piece) else []
        return any(lane or self.if_stopped for lane in lanes)

    def affect(self, context: Context, piece: Piece) -> None:
        assert piece.hex is not None
        ends = {lane[-1] if lane else piece.hex: len(lane) for lane in self._lanes(context, piece)}
        whole_way = most_of(self.amount, context)
        end = context.game.ask_hex(context.seat, list(ends), context.source)
        if ends[end]:
            movement.displace(context, piece, end, ends[end])
        if ends[end] < whole_way:
            run_steps(self.if_stopped, replace(context, each=piece))

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        lane = max(self._lanes(context, piece), key=len)
        worth = judge.relocation(context, piece, lane[-1:])
        if len(lane) < most_of(self.amount, context):
            worth += judge.weigh(self.if_stopped, replace(context, each=piece))
        return worth

    def phrase(self) -> Phrase:
        return self.order(
            "push",
            amount=amount_phrase(self.amount),
            towards=_landmark_phrase(self.towards),
            away_from=_landmark_phrase(self.away_from),
        )

    def worded(self) -> Phrase:
        push = Step.worded(self)
        if not self.if_stopped:
            return push
        each = say("pushed").tagged("one").meant_by(self)
        stopped = substituted(with_origins(clause(self.if_stopped)), "each", each)
        return say("push-stopped", push=push, effect=stopped).tagged(ORDER, OPEN_ENDED)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope | {"each"} if field == "if_stopped" else scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("away_from", "towards")
        for field in ("away_from", "towards"):
            yield from one_piece(self, field, scope)
        if is_chosen(self.amount):
            yield self.clash("amount", "A push goes the whole way.", "Write just the number.")
        yield from _moves_by_itself(self)


def _hexes_of(landmark: Name | Spot, context: Context) -> list[int]:
    if isinstance(landmark, Spot):
        return hexes_of(landmark, context)
    return [at for at in map(context.game.hex_of, context.named(landmark)) if at is not None]


def _landmark_phrase(landmark: Name | Spot | None) -> Phrase | None:
    if isinstance(landmark, Spot):
        return say("nearest-hex", details=hex_details(landmark), only=bool(landmark.hex))
    return phrase_of(landmark) if landmark else None


def _moves_by_itself(step: Displace | Push) -> Iterator[Misuse]:
    for field in ("towards", "away_from"):
        yield from not_blank(step, field)
    if step.who in (step.towards, step.away_from):
        message = "A piece gets no nearer to itself, nor further."
        yield step.clash("who", message, "Name another piece.")


@verb("place")
class Place(_Relocation):
    """Lifts a piece and sets it down on another free hex. It can come from the bench."""

    to: Spot = about("Where it can go.")

    def _destinations(self, context: Context, piece: Piece) -> list[int]:
        if piece.where not in ("board", "bench") or not movement.can_be_moved(context, piece):
            return []
        return self.keeping_commitments(context, piece, free_hexes(self.to, context))

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return bool(self._destinations(context, piece))

    def affect(self, context: Context, piece: Piece) -> None:
        hexes = self._destinations(context, piece)
        movement.place(context, (piece, context.game.ask_hex(context.seat, hexes, context.source)))
        run_steps(self.then, replace(context, each=piece))

    def might_affect(self, context: Context, piece: Piece) -> bool:
        return movement.can_be_moved(context, piece)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        hexes = self._destinations(context, piece)
        rest = self.worth_of_the_rest(context, piece, judge) if hexes else 0.0
        return judge.relocation(context, piece, hexes) + rest

    def phrase(self) -> Phrase:
        return self.order("place", where=hex_details(self.to))


@verb("swap")
class Swap(PieceStep):
    """Places two pieces on each other's hexes."""

    with_: Selector = about("The other piece.")

    def _partners(self, context: Context, piece: Piece) -> list[Piece]:
        others = (other for other in candidates(self.with_, context) if other is not piece)
        return [other for other in others if _can_swap(context, other)]

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return _can_swap(context, piece) and bool(self._partners(context, piece))

    def affect(self, context: Context, piece: Piece) -> None:
        other = pick(self.with_, context, self._partners(context, piece).__contains__)[0]
        assert piece.hex is not None and other.hex is not None
        movement.place(context, (piece, other.hex), (other, piece.hex))

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        partners = self._partners(context, piece)
        return max(_swap_worth(context, piece, other, judge) for other in partners)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Piece) and now.piece:
            return _swap_worth(now.context, now.piece, option, judge)
        return super().rate(option, topic, now, judge)

    def phrase(self) -> Phrase:
        other = phrase_of(self.with_)
        if isinstance(self.with_, Group) and isinstance(self.who, Group) and not self.with_.other:
            other = group_phrase(self.with_, another=self.with_.kind == self.who.kind)
        return self.order("swap", other=other)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        for field in ("who", "with_"):
            yield from one_piece(self, field, scope)
        if self.who == self.with_:
            yield self.clash("with_", "A piece can't swap with itself.", "Name another piece.")


def _swap_worth(context: Context, a: Piece, b: Piece, judge: Judge) -> float:
    assert a.hex is not None and b.hex is not None
    return favour(context, a) * judge.at(a, b.hex) + favour(context, b) * judge.at(b, a.hex)


def _can_swap(context: Context, piece: Piece) -> bool:
    return piece.hex is not None and movement.can_be_moved(context, piece)
