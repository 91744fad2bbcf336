"""Choices, repetition and delay"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, Literal

from hexadome_engine.common.spec import Part, about, walk
from hexadome_engine.common.values import Until
from hexadome_engine.effects.clauses import (
    OPEN_ENDED,
    ORDER,
    cases,
    clause,
    is_closed_order,
    optional,
    run_on,
    units,
    until_phrase,
)
from hexadome_engine.effects.descriptions import ANY_ONE, phrase_of, with_origins
from hexadome_engine.effects.phrases import Listing, Phrase, is_unbound, rewritten, say, substituted
from hexadome_engine.effects.selectors import Group
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.trigger_phrases import for_another_decider
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.effects.validation import SEVERAL_CHOSEN, Misuse, Scope, mentions
from hexadome_engine.language.base.verb import Nesting, PieceStep, Verb, verb
from hexadome_engine.language.base.worth import Judge, best_pick, worth_of
from hexadome_engine.rules.resolving import could_act, for_some, is_wanted, run_nested, run_steps
from hexadome_engine.rules.selecting import candidates, pick
from hexadome_engine.rules.states import scope_awaiting, scope_of
from hexadome_engine.state.active_effects import Listener, Origin
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.options import PickBranch
from hexadome_engine.state.pieces import Piece, Seat
from hexadome_engine.state.questions import Topic


def _chooser(context: Context, chosen_by: str) -> Seat:
    return context.seat if chosen_by == "me" else context.rival()


class _Block(Nesting):
    shorthand: ClassVar[str] = "do"

    do: tuple[Step, ...]

    def inner(self) -> Sequence[Step]:
        return self.do

    def possible(self, context: Context) -> bool:
        return could_act(self.do, context)


@verb("may")
class May(_Block):
    """Steps that the player can take or leave, all together."""

    do: tuple[Step, ...] = about("The steps.", minimum=1)

    def apply(self, context: Context) -> None:
        if is_wanted(self.do, context):
            run_nested(self.do, context)

    def worth(self, context: Context, judge: Judge) -> float:
        return max(0.0, judge.weigh(self.do, context))

    def phrase(self) -> Phrase:
        return optional(clause(self.do))


@verb("all")
class All(_Block):
    """Several steps as one: under one `if`, or as one option of `either`."""

    do: tuple[Step, ...] = about("The steps.", minimum=2)

    def apply(self, context: Context) -> None:
        run_nested(self.do, context)

    def worth(self, context: Context, judge: Judge) -> float:
        return worth_of(self.do, context, judge)

    def phrase(self) -> Phrase:
        return clause(self.do)

    def units_with(self, rest: Sequence[Step]) -> list[Phrase]:
        return super().units_with(rest) if self.if_ else [*units(self.do), *units(rest)]


@verb("either")
class Either(Nesting):
    """The player picks one of several steps."""

    shorthand: ClassVar[str] = "of"

    of: tuple[Step, ...] = about("The options.", minimum=2, maximum=6)
    chosen_by: Literal["me", "rival"] = about("Who picks the option.", default="me")

    def inner(self) -> Sequence[Step]:
        return self.of

    def _open(self, context: Context) -> list[PickBranch]:
        numbered = enumerate(self.of, 1)
        return [PickBranch(number, step) for number, step in numbered if could_act([step], context)]

    def possible(self, context: Context) -> bool:
        return bool(self._open(context))

    def apply(self, context: Context) -> None:
        seat = _chooser(context, self.chosen_by)
        run_nested([context.ask("branch", self._open(context), seat)], context)

    def worth(self, context: Context, judge: Judge) -> float:
        if self.chosen_by == "rival":
            return min([judge.weigh((o.value,), context) for o in self._open(context)], default=0.0)
        return max((judge.weigh((step,), context) for step in self.of), default=0.0)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        return judge.weigh((option,), now.context) if isinstance(option, Step) else 0.0

    def phrase(self) -> Phrase:
        options = tuple(run_on([step]) for step in self.of)
        rival = self.chosen_by == "rival"
        if len(options) == 2 and not rival and all(map(is_closed_order, options)):
            return say("either", options=Listing("or-else", options)).tagged(ORDER, OPEN_ENDED)
        headed = (say("in-order", steps=each) if "list" in each.tags else each for each in options)
        return say("rival-chooses-one" if rival else "choose-one", options=cases(headed)).tagged(
            ORDER, OPEN_ENDED
        )

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        for step in self.of:
            if step.prepares:
                message = f"`{step.word}` by itself is no option."
                yield step.clash(None, message, "Put it in an `all` with the steps that follow it.")


@verb("choose")
class Choose(Verb):
    """Picks pieces, which the steps after it call `chosen`."""

    gives = frozenset({"chosen"})
    prepares = True

    who: Group = about("What can be picked.")
    chosen_by: Literal["me", "rival"] = about("Who picks. The rival picks `one`.", default="me")

    def scope_after(self, scope: Scope) -> Scope:
        return scope - {SEVERAL_CHOSEN} | self.gives | (set() if self.who.one else {SEVERAL_CHOSEN})

    def leads_to(self, context: Context, test: Callable[[Context], bool]) -> bool:
        pieces = tuple(candidates(self.who, context))
        picks: list[tuple[Piece, ...]] = [] if self.who.all else [(piece,) for piece in pieces]
        if self.who.several:
            picks += [pieces[: self.who.up_to], ()]

        def try_with(chosen: tuple[Piece, ...], supposed: Context) -> bool:
            supposed.chosen = chosen
            return test(supposed)

        return for_some(picks or [pieces], context, try_with)

    def apply(self, context: Context) -> None:
        seat = _chooser(context, self.chosen_by)
        context.chosen = tuple(pick(self.who, context, lambda _: True, seat))

    def worth_with(self, rest: Sequence[Step], context: Context, judge: Judge) -> float:
        pieces = candidates(self.who, context)
        if self.who.all or not pieces:
            return judge.weigh(rest, replace(context, chosen=tuple(pieces)))
        worths = [judge.weigh(rest, replace(context, chosen=(piece,))) for piece in pieces]
        return best_pick(self.who, worths) if self.chosen_by == "me" else min(worths)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        chosen = (option,) if isinstance(option, Piece) else ()
        return judge.weigh(now.rest, replace(now.context, chosen=chosen))

    def phrase(self) -> Phrase:
        who, rival = phrase_of(self.who).meant_by(self), self.chosen_by == "rival"
        who = rewritten(who, for_another_decider) if rival else who
        return say("rival-chooses" if rival else "choose", who=who).tagged(ORDER)

    def units_with(self, rest: Sequence[Step]) -> list[Phrase]:
        later = (rewritten(with_origins(each), self._named) for each in units(rest))
        return [self.describe(), *later]

    def _named(self, phrase: Phrase) -> Phrase:
        if not is_unbound(phrase, "chosen"):
            return phrase
        noun = say(f"noun-{self.who.kind}")
        if self.who.one:
            return say("chosen", noun=noun).tagged("one").meant_by(self)
        if ANY_ONE in phrase.tags:
            return say("chosen-any", noun=noun).tagged("one").meant_by(self)
        return say("chosen", noun=noun, plural=True).tagged("many").meant_by(self)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.only_with("if_", False, "on the steps that use the choice")
        yield from self.only_with("chosen_by", self.who.one is not None, "for a choice of `one`")

    def misuses_before(self, rest: Sequence[Part], field: str) -> Iterator[Misuse]:
        if not mentions(rest, "chosen"):
            help = "Add a step with `who: chosen`, or remove this one."
            yield self.clash(None, "No later step uses what is chosen here.", help)


@verb("for-each")
class ForEach(Nesting):
    """Runs steps once for each piece of a group, which they call `each`.

    If the steps move pieces or have them act, the player picks the order.
    """

    who: Group = about("The pieces.")
    do: tuple[Step, ...] = about("The steps.", minimum=1)

    def inner(self) -> Sequence[Step]:
        return self.do

    def _suits(self, context: Context, piece: Piece) -> bool:
        return could_act(self.do, replace(context, each=piece))

    def possible(self, context: Context) -> bool:
        return any(self._suits(context, piece) for piece in candidates(self.who, context))

    def apply(self, context: Context) -> None:
        # What happens for one piece of a whole group can make something possible for the next.
        left = pick(self.who, context, lambda p: bool(self.who.all) or self._suits(context, p))
        while left:
            piece = left[0]
            if self._order_matters and (able := [p for p in left if self._suits(context, p)]):
                piece = context.game.ask_next(context.seat, able, context.source)
            left.remove(piece)
            run_steps(self.do, replace(context, each=piece))

    @cached_property
    def _order_matters(self) -> bool:
        """Pieces that are picked go in the order of their picking."""
        steps = (each for each in walk(self) if isinstance(each, PieceStep))
        return bool(self.who.all) and any(step.order_matters for step in steps)

    def worth(self, context: Context, judge: Judge) -> float:
        contexts = [replace(context, each=piece) for piece in candidates(self.who, context)]
        return best_pick(self.who, [judge.weigh(self.do, each) for each in contexts])

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Piece):
            return judge.weigh(self.do, replace(now.context, each=option))
        return 0.0

    def phrase(self) -> Phrase:
        each = say("each", noun=say(f"noun-{self.who.kind}")).tagged("one").meant_by(self)
        effect = substituted(with_origins(clause(self.do)), "each", each)
        who = phrase_of(self.who).meant_by(self)
        return say("for-each", who=who, effect=effect).tagged(OPEN_ENDED)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope | {"each"} if field == "do" else scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if self.who.one:
            yield self.clash("who", "This is for one piece only.", "Use `choose` instead.")


@verb("later")
class Later(Verb):
    """Puts something off until a moment comes. It happens once at most."""

    trigger: Trigger = about("The moment, and what happens then.")
    until: Until = about("When it lapses if the moment hasn't come.")

    @property
    def is_early(self) -> bool:
        return self.until in ("roll-ends", "action-ends")

    def possible(self, context: Context) -> bool:
        return scope_of(context, self.until) is not None

    def apply(self, context: Context) -> None:
        ends_with = scope_awaiting(context, self.until, self.trigger.event)
        origin = Origin(context.copy(), ends_with=ends_with)
        context.game.active_effects.pending.append(Listener(self.trigger, origin))
        context.game.active_effects.changed()

    def worth(self, context: Context, judge: Judge) -> float:
        trigger = self.trigger
        if trigger.used_by:
            # Whoever else uses it pays for it, which about makes up for what they gain.
            return 0.0
        if self.is_early:
            worth = judge.weigh(trigger.steps, context)
            return max(0.0, worth) if trigger.may else worth
        me = context.agent
        return judge.trigger(me, trigger) if me else 0.0

    def phrase(self) -> Phrase:
        # A roll has each of its steps once, so there is no need to say "once" or for how long.
        trigger = self.trigger
        a_step = "result" in trigger.moment.provides and trigger.event.startswith("after-")
        plain = trigger.moment.whose == "my" and not (
            trigger.roll or trigger.against or trigger.action
        )
        if a_step and plain and self.until == "roll-ends":
            return trigger.phrase(this_roll=True)
        once = trigger.phrase(delayed=True, once=True)
        later = say("later", until=until_phrase(self.until), trigger=once)
        return later.tagged(OPEN_ENDED)

    def worded(self) -> Phrase:
        return self.phrase()

    def scope_for(self, field: str, scope: Scope) -> Scope:
        names = {"self", "target", "that", "attacker", "imposer", "chosen", "each", "that-much"}
        return scope & (names | {SEVERAL_CHOSEN}) | {"delayed"} if field == "trigger" else scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.lasting_misuses(self.until, scope)
        yield from self.trigger.only_with("once_per", False, "for what can happen again")
        if self.trigger.moment.whose == "my":
            yield from self.needing("self", scope, "A `my` moment", "trigger")
