"""Abilities that wait for a moment: triggers, and skills."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from hexadome_engine.common.spec import about, walk
from hexadome_engine.common.values import AbilityKey, Text
from hexadome_engine.effects.abilities import SELF, Ability
from hexadome_engine.effects.clauses import OPEN_ENDED
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.moments import (
    MOMENTS,
    NEVER,
    Moment,
    MomentName,
    RollFilter,
)
from hexadome_engine.effects.phrases import Phrase, say
from hexadome_engine.effects.selectors import Filter, Selector, just_one, not_blank
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.trigger_phrases import TriggerPhrases
from hexadome_engine.effects.validation import OTHER_DECIDES, STANDING, Misuse, Scope

Period = Literal["roll", "action", "activation", "round", "game"]

_KEPT: Scope = frozenset({"self", "imposer"})
"""The parts of the outer scope that stay valid inside a trigger."""


class Trigger(Ability):
    """Something that happens, or may, at a moment."""

    when: MomentName | None = about("The moment.", default=None)
    of: Filter | None = about("What the piece that the moment is about must be like.", default=None)
    against: Selector | None = about("Who the other party must be.", default=None)
    roll: tuple[RollFilter, ...] = about("Only in these kinds of roll.", default=())
    action: AbilityKey | None = about("Only for this attack or action.", default=None)
    if_: Condition | None = about("It happens only if this holds.", default=None)
    once_per: Period | None = about("A limit on how often it can happen.", default=None)
    used_by: Literal["rival", "that"] | None = about(
        "Who decides and pays for a `may`, when it is not the ability's owner.", default=None
    )
    do: tuple[Step, ...] = about("What happens.", default=())
    may: tuple[Step, ...] = about("What happens if the player wants, in place of `do`.", default=())

    @cached_property
    def moment(self) -> Moment:
        return MOMENTS[self.when] if self.when else NEVER

    @cached_property
    def event(self) -> str:
        return self.moment.event

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return self.do or self.may

    @cached_property
    def is_one_optional_step(self) -> bool:
        return [step.word for step in self.do] == ["may"]

    def limit_phrase(self) -> Phrase | None:
        if self.once_per:
            return say(f"once-per-{self.once_per}")
        # "During" alone would not say whether it can be used again.
        is_at_will = self.may and self.is_automatic and self.event in ("activation", "switches")
        return say("at-will") if is_at_will else None

    def moment_phrase(self) -> Phrase:
        return TriggerPhrases(self).moment(once=True)

    def effect_phrase(self) -> Phrase:
        """What follows the moment, as whole sentences."""
        return TriggerPhrases(self).sentences()

    def phrase(self, this_roll: bool = False, delayed: bool = False, once: bool = False) -> Phrase:
        """All of it, as one clause. A `delayed` one stands inside another ability."""
        phrases = TriggerPhrases(self, delayed)
        moment, effect = phrases.moment(this_roll, once), phrases.clause()
        limit = None if delayed and not self.once_per else self.limit_phrase()
        whole = say("trigger", limit=limit, moment=moment, effect=effect)
        return whole.tagged(OPEN_ENDED)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        known = (scope if "delayed" in scope else scope & _KEPT) | self.moment.provides
        if field in ("do", "may"):
            return known - {"delayed"} | ({OTHER_DECIDES} if self.used_by else set())
        return known

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if self.when is None:
            yield self.clash(None, "Nothing says when this happens.", "Add a `when`.")
            return
        provides = self.moment.provides
        yield from self.one_of("do", "may", *(() if self.steps else ("unscripted",)))
        yield from self.only_with("of", "that" in provides, "with `ally`, `enemy` or `any` moments")
        has_other = self.moment.other_party is not None
        yield from self.only_with("against", has_other, "at a moment that has a second party")
        yield from self.only_with("roll", "names-roll" in provides, "in a roll or for its damage")
        yield from self.only_with("action", "names-action" in provides, "for an action's moments")
        yield from self.only_with("used_by", bool(self.may), "with `may`")
        yield from self.only_with("if_", bool(self.steps), "with `do` or `may`")
        yield from just_one(self, "against")
        yield from not_blank(self, "of")
        circular = {"against": self.against, "of": self.of and self.of.is_}
        for field, name in circular.items():
            if name and name in ("that", self.moment.other_party):
                message = f"Here `{name}` is this moment's own, so nothing is narrowed down."
                yield self.clash(
                    field, message, "To wait for one piece, `choose` it; write `chosen`."
                )
        if self.once_per in ("roll", "action"):
            what = f"`once-per: {self.once_per}`"
            in_roll = {"roll", "action"} if "names-roll" in provides else set()
            yield from self.needing(self.once_per, provides | in_roll, what, "once_per")
        if self.event == "activation" and self.do and self.is_automatic:
            message = "Nothing can be compulsory between actions: it would never stop happening."
            yield self.clash(
                "do", message, "Write `may`, or use a moment such as `my-actions-start`."
            )
        if self.used_by and any(_speaks_of_the_rival(each) for each in walk(self)):
            message = "With `used-by`, it is unclear whose rival is meant."
            yield self.clash("used_by", message, "Remove one of the two.")

    @property
    def is_automatic(self) -> bool:
        """Whether its `do` happens by itself, as a tactic's does not."""
        return True


def _speaks_of_the_rival(part: object) -> bool:
    is_of_a_choice = getattr(part, "word", None) in ("either", "choose")
    return getattr(part, "chosen_by" if is_of_a_choice else "player", None) not in (None, "me")


class Skill(Trigger):
    """An ability that costs no action points: passive, triggered, or both."""

    name: Text = about("The printed name: one text, or one for each language.")
    stand_in: Text | None = about("Says which of its values no source confirms.", default=None)
    passive: tuple[Step, ...] = about("Effects that hold while it is on the board.", default=())

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return SELF | {STANDING, "active"} if field == "passive" else super().scope_for(field, SELF)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if self.when or self.steps:
            yield from super().misuses(scope)
            return
        if not (self.passive or self.unscripted):
            help = "Add `passive`, or `when` with `do` or `may`."
            yield self.clash(None, "This skill does nothing.", help)
        for field in ("of", "against", "roll", "action", "if_", "once_per", "used_by"):
            yield from self.only_with(field, False, "with `when`")
