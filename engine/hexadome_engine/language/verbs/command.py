"""Command points"""

from __future__ import annotations

from hexadome_engine.common.spec import about, part
from hexadome_engine.effects.amounts import Amount, amount_phrase
from hexadome_engine.effects.clauses import ORDER
from hexadome_engine.effects.phrases import Phrase, say
from hexadome_engine.language.base.verb import Verb, verb
from hexadome_engine.language.base.worth import COMMAND_POINT, Judge
from hexadome_engine.rules.evaluating import most_of, value_of
from hexadome_engine.state.context import Context


@verb("regain")
@part
class Regain(Verb):
    """Gives the player command points, which pay for a mission's stratagems."""

    command_points: Amount = about("How many.", default=1, minimum=1, maximum=9)

    def possible(self, context: Context) -> bool:
        return bool(context.game.stratagems) and most_of(self.command_points, context) > 0

    def apply(self, context: Context) -> None:
        amount = value_of(self.command_points, context)
        context.seat.command_points += amount
        context.game.record("command-points", context.seat, what=context.source, amount=amount)

    def worth(self, context: Context, judge: Judge) -> float:
        return (
            COMMAND_POINT * most_of(self.command_points, context) if self.possible(context) else 0
        )

    def phrase(self) -> Phrase:
        return say("regain", amount=amount_phrase(self.command_points)).tagged(ORDER)
