"""The base classes of passives, and what narrows one to some opponents, rolls or actions."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import Means, Until
from hexadome_engine.effects.abilities import ActionFilter, actions_phrase
from hexadome_engine.effects.clauses import MISSES_THE_DAMAGE, MISSES_THE_ROLL, conditional, lasting
from hexadome_engine.effects.descriptions import any_of, phrase_of, subject_phrase
from hexadome_engine.effects.moments import (
    MOMENTS,
    NEVER,
    RollFilter,
    is_roll_of,
    roll_kinds_phrase,
)
from hexadome_engine.effects.phrases import Phrase, listing, say, substituted
from hexadome_engine.effects.selectors import Group, Selector, calls_for_choice, no_choice
from hexadome_engine.effects.steps import Passive
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.effects.validation import RESOLVED, STANDING, Misuse, Scope
from hexadome_engine.language.base.verb import Verb
from hexadome_engine.language.base.worth import DURATION, Judge, best_pick, favour
from hexadome_engine.rules.evaluating import holds
from hexadome_engine.rules.selecting import candidates, includes, pick
from hexadome_engine.rules.states import scope_of
from hexadome_engine.state.active_effects import Effect, Origin
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import Asked
from hexadome_engine.state.questions import Topic

Occasion = Literal["roll", "action", "activation", "objectives"]
_TOO_BRIEF: Mapping[Occasion, tuple[str, tuple[Until, ...]]] = {
    "roll": ("a roll is made", ("comparison-ends",)),
    "action": ("a character acts or moves", ("comparison-ends", "roll-ends")),
    "activation": (
        "a character can move on, or end its activation",
        ("comparison-ends", "roll-ends", "action-ends"),
    ),
    "objectives": (
        "anyone scores",
        ("comparison-ends", "roll-ends", "action-ends", "activation-ends", "turn-ends"),
    ),
}
"""For each occasion: what happens then, and the durations that are over before it comes."""


class PassiveVerb(Passive, Verb):
    """The base of every verb that holds for a while."""

    def covers(self, effect: Effect, asked: Asked) -> bool:
        context = effect.origin.context
        if effect.subjects is not None:
            return asked.piece in effect.subjects
        return includes(self.who, context, asked.piece) and (
            effect.lasting or holds(self.if_, context)
        )

    @property
    def reads_as_own(self) -> bool:
        return False

    @property
    def too_late(self) -> Scope:
        """The situations in which it is too late for it to change the roll or action under way."""
        return frozenset()

    @property
    def occasion(self) -> Occasion | None:
        """When the rules consult it; None if that can be at any time."""
        return None

    def scope_ending_it(self, context: Context) -> object:
        return scope_of(context, self.until or "game-ends")

    @property
    def fits_obstacles(self) -> bool:
        return False

    @property
    def is_early(self) -> bool:
        return self.until in ("roll-ends", "action-ends")

    @property
    def has_fixed_subjects(self) -> bool:
        """A whole group is read afresh for as long as the effect lasts, so it may yet fill."""
        return isinstance(self.who, str) or calls_for_choice(self.who)

    def suits(self, context: Context, piece: Piece) -> bool:
        """Whether it could make a difference to the piece."""
        return True

    def possible(self, context: Context) -> bool:
        if self.scope_ending_it(context) is None:
            return False
        present = [p for p in candidates(self.who, context) if p.where in ("board", "bench")]
        return not self.has_fixed_subjects or any(self.suits(context, each) for each in present)

    def apply(self, context: Context) -> None:
        origin = Origin(context.copy(), ends_with=self.scope_ending_it(context))
        origin.context.active = next(iter(context.named("active")), None)
        effect = Effect(self, origin, lasting=True, since=len(context.game.ledger))
        if self.has_fixed_subjects:
            effect.subjects = pick(self.who, context, lambda piece: self.suits(context, piece))
            if effect.subjects:
                effect.named = self.name_something(context, effect.subjects[0])
        context.game.active_effects.lasting.append(effect)
        context.game.active_effects.changed()

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        """The good that it does a piece for which it holds for a round."""
        raise NotImplementedError

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        side = favour(context, piece)
        return side and side * DURATION[self.until] * self.benefit(context, piece, judge)

    def worth(self, context: Context, judge: Judge) -> float:
        pieces = candidates(self.who, context)
        return best_pick(self.who, [self.worth_on(context, piece, judge) for piece in pieces])

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Piece):
            return self.worth_on(now.context, option, judge)
        return super().rate(option, topic, now, judge)

    def statement(self, key: str, /, **args: Any) -> Phrase:
        return say(key, who=subject_phrase(self.who), **args)

    def describe(self) -> Phrase:
        effect = self.worded()
        if not self.is_early and self.until not in (None, "activation-ends"):
            # It stays with that character after its activation.
            effect = substituted(effect, "active", say("now-active").tagged("one"))
        if self.too_late and not self.is_early:
            # One that changes damage is still in time during the switches.
            effect = effect.tagged(
                MISSES_THE_DAMAGE, *[MISSES_THE_ROLL] * (self.too_late != {RESOLVED})
            )
        if self.ends_when:
            effect = say("ending-sooner", effect=effect, moment=self._ending()).tagged(*effect.tags)
        return conditional(self.if_, lasting(self.until, effect))

    def _ending(self) -> Phrase:
        moment = Trigger(id="", when=self.ends_when).moment_phrase()
        moment = (
            say("if-fragged", who=moment.args["who"]) if moment.key == "when-defeat" else moment
        )
        if not self.has_fixed_subjects or self.who == "self":
            return moment
        if isinstance(self.who, Group):
            holder = say("that", noun=say(f"noun-{self.who.kind}")).tagged("one").meant_by(self)
            return substituted(moment, "self", holder)
        return substituted(moment, "self", any_of(self.who))

    def _ends_as_it_would_matter(self, scope: Scope) -> bool:
        is_for_own_activation = self.occasion == "activation" and self.who == "self"
        return is_for_own_activation and self.until == "my-next-activation" and "turn" not in scope

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # Its other fields are evaluated at each query, when no player can be asked to choose.
        if field in ("who", "if_"):
            return scope
        return scope - ({"result", "outcome"} if self.until != "roll-ends" else set()) | {STANDING}

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from no_choice(self, "who", scope)
        if isinstance(self.who, Group) and self.who.kind == "obstacles" and not self.fits_obstacles:
            message = f"`{self.word}` means nothing for obstacles."
            yield self.clash("who", message, "Select another kind of piece.")
        yield from self.only_with("until", STANDING not in scope, "outside a `passive` list")
        yield from self._ending_misuses(scope)
        if STANDING not in scope:
            yield from self.lasting_misuses(self.until, scope)
            if self.is_early and scope & self.too_late:
                message = f"It is too late for `{self.word}` to change this roll or action."
                yield self.clash("until", message, "Use an earlier moment, or a longer `until`.")
            elif self.occasion and self.until in (brief := _TOO_BRIEF[self.occasion])[1]:
                message = f"`until: {self.until}` is over before {brief[0]}."
                yield self.clash("until", message, "Write a longer one, such as `round-ends`.")
            elif self._ends_as_it_would_matter(scope):
                message = "`until: my-next-activation` is over as that activation starts."
                yield self.clash("until", message, "Use a moment such as `my-activation-starts`.")
            if self.until is None:
                message = f"`{self.word}` lasts for a while, and nothing says how long."
                yield self.clash(None, message, "Add `until: round-ends`, or another `until`.")

    def _ending_misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.only_with("ends_when", STANDING not in scope, "outside a `passive` list")
        moment = MOMENTS[self.ends_when] if self.ends_when else NEVER
        if moment.event in ("activation", "switches"):
            message = (
                "This moment is a stretch of time, so nothing says when in it the effect ends."
            )
            yield self.clash("ends_when", message, "Name the moment at which it starts or ends.")
        if moment.whose == "my" and not self.has_fixed_subjects:
            yield from self.needing("self", scope, "A `my` moment", "ends_when")


class Opposed(PassiveVerb):
    """A passive that can hold against some pieces only."""

    against: Selector | None = about("Only when the other party is one of these.", default=None)

    def covers(self, effect: Effect, asked: Asked) -> bool:
        if not super().covers(effect, asked):
            return False
        return self.against is None or includes(self.against, effect.origin.context, asked.other)

    def against_phrase(self) -> Phrase | None:
        return self.against and phrase_of(self.against)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from no_choice(self, "against")


class Circumstantial(Opposed):
    """A passive that can also be for some rolls or actions only."""

    roll: tuple[RollFilter, ...] = about("Only in these kinds of roll.", default=())
    action: ActionFilter | None = about(
        "Only for this attack or action; for `attacks`; for `ranged-attacks`, whose printed range"
        " goes beyond 1; or for other `actions`.",
        default=None,
    )

    def covers(self, effect: Effect, asked: Asked) -> bool:
        if self.action and not (asked.action and asked.action.is_among(self.action)):
            return False
        return is_roll_of(self.roll, asked.roll) and super().covers(effect, asked)

    def circumstances(self) -> dict[str, Phrase | None]:
        kinds = roll_kinds_phrase(self.roll, self.action) if self.roll else None
        rolls = say("in-rolls", kinds=kinds, who=phrase_of(self.who)) if kinds else None
        action = say("with-action", action=actions_phrase(self.action)) if self.action else None
        return {"against": self.against_phrase(), "rolls": rolls, "action": action}


class Narrowed(Circumstantial):
    """A passive with several uses, each of which can be narrowed down in its own ways."""

    through: tuple[Means, ...] = about(
        "For damage and targeting: only through these. `actions` takes in attacks, with the"
        " switches of their own roll.",
        default=(),
    )

    def covers(self, effect: Effect, asked: Asked) -> bool:
        if self.through and not (asked.cause and asked.cause.means.intersection(self.through)):
            return False
        return super().covers(effect, asked)

    def by_these_means(self, effect: Phrase, once: bool = False) -> Phrase:
        # "Actions" alone would seem to leave attacks out.
        named = ["attacks"] * ("actions" in self.through) + sorted(set(self.through))
        means = listing("and", (say(f"means-{each}") for each in named))
        return say("through", effect=effect, means=means, once=once) if means else effect

    def narrowing_misuses(self, what: str, *allowed: str) -> Iterator[Misuse]:
        for field in ("against", "roll", "action", "through"):
            if getattr(self, field) and field not in allowed:
                message = f"`{what}` can't be narrowed down with `{field}`."
                yield self.clash(field, message, f"Remove `{field}`.")
