"""How a list of steps reads: as sentences, or as part of one.

Whatever governs other steps, such as "if" or "you may", reaches to the end of its sentence, and
sets them as a list when there are several. So a reader never has to guess where it stops.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from hexadome_engine.common.values import Until
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.phrases import (
    CASES,
    LINES,
    QUOTED,
    STEPS,
    Listing,
    Phrase,
    listing,
    rewritten,
    say,
)

if TYPE_CHECKING:
    from hexadome_engine.effects.conditions import Condition
    from hexadome_engine.effects.steps import Passive, Step

ORDER = "order"
"""The tag of a phrase that is a plain order, which can follow "you may"."""
OPEN_ENDED = "open-ended"
"""The tag of a phrase that would seem to cover whatever followed it in the same sentence."""
BEFORE_THE_ROLL = "before-the-roll"
"""The tag of a roll of an effect's own that, among an action's `always`, comes before its dice."""
MISSES_THE_DAMAGE = "misses-the-damage"
MISSES_THE_ROLL = "misses-the-roll"
"""The tag of a lasting effect on rolls that, among an action's `always`, starts after its own."""
_SELF_CONTAINED = ("lasting", "per", "per-letter", "repeat")


def conditional(condition: Condition | None, effect: Phrase) -> Phrase:
    if condition is None:
        return effect
    return say("conditional", condition=condition.phrase(), effect=effect).tagged(OPEN_ENDED)


def optional(effect: Phrase, **decider: Phrase | bool | None) -> Phrase:
    if effect.key == "conditional" and isinstance(inner := effect.args["effect"], Phrase):
        # Nothing is asked unless the condition holds, so it comes first.
        return effect.given(effect=optional(inner, **decider))
    return say("may", effect=effect, **decider).tagged(OPEN_ENDED)


def mid_roll(effects: Phrase) -> Phrase:
    """Says which of the lasting effects come too late for the roll under way."""
    return rewritten(effects, after_this_roll, outside=(QUOTED, "trigger"))


def after_this_roll(phrase: Phrase, tag: str = MISSES_THE_ROLL) -> Phrase:
    misses = phrase.key == "lasting" and tag in phrase.tags
    return say("after-this-roll", effect=phrase).tagged(OPEN_ENDED) if misses else phrase


def lasting(until: Until | None, effect: Phrase) -> Phrase:
    if until is None:
        return effect
    return say("lasting", until=until_phrase(until), effect=effect).tagged(OPEN_ENDED, *effect.tags)


def until_phrase(until: Until | None) -> Phrase | None:
    who = phrase_of("self") if until == "my-next-activation" else None
    return say(f"until-{until}", who=who) if until else None


def sentences(steps: Sequence[Step]) -> Phrase:
    """Steps that stand by themselves, a sentence each."""
    each = units(steps)
    # A full stop is easily missed as the end of an "if" or a "you may".
    apart = any(OPEN_ENDED in unit.tags and unit.key not in _SELF_CONTAINED for unit in each[:-1])
    return say("text", body=listing(LINES if apart else "sentences", _as_sentences(each)))


def clause(steps: Sequence[Step]) -> Phrase:
    """Steps under something that governs them all: one clause, or a numbered list."""
    return numbered(units(steps))


def run_on(steps: Sequence[Step]) -> Phrase:
    """Steps under a moment alone, where plain orders can follow one another in a sentence."""
    each = units(steps)
    if len(each) > 1 and all(map(is_closed_order, each)):
        return say("orders", steps=Listing("then", tuple(each))).tagged(OPEN_ENDED)
    return numbered(each)


def numbered(each: Sequence[Phrase]) -> Phrase:
    if len(each) == 1:
        return each[0]
    return say("text", body=Listing(STEPS, _as_sentences(each))).tagged("list")


def cases(alternatives: Iterable[Phrase]) -> Phrase:
    return say("text", body=Listing(CASES, _as_sentences(alternatives))).tagged("list")


def is_closed_order(phrase: Phrase) -> bool:
    return ORDER in phrase.tags and OPEN_ENDED not in phrase.tags


def units(steps: Sequence[Step]) -> list[Phrase]:
    """A phrase for each step, or for several that read as one."""
    if not steps:
        return []
    together = _lasting_together(steps)
    if len(together) > 1:
        effects = say("text", body=listing("also", (each.worded() for each in together)))
        tags = (tag for each in together for tag in each.describe().tags)
        shared = lasting(together[0].until, effects.tagged(*tags))
        return [shared, *units(steps[len(together) :])]
    return steps[0].units_with(steps[1:])


def _as_sentences(phrases: Iterable[Phrase]) -> tuple[Phrase, ...]:
    return tuple(say("sentence", body=phrase) for phrase in phrases)


def _lasting_together(steps: Sequence[Step]) -> list[Passive]:
    """The leading passives that share an `until`, which is then said once."""
    found: list[Passive] = []
    for step in steps:
        passive = step.as_passive()
        if not (passive and passive.until and passive.shares_a_sentence):
            break
        if found and passive.until != found[0].until:
            break
        found.append(passive)
    return found
