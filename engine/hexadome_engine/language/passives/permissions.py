"""Bans and obligations"""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import AbilityKey, StateId
from hexadome_engine.effects.abilities import WHICH_ACTIONS, ActionFilter, actions_phrase
from hexadome_engine.effects.descriptions import any_of, phrase_of, piece_details
from hexadome_engine.effects.moments import is_roll_of
from hexadome_engine.effects.phrases import Named, Phrase, listing, say
from hexadome_engine.effects.selectors import Group, Selector, is_single, just_one, no_choice
from hexadome_engine.effects.steps import ADD, FORBID
from hexadome_engine.effects.validation import DECLARED, STANDING, Misuse, Scope
from hexadome_engine.language.base.verb import verb
from hexadome_engine.language.base.worth import DURATION, TRIFLE, Judge
from hexadome_engine.language.passives.passive import Narrowed, Occasion, PassiveVerb
from hexadome_engine.rules.actions import accepts, actions_of
from hexadome_engine.rules.evaluating import holds
from hexadome_engine.rules.obligations import ways_to_meet
from hexadome_engine.rules.selecting import candidates, includes
from hexadome_engine.state import queries
from hexadome_engine.state.active_effects import Effect
from hexadome_engine.state.context import Context
from hexadome_engine.state.options import PickName
from hexadome_engine.state.pieces import Piece, Seat
from hexadome_engine.state.queries import Asked, Deed, Obligation, Query

_IN_ROLLS = ("against", "roll", "action")
_NARROWED_BY: Mapping[Deed, tuple[str, ...]] = {
    "disengage": ("against",),
    "hinder": ("against",),
    "be-hindered": ("against",),
    "act": ("action",),
    "buy-switches": _IN_ROLLS,
    "gain-dice": _IN_ROLLS,
    "reroll": _IN_ROLLS,
    "deal-damage": (*_IN_ROLLS, "through"),
    "take-damage": ("against", "roll", "through"),
    "be-healed": ("against",),
    "be-targeted": ("against", "through"),
    "be-moved": ("against",),
    "receive-states": ("against",),
}
_OCCASIONS: Mapping[Deed, Occasion] = {
    "spend-movement": "roll",
    "buy-switches": "roll",
    "gain-dice": "roll",
    "reroll": "roll",
    "act": "action",
    "attack": "action",
    "disengage": "activation",
    "hinder": "activation",
    "be-hindered": "activation",
    "score": "objectives",
}
_STAKES: Mapping[Deed, tuple[str, float]] = {
    "spend-movement": ("mobility", -1.0),
    "disengage": ("mobility", -0.3),
    "hinder": ("offence", -0.1),
    "be-hindered": ("mobility", 0.3),
    "act": ("offence", -1.3),
    "attack": ("offence", -0.8),
    "play-tactics": ("offence", -0.3),
    "buy-switches": ("offence", -0.2),
    "gain-dice": ("offence", -0.2),
    "reroll": ("offence", -0.05),
    "deal-damage": ("offence", -0.8),
    "take-damage": ("danger", 1.0),
    "be-healed": ("danger", -0.15),
    "be-targeted": ("danger", 1.2),
    "be-moved": ("presence", 0.15),
    "receive-states": ("offence", 0.25),
    "score": ("presence", -1.0),
    "yield-tactic": ("danger", 0.1),
}
"""Which of a judge's figures for the piece a ban bears on, and what share of it the piece gains."""


@verb("forbid")
class Forbid(Narrowed):
    """A "cannot", which beats every other rule."""

    to: Deed = about(
        "What the piece can't do or have done to it. `hinder` is making enemies disengage and"
        " `be-hindered` having to; `be-moved` is being displaced or placed; `score` is counting in"
        " a zone; `yield-tactic` is the rival's draw for fragging it. `be-targeted` stops whatever"
        " aims at, picks or names the piece, but not what takes in a whole group."
    )
    player: Literal["me", "rival", "both"] | None = about(
        "In place of `who`: the players who can't `play-tactics` or `draw-tactics`.", default=None
    )

    @property
    def is_for_self(self) -> bool:
        return super().is_for_self and not self.player

    @property
    def has_fixed_subjects(self) -> bool:
        return super().has_fixed_subjects and not self.player

    def _binds(self, context: Context, seat: Seat | None) -> bool:
        is_rival = seat is not None and seat.side != context.you.side
        return self.player == "both" or (
            is_rival if self.player == "rival" else seat is context.you
        )

    def covers(self, effect: Effect, asked: Asked) -> bool:
        if not self.player:
            return super().covers(effect, asked)
        context = effect.origin.context
        return self._binds(context, asked.piece.seat) and (
            effect.lasting or holds(self.if_, context)
        )

    def worth(self, context: Context, judge: Judge) -> float:
        if not self.player:
            return super().worth(context, judge)
        worth = 0.0
        for seat in (each for each in context.game.seats if self._binds(context, each)):
            cards = 1 if self.to == "draw-tactics" else len(seat.hand) / 3
            worth += (-1 if seat.side == context.seat.side else 1) * cards * judge.card(seat)
        return DURATION[self.until] * worth

    @property
    def query(self) -> Query[Any]:
        return queries.ALLOWED[self.to]

    @property
    def occasion(self) -> Occasion | None:
        return _OCCASIONS.get(self.to)

    @property
    def fits_obstacles(self) -> bool:
        return self.to in ("be-targeted", "be-moved")

    def answer(self, value: bool, effect: Effect, asked: Asked) -> bool:
        return False

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        measure, share = _STAKES[self.to]
        hand = judge.hand(piece)
        if self.roll and hand.kind and not is_roll_of(self.roll, hand.kind):
            share /= 2
        worth: float = getattr(judge, measure)(piece)
        return share * worth * (0.7 if self.against or self.action or self.roll else 1)

    def phrase(self) -> Phrase:
        if self.player:
            return say(
                "forbid-player", player=say(f"player-{self.player}"), deed=say(f"ban-{self.to}")
            )
        which = actions_phrase(self.action) if self.to == "act" else None
        deed = self.statement(f"deed-{self.to}", which=which, **self.circumstances())
        ban = self.by_these_means(self.statement("forbid", deed=deed))
        whole_sides = isinstance(self.who, Group) and self.who.all and not piece_details(self.who)
        return say("ban-in-part", ban=ban) if self.to == "play-tactics" and not whole_sides else ban

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # `who` defaults to `self` even where it isn't read.
        return super().scope_for(
            field, scope | {"self"} if field == "who" and self.player else scope
        )

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.only_with("player", self.to.endswith("-tactics"), "for a ban on tactics")
        yield from self.only_with("who", not self.player, "without `player`")
        if self.to == "draw-tactics" and not self.player:
            yield self.clash(
                "to", "It is players who draw.", "Add `player: rival`, `me` or `both`."
            )
        yield from self.narrowing_misuses(self.to, *_NARROWED_BY.get(self.to, ()))


@verb("resist")
class Resist(PassiveVerb):
    """Keeps some states from being imposed on a character. Tokens that it has stay."""

    query = queries.RESISTED

    states: tuple[StateId, ...] = about("The states.", minimum=1)

    def answer(self, value: frozenset[str], effect: Effect, asked: Asked) -> frozenset[str]:
        return value.union(self.states)

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        return TRIFLE * len(self.states)

    def phrase(self) -> Phrase:
        states = listing("or", (Named("states", state) for state in self.states))
        return self.statement("resist", states=states)


@verb("secure")
class Secure(PassiveVerb):
    """Has a character hold a marker against any number of enemies that don't secure it too."""

    query = queries.SECURES

    def answer(self, value: bool, effect: Effect, asked: Asked) -> bool:
        return True

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        return judge.presence(piece) / 3 if context.game.scorer else 0.0

    def phrase(self) -> Phrase:
        return self.statement("secure")


@verb("require")
class Require(PassiveVerb):
    """Obliges a character to do something in its activation, as long as it can."""

    occasion = "activation"
    to: Literal["attack", "act", "move"] = about(
        "`attack`; `act`, which takes `action`; or `move` a hex with points that it has."
    )
    action: ActionFilter | None = about(WHICH_ACTIONS, default=None)
    at: Selector | None = about("The target that it must have.", default=None)
    timing: Literal["once", "next-action", "whenever-able"] = about(
        "`once` before its activation ends; as its `next-action`; or `whenever-able`, before any"
        " other action.",
        default="once",
    )

    @property
    def query(self) -> Query[Any]:
        return queries.MUST_MOVE if self.to == "move" else queries.OBLIGATIONS

    @property
    def is_commitment(self) -> bool:
        return self.timing == "next-action"

    @property
    def _wanted(self) -> ActionFilter | None:
        return "attacks" if self.to == "attack" else self.action

    def _obligation(self, context: Context) -> Obligation:
        suits = partial(includes, self.at, context) if self.at else None
        return Obligation(self._wanted, suits, self.timing != "once")

    def suits(self, context: Context, piece: Piece) -> bool:
        if not (self.is_commitment and piece in context.named("active")):
            return True
        return bool(ways_to_meet(context.game, piece, self._obligation(context)))

    def answer(self, value: Any, effect: Effect, asked: Asked) -> Any:
        if self.to == "move":
            return True
        context = effect.origin.context
        game = context.game
        if self.is_commitment:
            since = game.ledger[effect.since :]
            is_met = any(each.kind == "action" and each.piece == asked.piece.name for each in since)
        else:
            is_met = self.timing == "once" and any(
                action.is_among(self._wanted)
                and (not self.at or includes(self.at, context, target))
                for action, target in (game.activation.performed if game.activation else ())
            )
        return value if is_met else (*value, self._obligation(context))

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        if self.is_commitment and piece is context.me:
            # Whoever offers to commit has the action in mind anyway.
            return 0.0
        bound = judge.offence(piece) / 5 if self.timing != "once" else 0
        return -TRIFLE - (judge.presence(piece) / 8 if self.to == "move" else bound)

    def phrase(self) -> Phrase:
        if self.to != "act" and not self.at and self.timing == "once":
            return self.statement(f"require-{self.to}")
        action = say("an-action", which=actions_phrase(self._wanted))
        return self.statement(
            f"require-{self.timing}", action=action, at=self.at and any_of(self.at)
        )

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.only_with("action", self.to == "act", "with `to: act`")
        for field in ("at", "timing"):
            yield from self.only_with(field, self.to != "move", "for an attack or an action")
        yield from just_one(self, "at")
        if self.is_commitment and STANDING in scope:
            message = "Nothing here says which action is the next."
            yield self.clash("timing", message, "Put this in a skill's `do`, with an `until`.")


@verb("limit-targets")
class LimitTargets(PassiveVerb):
    """Lets a character aim at some pieces only."""

    query = queries.MAY_TARGET
    too_late = frozenset({DECLARED})
    occasion = "action"

    action: ActionFilter | None = about(WHICH_ACTIONS, default=None)
    to: Selector = about("The only pieces that it can aim at.")

    def covers(self, effect: Effect, asked: Asked) -> bool:
        fits = asked.action is not None and asked.action.is_among(self.action)
        return fits and super().covers(effect, asked)

    @property
    def order(self) -> int:
        return FORBID

    def answer(self, value: bool, effect: Effect, asked: Asked) -> bool:
        return value and includes(self.to, effect.origin.context, asked.other)

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        # It costs a character with no attack of its own almost nothing.
        minds = self.action != "attacks" or (piece.profile and piece.profile.attacks)
        return -judge.offence(piece) * (0.4 if minds else 0.05)

    def phrase(self) -> Phrase:
        action = actions_phrase(self.action)
        return self.statement(self.word, action=action, targets=phrase_of(self.to))

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from no_choice(self, "to")


@verb("widen-targets")
class WidenTargets(LimitTargets):
    """Lets an action aim at pieces that its `targets` leaves out. Range and sight still count."""

    order = ADD

    to: Selector = about("The pieces that it can aim at too.")

    def answer(self, value: bool, effect: Effect, asked: Asked) -> bool:
        return value or includes(self.to, effect.origin.context, asked.other)

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        game = context.game
        actions = [each for each in actions_of(game, piece) if each.is_among(self.action)]
        gains = [
            judge.action(piece, action, target)
            for action in actions
            for target in candidates(self.to, context)
            if action.range and action.range.covers(game.distance(piece, target) or 0)
            if not accepts(action, context, target)
        ]
        return max([0.0, *gains])


@verb("silence")
class Silence(PassiveVerb):
    """Has whoever causes it name an action or a skill, which then can't be used.

    A named attack still rolls and deals damage, without its effects and switches.
    """

    query = queries.SILENCED

    except_: tuple[AbilityKey, ...] = about("What can't be named.", default=())

    def name_something(self, context: Context, holder: Piece) -> str | None:
        skills = holder.profile.skills if holder.profile else {}
        keys = [*(action.key for action in actions_of(context.game, holder)), *skills]
        options = [PickName(key) for key in keys if key not in self.except_]
        return context.ask("ability", options) if options else None

    def answer(self, value: frozenset[str], effect: Effect, asked: Asked) -> frozenset[str]:
        return value | {effect.named} if effect.named else value

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        return -judge.offence(piece) / 3

    def phrase(self) -> Phrase:
        exempt = listing("and", (Named("abilities", key) for key in self.except_))
        return self.statement("silence", except_=exempt, imposed=self.until is None)

    @classmethod
    def fits(cls, scope: Scope) -> bool:
        in_a_state = "imposer" in scope and "terrain" not in scope
        return in_a_state or STANDING not in scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if self.until is None and not self.fits(scope):
            message = "There is nobody to name the ability here."
            yield self.clash(None, message, "Impose a state that has `silence`, or use a step.")
        if not (is_single(self.who, scope) or (isinstance(self.who, Group) and self.who.one)):
            message = "An ability is named for one character."
            yield self.clash("who", message, "Select `one`, or wrap this in `for-each`.")
