"""Rolls of an effect's own"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal, get_args

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import Pool
from hexadome_engine.effects.amounts import Count, plain_count
from hexadome_engine.effects.clauses import OPEN_ENDED, ORDER, cases, clause, numbered
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.letters import NUMBER, number_of
from hexadome_engine.effects.phrases import Icons, Phrase, rewritten, say, substituted
from hexadome_engine.effects.selectors import Name, one_piece
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import MID_ROLL, Misuse, Scope, mentions
from hexadome_engine.language.base.verb import Nesting, verb
from hexadome_engine.language.base.worth import Judge
from hexadome_engine.rules import dice_pools, referee
from hexadome_engine.rules.evaluating import most_of
from hexadome_engine.rules.resolving import could_act, for_some, run_nested, run_steps
from hexadome_engine.rules.rolls import make_roll, rolling
from hexadome_engine.rules.selecting import candidates
from hexadome_engine.rules.switches import declare_switches
from hexadome_engine.state.context import Context
from hexadome_engine.state.dice import Roll, Roller
from hexadome_engine.state.pieces import Piece

_SUCCESSES = frozenset({"success", "critical-success"})


@verb("roll")
class BareRoll(Nesting):
    """Rolls dice by themselves: no tactics, skills or switches take part."""

    dice: Pool = about("What is rolled.", minimum=1, maximum=9)
    on_success: tuple[Step, ...] = about("What happens on any success.", default=())
    otherwise: tuple[Step, ...] = about("What happens on none.", default=())

    def inner(self) -> Sequence[Step]:
        return *self.on_success, *self.otherwise

    def possible(self, context: Context) -> bool:
        return True

    def apply(self, context: Context) -> None:
        succeeded = not _SUCCESSES.isdisjoint(_roll_alone(self.dice, context))
        run_nested(self.on_success if succeeded else self.otherwise, context)

    def _chance(self, context: Context) -> float:
        failure = 1.0
        for entry in self.dice:
            faces = _faces(entry, context)
            failure *= sum(_SUCCESSES.isdisjoint(face) for face in faces) / len(faces)
        return 1 - failure

    def worth(self, context: Context, judge: Judge) -> float:
        chance = self._chance(context)
        won, lost = judge.weigh(self.on_success, context), judge.weigh(self.otherwise, context)
        return chance * won + (1 - chance) * lost

    def phrase(self) -> Phrase:
        return self.with_outcomes("roll", say("roll-dice", dice=Icons(self.dice)))

    def with_outcomes(self, key: str, roll: Phrase) -> Phrase:
        branches = {"success": self.on_success, "failure": self.otherwise}
        return _outcomes(roll, {f"{key}-{name}": steps for name, steps in branches.items()}, cases)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if not (self.on_success or self.otherwise):
            yield self.clash(None, "Nothing comes of this roll.", "Add `on-success`.")


@verb("contest")
class Contest(BareRoll):
    """Has `self` make an opposed roll, with every step, that deals no damage."""

    # It can't be made in the middle of the action's own roll.
    is_late = True
    needs = ("self",)
    avoids = (MID_ROLL,)

    against: Name = about("The other roller.")
    pool: Literal["defense", "brawn", "agility"] = about("What it rolls.")

    @classmethod
    def fits(cls, scope: Scope) -> bool:
        return super().fits(scope) and bool(scope.intersection(get_args(Name)) - {"self"})

    def _opponent(self, context: Context) -> Piece | None:
        rivals = (
            each for each in candidates(self.against, context) if each.is_enemy_of(context.side)
        )
        return next((piece for piece in rivals if piece.profile and piece.hex is not None), None)

    def possible(self, context: Context) -> bool:
        return bool(context.me and context.me.hex is not None and self._opponent(context))

    def apply(self, context: Context) -> None:
        game, me, other = context.game, context.me, self._opponent(context)
        assert me is not None and other is not None
        answering = Roller(other, self.pool, me, getattr(other.profile, self.pool))
        roll = Roll([Roller(me, "action", other, self.dice), answering])
        # The roll is no part of any action under way, whose modifiers must not reach it.
        performance, game.performance = game.performance, None
        with rolling(game, roll):
            for roller in roll.rollers:
                declare_switches(game, roller)
            succeeded = make_roll(game, roll)
        game.performance = performance
        run_nested(self.on_success if succeeded else self.otherwise, context)

    def phrase(self) -> Phrase:
        opposed = say(
            "opposed", dice=Icons(self.dice), who=phrase_of(self.against), pool=Icons((self.pool,))
        )
        return self.with_outcomes("contest", say("roll-dice", dice=opposed))

    def _chance(self, context: Context) -> float:
        # The opponent's blocks stop about a third of the rolls that have a success.
        return super()._chance(context) * 2 / 3

    def worth(self, context: Context, judge: Judge) -> float:
        return super().worth(context, judge) if self.possible(context) else 0.0

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from one_piece(self, "against", scope)
        if self.against == "self":
            yield self.clash("against", "A piece can't roll against itself.", "Name an enemy.")


@verb("throw")
class Throw(Nesting):
    """Rolls a plain numbered die, whose result its steps read as `that-much`."""

    sides: int = about("How many sides it has.", default=6, minimum=2, maximum=20)
    below: int | Count | None = about(
        "Its steps happen only on a result below this.", default=None, minimum=2, maximum=20
    )
    do: tuple[Step, ...] = about("What happens.", minimum=1)

    def inner(self) -> Sequence[Step]:
        return self.do

    def results(self, context: Context) -> range:
        """Those on which its steps happen."""
        limit = self.sides + 1 if self.below is None else most_of(self.below, context)
        return range(1, min(limit, self.sides + 1))

    def possible(self, context: Context) -> bool:
        def try_with(result: int, supposed: Context) -> bool:
            supposed.that_much = result
            return could_act(self.do, supposed)

        return for_some(self._telling_results(context), context, try_with)

    def _telling_results(self, context: Context) -> range:
        """The results to weigh: a single one if no step reads the result."""
        return self.results(context)[: None if self._is_read else 1]

    @cached_property
    def _is_read(self) -> bool:
        return mentions(self.do, "that-much")

    def apply(self, context: Context) -> None:
        result = referee.throw(context.game, context.seat, self.sides, context.source)
        if result in self.results(context):
            run_steps(self.do, replace(context, that_much=result))

    def worth(self, context: Context, judge: Judge) -> float:
        results = self._telling_results(context)
        if context.guesses:
            # Weighing every result of nested dice takes exponential time, so use the middle one.
            results = results[len(results) // 2 :][:1]
        guesses = context.guesses + (len(results) > 1)
        worths = [
            judge.weigh(self.do, replace(context, that_much=n, guesses=guesses)) for n in results
        ]
        return sum(worths) * (len(self.results(context)) / max(1, len(worths))) / self.sides

    def phrase(self) -> Phrase:
        below = self.below.unit() if isinstance(self.below, Count) else self.below
        number = number_of(self)
        effect = substituted(clause(self.do), NUMBER, number)
        x = number if self._is_read else None
        throw = say("throw", sides=self.sides, x=x, below=below, effect=effect)
        return throw.tagged(ORDER, OPEN_ENDED)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope | {"that-much"} if field == "do" else scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if self.below is None and not self._is_read:
            help = "Add `below`, or use `that-much` in a step."
            yield self.clash(None, "Nothing depends on this die.", help)
        yield from plain_count(self, "below")
        if isinstance(self.below, int) and self.below > self.sides:
            yield self.clash("below", "Every result is below this.", "Write a smaller number.")


@verb("tally")
class Tally(Nesting):
    """Rolls dice by themselves, and runs steps once for each symbol that they show."""

    dice: Pool = about("What is rolled.", minimum=1, maximum=9)
    per_success: tuple[Step, ...] = about(
        "What happens for each success, critical or not.", default=()
    )
    per_special: tuple[Step, ...] = about("What then happens for each special.", default=())

    def inner(self) -> Sequence[Step]:
        return *self.per_success, *self.per_special

    def _branches(self) -> Sequence[tuple[frozenset[str], tuple[Step, ...]]]:
        return (_SUCCESSES, self.per_success), (frozenset({"special"}), self.per_special)

    def possible(self, context: Context) -> bool:
        return True

    def apply(self, context: Context) -> None:
        shown = _roll_alone(self.dice, context)
        for counted, steps in self._branches():
            for _ in range(sum(symbol in counted for symbol in shown)):
                run_nested(steps, context)

    def worth(self, context: Context, judge: Judge) -> float:
        dice = [_faces(entry, context) for entry in self.dice]
        return sum(
            judge.weigh(steps, context)
            * sum((symbol in counted) / len(die) for die in dice for face in die for symbol in face)
            for counted, steps in self._branches()
        )

    def phrase(self) -> Phrase:
        branches = {"tally-success": self.per_success, "tally-special": self.per_special}
        return _outcomes(say("roll-dice", dice=Icons(self.dice)), branches, numbered)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if not self.inner():
            yield self.clash(None, "Nothing comes of this roll.", "Add `per-success`.")


def _outcomes(
    roll: Phrase,
    branches: Mapping[str, Sequence[Step]],
    as_list: Callable[[Sequence[Phrase]], Phrase],
) -> Phrase:
    """`branches` has the key of each outcome's message, and its steps."""
    outcomes = [
        say(key, effect=rewritten(clause(steps), _of_the_outer_roll))
        for key, steps in branches.items()
        if steps
    ]
    if len(outcomes) == 1:
        return say("roll-and", roll=roll, outcome=outcomes[0]).tagged(ORDER, OPEN_ENDED)
    return say("roll-then", roll=roll, outcomes=as_list(outcomes)).tagged(ORDER, OPEN_ENDED)


def _of_the_outer_roll(phrase: Phrase) -> Phrase:
    return say("in-outer-roll", unit=phrase) if phrase.key == "unit-symbol" else phrase


def _roll_alone(pool: Pool, context: Context) -> list[str]:
    """The symbols that come up."""
    dice = dice_pools.throw(context.game, pool)
    context.game.record("rolled", context.seat, context.me, what=dice_pools.describe(dice))
    return [symbol for die in dice for symbol in die.symbols]


def _faces(entry: str, context: Context) -> Sequence[Sequence[str]]:
    """A fixed symbol is a die with one face."""
    die = context.game.library.dice.get(entry)
    return die.faces if die else [[entry]]
