"""What narrows a passive to some opponents, rolls or actions."""

from __future__ import annotations

from collections.abc import Iterator

from hexadome_engine.common.spec import about, part
from hexadome_engine.effects.abilities import ActionFilter, actions_phrase
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.moments import RollFilter, is_roll_of, roll_kinds_phrase
from hexadome_engine.effects.phrases import Phrase, say
from hexadome_engine.effects.selectors import Selector, no_choice
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.language.passives.passive import PassiveVerb
from hexadome_engine.rules.selecting import includes
from hexadome_engine.state.active_effects import Effect
from hexadome_engine.state.queries import Asked


@part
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


@part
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
        rolls = say("in-rolls", kinds=roll_kinds_phrase(self.roll)) if self.roll else None
        action = say("with-action", action=actions_phrase(self.action)) if self.action else None
        return {"against": self.against_phrase(), "rolls": rolls, "action": action}

    def narrowing_misuses(self, what: str, *allowed: str) -> Iterator[Misuse]:
        for field in ("against", "roll", "action"):
            if getattr(self, field) and field not in allowed:
                message = f"`{what}` can't be narrowed down with `{field}`."
                yield self.clash(field, message, f"Remove `{field}`.")
