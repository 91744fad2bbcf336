"""How a list of steps reads: as sentences, or as part of one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from hexadome_engine.durations import Until
from hexadome_engine.language.descriptions import phrase_of
from hexadome_engine.language.phrases import Listing, Phrase, listing, say, within

if TYPE_CHECKING:
    from hexadome_engine.language.conditions import Condition
    from hexadome_engine.language.passives.passive import Passive
    from hexadome_engine.language.steps import Step

ORDER = "order"
"""The tag of a phrase that is a plain order, which can follow "you may"."""


def conditional(condition: Condition | None, effect: Phrase) -> Phrase:
    if condition is None:
        return effect
    whole = say("conditional", condition=condition.phrase(), effect=effect)
    return whole.tagged(*effect.tags & {ORDER})


def lasting(until: Until | None, effect: Phrase) -> Phrase:
    return say("lasting", until=until_phrase(until), effect=effect) if until else effect


def until_phrase(until: Until | None) -> Phrase | None:
    who = phrase_of("self") if until == "my-next-activation" else None
    return say(f"until-{until}", who=who) if until else None


def sentences(steps: Sequence[Step]) -> Phrase:
    """Steps that stand by themselves, a sentence each."""
    each = (say("sentence", body=unit) for unit in _units(steps))
    return say("text", body=listing("sentences", each))


def clause(steps: Sequence[Step]) -> Phrase:
    """Steps as part of one sentence."""
    units = _units(steps)
    if len(units) == 1:
        return units[0]
    units = [in_a_list(unit) for unit in units]
    if all(ORDER in unit.tags for unit in units):
        return say("orders", steps=Listing("then", tuple(units))).tagged(ORDER)
    bracketed = (say("bracketed", body=unit) if _is_compound(unit) else unit for unit in units)
    return say("clauses", steps=Listing("clauses", tuple(bracketed)))


def in_a_list(phrase: Phrase) -> Phrase:
    """A leading "if" would seem to cover the rest of the list, so it is worded another way."""
    return replace(phrase, key="conditional-listed") if phrase.key == "conditional" else phrase


def _is_compound(phrase: Phrase) -> bool:
    return any(isinstance(each, Listing) and each.joint == "clauses" for each in within(phrase))


def _units(steps: Sequence[Step]) -> list[Phrase]:
    if not steps:
        return []
    first, rest = steps[0], steps[1:]
    if rest and (joined := first.join(rest)):
        return [joined]
    together = _lasting_together(steps)
    if len(together) > 1:
        effects = listing("and", (each.counted(each.phrase()) for each in together))
        shared = lasting(together[0].until, say("text", body=effects))
        return [shared, *_units(steps[len(together) :])]
    return [first.describe(), *map(first.rename, _units(rest))]


def _lasting_together(steps: Sequence[Step]) -> list[Passive]:
    """The leading passives that share an `until`, which is then said once."""
    found: list[Passive] = []
    for step in steps:
        passive = step.as_passive()
        if not passive or passive.if_ or not passive.until:
            break
        if found and passive.until != found[0].until:
            break
        found.append(passive)
    return found
