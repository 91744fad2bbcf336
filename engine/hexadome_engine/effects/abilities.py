"""Abilities that are paid for: actions and switches."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Literal, TypeVar

from hexadome_engine.common.spec import Part, about, walk
from hexadome_engine.common.values import AbilityKey, Pool, Range, Symbol, Text
from hexadome_engine.effects.clauses import (
    BEFORE_THE_ROLL,
    MISSES_THE_DAMAGE,
    after_this_roll,
    clause,
    conditional,
    mid_roll,
    sentences,
)
from hexadome_engine.effects.conditions import Condition, reads_dice
from hexadome_engine.effects.descriptions import piece_details, range_phrase
from hexadome_engine.effects.moments import IN_ACTION, WITH_DICE
from hexadome_engine.effects.phrases import QUOTED, Icons, Named, Phrase, listing, rewritten, say
from hexadome_engine.effects.selectors import Filter, not_blank
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import (
    DECLARED,
    GIVEN_TARGET,
    RESOLVED,
    STANDING,
    UNOPPOSED,
    Clause,
    Misuse,
    Scope,
    mentions,
)

P = TypeVar("P", bound=Part)

UNSCRIPTED = "Prose for what the language can't say. It prints with a mark and is never tested."

ActionFilter = Literal["attacks", "ranged-attacks", "actions"] | AbilityKey
"""One attack or action by its key; all `attacks`; those that reach beyond 1; or all the rest."""
WHICH_ACTIONS = "The attack or action, or `attacks`, or other `actions`. Leave out for all."
ACTION_KINDS = (None, "attacks", "ranged-attacks", "actions")

_ROLLS_OF_THEIR_OWN = ("roll-and", "roll-then", "throw")
_READING_THE_POOL = ("convert", "drop", "keep")

SELF: Scope = frozenset({"self"})


class Worded(Clause):
    """Mechanics that have a printed text, which their author may write or add to."""

    id: str
    says: Text | None = about("Your own words, printed in place of the generated.", default=None)
    confirmed: str | None = about(
        "The code of the mechanics that `says` was checked against. `hexadome confirm` writes it.",
        default=None,
    )
    unscripted: Text | None = about(UNSCRIPTED, default=None)

    @cached_property
    def has_steps(self) -> bool:
        return any(isinstance(each, Step) for each in walk(self))

    @property
    def is_only_prose(self) -> bool:
        return self.unscripted is not None and not self.has_steps


class Ability(Worded):
    @cached_property
    def key(self) -> str:
        """The last part of its id, by which other effects name it."""
        return self.id.rpartition("/")[2].rpartition(".")[2]


class Switch(Ability):
    """Symbols that can be spent, in step 5 of a roll, for an effect."""

    spend: tuple[Symbol, ...] = about("Its price.", minimum=1, maximum=8)
    if_: Condition | None = about("It can be bought only if this held when declared.", default=None)
    do: tuple[Step, ...] = about("What happens.", default=())
    of_action: bool = False

    @cached_property
    def is_unconditional(self) -> bool:
        return not any(isinstance(each, Condition) for each in walk(self))

    @cached_property
    def speaks_of_target(self) -> bool:
        return mentions(filter(None, (self.if_, *self.do)), "target")

    @cached_property
    def of_an_action(self) -> Switch:
        return replace(self, of_action=True)

    def phrase(self) -> Phrase:
        if self.if_ and self.do:
            return say("sentence", body=conditional(self.if_, mid_roll(clause(self.do))))
        return mid_roll(sentences(self.do))

    def inline_phrase(self) -> Phrase:
        return say("inline-switch", price=Icons(self.spend), effect=self.phrase())

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # A general switch serves every roll, and nearly all of those have a target.
        aimless = {"target"} if "own-action" in scope and "target" not in scope else set()
        return (scope - {STANDING, "pool", "outcome"} | SELF | WITH_DICE) - aimless

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.one_of("do", "unscripted") if not self.do else ()
        yield from self.only_with("if_", bool(self.do), "with `do`")


class Extension(Clause):
    """Effects and switches of an action."""

    switches: tuple[Switch, ...] = about("Switches for this action's roll only.", default=())
    always: tuple[Step, ...] = about(
        "What must happen. Payments and changes to the pool come first, and apply before the roll.",
        default=(),
    )
    on_success: tuple[Step, ...] = about("What may happen if a success is left.", default=())

    def always_phrase(self) -> Phrase:
        rolls = getattr(self, "dice", True)

        def in_an_action(phrase: Phrase) -> Phrase:
            if phrase.key == "pay-action-points":
                return replace(phrase, key="pay-extra-action-points")
            if phrase.key in _READING_THE_POOL:
                return say("before-tactics", effect=phrase).tagged(*phrase.tags)
            if rolls and phrase.key in _ROLLS_OF_THEIR_OWN and BEFORE_THE_ROLL in phrase.tags:
                return say("before-this-roll", effect=phrase)
            return after_this_roll(phrase, MISSES_THE_DAMAGE) if rolls else phrase

        return rewritten(sentences(self.always), in_an_action, outside=(QUOTED, "trigger"))

    def inline_lines(self) -> Iterator[Phrase]:
        """Its effects, to run on inside another ability's text."""
        yield from (switch.inline_phrase() for switch in self.switches)
        if self.always:
            yield say("inline-effect", mark=Icons(("always",)), effect=self.always_phrase())
        if self.on_success:
            effect = sentences(self.on_success)
            yield say("inline-effect", mark=Icons(("on-success",)), effect=effect)


class Action(Ability, Extension):
    """Something that a character spends action points on. It makes a simple roll, or none."""

    name: Text = about("The printed name: one text, or one for each language.")
    stand_in: Text | None = about("Says which of its values no source confirms.", default=None)
    cost: int = about("Its price in action points.", minimum=0, maximum=20)
    dice: Pool = about("What it rolls.", default=())
    range: Range | None = about("How far it reaches. With none it has no target.", default=None)
    needs_sight: bool = about("Whether its range calls for sight.", default=True)
    targets: Literal["none"] | Filter | None = about(
        "What its target must be like, or `none` when the range is only for `in-range`.",
        default=None,
    )
    once_per: Literal["activation", "round", "game"] | None = about(
        "A limit on how often it can be used.", default=None
    )
    extended_from: tuple[Action, ...] = ()

    @cached_property
    def is_attack(self) -> bool:
        return False

    @cached_property
    def is_aimed(self) -> bool:
        return self.range is not None and self.targets != "none"

    @cached_property
    def stages(self) -> tuple[Sequence[Step], Sequence[Step], Sequence[Step]]:
        """`always`, split into payments, steps before the roll, and steps after it."""
        paid = len(list(takewhile(lambda step: step.word == "pay", self.always)))
        early = max((i + 1 for i, step in enumerate(self.always) if step.is_early), default=paid)
        return self.always[:paid], self.always[paid:early], self.always[max(paid, early) :]

    @cached_property
    def only_gives_points(self) -> bool:
        """If so, it is of no use to anyone but the active character."""
        gains = {
            step.word == "gain" and not getattr(step, "resource", None) for step in self.always
        }
        return not self.dice and gains == {True}

    def is_among(self, wanted: ActionFilter | None) -> bool:
        if wanted == "ranged-attacks":
            return self.is_attack and self.range is not None and self.range.high > 1
        return wanted in (None, self.key, "attacks" if self.is_attack else "actions")

    @cached_property
    def has_a_price(self) -> bool:
        """Whether there is more to pay than its cost."""
        return bool(self.stages[0])

    @property
    def sources(self) -> Sequence[Action]:
        """Its own effects, then each extension's. Each has a context of its own."""
        return self.extended_from or (self,)

    def bare(self) -> Action:
        return replace(self, switches=(), always=(), on_success=())

    @cached_property
    def without_repeats(self) -> Action:
        """A copy with no `repeat`, so that a bot's estimate of a repeat doesn't recurse."""

        def kept(parts: Sequence[P]) -> tuple[P, ...]:
            return tuple(each for each in parts if not _repeats(each))

        return replace(
            self,
            switches=kept(self.switches),
            always=kept(self.always),
            on_success=kept(self.on_success),
        )

    def extended(self, extensions: Sequence[Extension]) -> Action:
        if not extensions:
            return self
        parts = (self, *extensions)
        sources = [replace(self, always=each.always, on_success=each.on_success) for each in parts]
        return replace(
            self,
            switches=tuple(switch for each in parts for switch in each.switches),
            always=tuple(step for n in range(3) for each in sources for step in each.stages[n]),
            on_success=tuple(step for each in parts for step in each.on_success),
            extended_from=tuple(sources),
        )

    def inline_phrase(self) -> Phrase:
        is_free = isinstance(self, FreeAction)
        return say(
            "inline-free-action" if is_free else "inline-action",
            name=self.name,
            attack=self.is_attack,
            cost=None if is_free else self.cost,
            dice=Icons(self.dice) if self.dice else None,
            range=self.range and range_phrase(self.range, self.needs_sight),
            lines=listing("sentences", (self.limits_phrase(), *self.inline_lines())),
        )

    def limits_phrase(self) -> Phrase | None:
        """What restricts its use, apart from cost and range."""
        limits = [say(f"once-per-{self.once_per}")] if self.once_per else []
        if isinstance(self.targets, Filter):
            limits.append(say("only-targets", details=piece_details(self.targets)))
        elif self.targets:
            limits.append(say("no-target"))
        body = listing("sentences", (say("sentence", body=limit) for limit in limits))
        return say("text", body=body) if body else None

    def scope_for(self, field: str, scope: Scope) -> Scope:
        if field == "targets":
            return SELF | {STANDING}
        known = action_scope(field, rolls=bool(self.dice))
        known -= {"target"} if not self.is_aimed else set()
        known |= set() if self.is_attack else {UNOPPOSED}
        return known - ({"range"} if self.range is None else set())

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        for field in ("switches", "on_success"):
            yield from self.only_with(field, bool(self.dice), "in an action that has `dice`")
        for field in ("needs_sight", "targets"):
            yield from self.only_with(field, self.range is not None, "with `range`")
        yield from not_blank(self, "targets")
        if self.is_attack and not (self.dice and self.is_aimed):
            help = "Give it `dice` and a `range`, or move it to `actions`."
            yield self.clash(None, "An attack is a roll against a target.", help)
        if self.targets == "none" and not (self.unscripted or self.is_attack or _uses_range(self)):
            help = "Add `in-range: true` to whom it should reach, or remove `range` and `targets`."
            yield self.clash("targets", "With no target, its range limits nothing.", help)
        if not any((self.is_attack, self.always, self.on_success, self.switches, self.unscripted)):
            help = "Add `always`, `on-success` or `switches`, or move it to `attacks`."
            yield self.clash(None, "This action does nothing.", help)
        if _repeats(self):
            yield from self.only_with("once_per", False, "in an action that doesn't `repeat`")
        yield from always_misuses(self.always, rolls=bool(self.dice))


class Attack(Action):
    """An action whose roll is opposed by the target's defense, and deals damage."""

    @cached_property
    def is_attack(self) -> bool:
        return True


class FreeAction(Action):
    """An action that has no cost, since it is performed only when a step says so."""

    cost: int = dataclasses.field(default=0)


class FreeAttack(FreeAction, Attack):
    """An attack that has no cost, since it is made only when a step says so."""

    @cached_property
    def is_aimed(self) -> bool:
        return self.targets != "none"

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if self.range is None and GIVEN_TARGET not in scope:
            yield self.clash(None, "Nothing says whom this attack can reach.", "Give it a `range`.")


def _uses_range(whole: Part) -> bool:
    return any(getattr(each, "in_range", None) is not None for each in walk(whole))


def _repeats(whole: Part) -> bool:
    return any(isinstance(each, Step) and each.word == "repeat" for each in walk(whole))


def actions_phrase(wanted: ActionFilter | None) -> Phrase:
    """A noun for one such action; the form `plural` is for all of them."""
    if wanted in ACTION_KINDS:
        return say(f"noun-{wanted or 'any-actions'}")
    return say("named-action", name=Named("abilities", str(wanted))).tagged("named")


def action_scope(field: str, rolls: bool) -> Scope:
    known = IN_ACTION | SELF | {"own-action", "target", "range", DECLARED}
    if field == "on_success":
        return known | {"result", RESOLVED}
    return known | {"roll", "pool", "result", "outcome"} if rolls else known


def always_misuses(steps: Sequence[Step], rolls: bool) -> Iterator[Misuse]:
    for before, step in pairwise(steps):
        if step.word == "pay" and before.word != "pay":
            yield step.clash(None, "An action is paid for first.", "Move this step to the top.")
    for step in steps:
        if step.is_early and step.word != "later" and reads_dice(step):
            message = "This applies before the roll, when there are no results to go by."
            yield step.clash(None, message, "Wrap it in `later`, at `after-my-dice`.")
        elif rolls and step.is_early and step.is_late:
            message = "Part of this applies before the roll, and part after it."
            yield step.clash(None, message, "Wrap the later part in `later`, at `after-my-roll`.")
    late = [i for i, step in enumerate(steps) if step.is_late and not step.is_early]
    for step in steps[late[0] :] if late and rolls else ():
        if step.is_early:
            message = "This applies before the roll, but is written after a step that follows it."
            yield step.clash(None, message, "Move this step up.")
