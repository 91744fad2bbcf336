"""Runs a list of steps, and tells beforehand whether it could do anything."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final, TypeVar

from hexadome_engine.common.spec import written_fields
from hexadome_engine.effects.steps import Step
from hexadome_engine.rules.evaluating import holds
from hexadome_engine.state.context import Context, Proposal, UnderWay
from hexadome_engine.state.options import ApplyEffect

V = TypeVar("V")


MOST_GUESSES: Final = 3
"""Looking ahead tries every combination of this many choices, and assumes success beyond."""


def run_steps(steps: Sequence[Step], context: Context) -> None:
    """A price that can't be met, or that would buy nothing, ends them."""
    for position, step in enumerate(steps):
        if step.word == "pay" and not could_act(steps[position:], context):
            return
        if step.prepares or (holds(step.if_, context) and step.possible(context)):
            _apply(step, steps[position + 1 :], context)


def run_nested(steps: Sequence[Step], context: Context) -> None:
    """Runs the steps inside another, whose names end with it."""
    run_steps(steps, context.copy())


def pay_price(payments: Sequence[Step], context: Context) -> bool:
    """Makes all of the payments, or none."""
    for position, payment in enumerate(payments):
        if not can_pay(payments[position:], context):
            return False
        _apply(payment, payments[position + 1 :], context)
    return True


def _apply(step: Step, rest: Sequence[Step], context: Context) -> None:
    game = context.game
    outer, game.under_way = game.under_way, UnderWay(step, rest, context)
    step.apply(context)
    game.under_way = outer


def could_act(steps: Sequence[Step], context: Context) -> bool:
    """Whether running the steps could change anything, once they are paid for."""
    for following, step in enumerate(steps, 1):
        if step.prepares:
            return step.leads_to(context, partial(could_act, steps[following:]))
        if holds(step.if_, context) and step.possible(context):
            return True
    return False


def can_pay(steps: Sequence[Step], context: Context) -> bool:
    """Whether the payments with which the steps begin can all be met."""
    if not steps or steps[0].word != "pay":
        return True
    return steps[0].leads_to(context, partial(can_pay, steps[1:]))


def for_some(choices: Sequence[V], context: Context, test: Callable[[V, Context], bool]) -> bool:
    """Whether one of the choices passes a test, which is given a context of its own."""
    guesses = context.guesses + (len(choices) > 1)
    if guesses > MOST_GUESSES:
        return True
    for choice in choices:
        supposed = context.copy()
        supposed.guesses = guesses
        if test(choice, supposed):
            return True
    return False


def as_declared(steps: Sequence[Step], context: Context) -> tuple[Step, ...]:
    """A switch's steps with their conditions settled, less those whose conditions fail."""
    settled = []
    for step in steps:
        changes: dict[str, Any] = {}
        if step.if_ and not step.if_.waits_for_the_roll:
            if not holds(step.if_, context):
                continue
            changes["if_"] = None
        for entry in written_fields(type(step)) if step.inner() else ():
            if isinstance(held := getattr(step, entry.name), tuple) and set(held) & set(
                step.inner()
            ):
                changes[entry.name] = as_declared(held, context)
        settled.append(replace(step, **changes) if changes else step)
    return tuple(settled)


def is_wanted(steps: Sequence[Step], context: Context) -> bool:
    """Asks the player whether optional steps are to happen."""
    return context.ask_or_pass("optional", [ApplyEffect(Proposal(steps, context))]) is not None
