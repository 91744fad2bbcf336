"""Changing numbers and pools"""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import Attribute, Pool
from hexadome_engine.effects.abilities import actions_phrase
from hexadome_engine.effects.amounts import Amount, Count, amount_phrase
from hexadome_engine.effects.descriptions import subject_phrase
from hexadome_engine.effects.moments import is_roll_of, roll_kinds_phrase
from hexadome_engine.effects.phrases import Icons, Phrase, say
from hexadome_engine.effects.steps import ADD, REPLACE
from hexadome_engine.effects.validation import DECLARED, RESOLVED, Misuse, Scope
from hexadome_engine.language.base.verb import verb
from hexadome_engine.language.base.worth import ACTION_POINT, DURATION, SUCCESS, TRIFLE, Judge
from hexadome_engine.language.passives.passive import Circumstantial, Narrowed, Occasion
from hexadome_engine.language.verbs.rolls import repeated
from hexadome_engine.rules.evaluating import most_of
from hexadome_engine.state.active_effects import Effect
from hexadome_engine.state.context import Context
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import FIGURES, POOL, Asked, Figure, Query

_NARROWED_BY: Mapping[Figure, tuple[str, ...]] = {
    "cost": ("against", "action"),
    "min-range": ("action",),
    "max-range": ("action",),
    "damage-dealt": ("against", "roll", "action", "through"),
    "damage-taken": ("against", "roll", "through"),
}
_OCCASIONS: Mapping[Figure, Occasion] = {
    "cost": "action",
    "min-range": "action",
    "max-range": "action",
    "presence": "objectives",
}


@verb("modify")
class Modify(Narrowed):
    """Changes an attribute, an action's cost or range, or damage.

    Nothing drops below 0, nor health below 1.
    """

    attribute: Figure = about(
        "What changes. `presence` is how many characters it counts as in a zone. `cost` and the"
        " ranges take `action`; `cost` and damage take `against`; damage takes `roll`."
    )
    by: Amount | None = about("What is added to it.", default=None, minimum=-20, maximum=20)
    to: int | None = about(
        "What it becomes, before additions.", default=None, minimum=0, maximum=20
    )
    once_each: bool = about(
        "With `through`: only the first time that each of those damages a piece.", default=False
    )

    @property
    def query(self) -> Query[Any]:
        return FIGURES[self.attribute]

    @property
    def too_late(self) -> Scope:
        if self.attribute.startswith("damage"):
            return frozenset({RESOLVED})
        return frozenset({DECLARED} if self.attribute in _NARROWED_BY else ())

    @property
    def order(self) -> int:
        return ADD if self.to is None else REPLACE

    @property
    def occasion(self) -> Occasion | None:
        return _OCCASIONS.get(self.attribute)

    def answer(self, value: int, effect: Effect, asked: Asked) -> int:
        if self.once_each and not (asked.cause and asked.cause.is_first):
            return value
        if self.to is not None:
            return self.to
        return value + most_of(self.by or 0, effect.origin.context)

    def _change(self, context: Context, piece: Piece) -> int:
        if self.to is None:
            return most_of(self.by or 0, context)
        usual = {"cost": 2, "max-range": 4, "damage-dealt": 2, "damage-taken": 2}
        printed = getattr(piece.profile or piece.item, self.attribute, None)
        return self.to - (usual.get(self.attribute, 1) if printed is None else int(printed))

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        game, change = context.game, self._change(context, piece)
        match self.attribute:
            case "initiative" if self.until == "comparison-ends" and context.target:
                lead = game.attribute(piece, "initiative")
                lead -= game.attribute(context.target, "initiative")
                # The Underdog wins a tie.
                lead += game.underdog == piece.side
                swing = (lead + change > 0) - (lead > 0)
                return swing * (
                    2 * TRIFLE + abs(judge.urgency(piece) + judge.urgency(context.target))
                )
            case "initiative":
                return change * TRIFLE / 2
            case "speed":
                return max(-1, change / 5) * judge.mobility(piece)
            case "energy":
                return max(-1, change / 5) * (judge.offence(piece) + judge.mobility(piece))
            case "health":
                return judge.harm(piece, 1) * change if change > 0 else -judge.harm(piece, -change)
            case "presence":
                return change * judge.presence(piece) / 2
            case "cost":
                return -change * ACTION_POINT * 1.5
            case "min-range":
                return -change * TRIFLE
            case "max-range":
                return judge.further(piece, change)
            case "damage-dealt":
                return change * judge.offence(piece) / 2
        return min(1, -change / 2) * judge.danger(piece)

    def phrase(self) -> Phrase:
        by = None if self.by is None else amount_phrase(self.by)
        if by is not None:
            sign = self.by.each if isinstance(self.by, Count) and self.by.is_a_multiple else by
            negative = isinstance(sign, int) and sign < 0
            by = say("minus" if negative else "plus", number=abs(by) if isinstance(by, int) else by)
        if self.attribute in get_args(Attribute):
            return self.statement("modify", icon=Icons((self.attribute,)), by=by, to=self.to)
        if self.attribute == "presence":
            return self.statement("modify-presence", by=by, to=self.to)
        if self.attribute.startswith("damage"):
            key = f"modify-{self.attribute}"
            change = self.statement(key, by=by, to=self.to, **self.circumstances())
            return self.by_these_means(change, self.once_each)
        actions = say(
            "actions-of", who=subject_phrase(self.who), action=actions_phrase(self.action)
        )
        if self.against:
            actions = say("aimed-at", actions=actions, against=self.against_phrase())
        figure = say(f"figure-{self.attribute}")
        just_this = (
            self.who == "self" and self.until == "action-ends" and not (self.action or self.against)
        )
        return say(
            "modify-action", figure=figure, actions=actions, by=by, to=self.to, this=just_this
        )

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if (self.by is None) == (self.to is None):
            yield self.clash(None, "`modify` takes either `by` or `to`.", "Write one of the two.")
        if self.attribute == "health" and self.to == 0:
            yield self.clash("to", "Health never drops below 1.", "Write 1, or use `damage`.")
        yield from self.only_with("once_each", bool(self.through), "with `through`")
        if self.by == 0:
            yield self.clash("by", "This changes nothing.", "Write another number.")
        yield from self.narrowing_misuses(self.attribute, *_NARROWED_BY.get(self.attribute, ()))


@verb("modify-pool")
class ModifyPool(Circumstantial):
    """Changes what a piece rolls, in every roll that fits."""

    query = POOL
    too_late = frozenset({"dice", RESOLVED})
    occasion = "roll"

    to: Pool = about("What it rolls in place of the printed pool.", default=(), maximum=9)
    add: Pool = about("What it adds.", default=(), maximum=9)
    times: Amount = about("How many times over it adds that.", default=1, minimum=1, maximum=9)

    def answer(self, value: tuple[Pool, Pool], effect: Effect, asked: Asked) -> tuple[Pool, Pool]:
        base, extra = value
        return self.to or base, extra + self.add * most_of(self.times, effect.origin.context)

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        hand, added = judge.hand(piece), self.add * most_of(self.times, context)
        if hand.kind and hand.pool and is_roll_of(self.roll, hand.kind):
            now = hand.worth((*self.to, *added), hand.pool if self.to else ())
            return now / min(1.0, DURATION[self.until])
        uses = 0.0
        if is_roll_of(self.roll, "attack") or is_roll_of(self.roll, "action"):
            uses += 2 * judge.offence(piece)
        if is_roll_of(self.roll, "defense"):
            uses += 2 * judge.danger(piece)
        if is_roll_of(self.roll, "agility") and _is_engaged(context, piece):
            uses += 2 * judge.mobility(piece)
        # A printed pool is about two dice, so a pool in its place gains what it has beyond two.
        return uses * SUCCESS * (len(added) + (len(self.to) - 2 if self.to else 0))

    def phrase(self) -> Phrase:
        return self.statement(
            "pool-becomes" if self.to else "pool-gains",
            dice=Icons(self.to) if self.to else repeated(self.add, self.times),
            kinds=roll_kinds_phrase(self.roll, self.action),
            **self.circumstances(),
        )

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("to", "add")
        yield from self.only_with("times", bool(self.add), "with `add`")


def _is_engaged(context: Context, piece: Piece) -> bool:
    game = context.game
    return any(p.is_enemy_of(piece.side) and game.distance(piece, p) == 1 for p in game.characters)
