"""Sight and cover"""

from typing import Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import TerrainId
from hexadome_engine.effects.phrases import Named, Phrase
from hexadome_engine.effects.steps import FORBID
from hexadome_engine.effects.validation import RESOLVED
from hexadome_engine.language.base.verb import verb
from hexadome_engine.language.base.worth import TRIFLE, Judge
from hexadome_engine.language.passives.passive import Opposed, PassiveVerb
from hexadome_engine.state import queries
from hexadome_engine.state.active_effects import Effect
from hexadome_engine.state.context import Context
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import Asked


@verb("give-cover")
class GiveCover(Opposed):
    """Gives cover wherever the piece stands, at range 2 or more."""

    query = queries.COVER
    too_late = frozenset({"dice", RESOLVED})
    occasion = "roll"

    def answer(self, value: bool, effect: Effect, asked: Asked) -> bool:
        return True

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        return judge.danger(piece, beyond=1) / 4

    def phrase(self) -> Phrase:
        return self.statement(self.word, against=self.against_phrase())


@verb("deny-cover")
class DenyCover(GiveCover):
    """Takes cover away, whatever gives it."""

    order = FORBID

    def answer(self, value: bool, effect: Effect, asked: Asked) -> bool:
        return False

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        # Discounted, as it might have had no cover anyway.
        return -super().benefit(context, piece, judge) / 2


@verb("limit-sight")
class LimitSight(PassiveVerb):
    """Stops a piece from seeing beyond a range."""

    query = queries.SEES_UP_TO

    beyond: int = about("The furthest that it sees.", default=1, minimum=1, maximum=20)

    def answer(self, value: int, effect: Effect, asked: Asked) -> int:
        return min(value, self.beyond)

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        lost = max(0, judge.reach(piece) - self.beyond)
        return -judge.offence(piece) * lost / (lost + 2)

    def phrase(self) -> Phrase:
        return self.statement("limit-sight", range=self.beyond)


@verb("conceal")
class Conceal(Opposed):
    """Stops a piece from being seen beyond a range. It still stops sight."""

    query = queries.SEEN_UP_TO

    beyond: int = about("The furthest that it is seen from.", default=1, minimum=1, maximum=20)

    def answer(self, value: int, effect: Effect, asked: Asked) -> int:
        return min(value, self.beyond)

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        return judge.danger(piece, self.beyond)

    def phrase(self) -> Phrase:
        return self.statement("conceal", range=self.beyond, against=self.against_phrase())


@verb("expose")
class Expose(Opposed):
    """Lets a piece be targeted without sight."""

    query = queries.EXPOSED

    def answer(self, value: bool, effect: Effect, asked: Asked) -> bool:
        return True

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        return -judge.danger(piece, beyond=1) / 3 - TRIFLE

    def phrase(self) -> Phrase:
        return self.statement("expose", against=self.against_phrase())


@verb("ignore")
class Ignore(PassiveVerb):
    """Frees a piece of something that hinders its sight."""

    query = queries.IGNORED

    what: Literal["pieces", "sight"] | TerrainId = about(
        "It sees through `pieces`; its actions' ranges need no `sight`; or it sees through this"
        " terrain, and stands in it unharmed."
    )

    def answer(self, value: frozenset[str], effect: Effect, asked: Asked) -> frozenset[str]:
        return value | {self.what}

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        game = context.game
        matters = self.what in ("pieces", "sight") or any(
            t.terrain.id == self.what for t in game.ground
        )
        return judge.offence(piece) / 6 if matters and judge.reach(piece) > 1 else 0.0

    def phrase(self) -> Phrase:
        if self.what in ("pieces", "sight"):
            return self.statement(f"ignore-{self.what}")
        return self.statement("ignore-terrain", terrain=Named("terrain", self.what))
