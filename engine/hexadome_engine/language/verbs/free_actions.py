"""Free actions"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import AbilityKey
from hexadome_engine.effects.abilities import ACTION_KINDS, Action, ActionFilter, actions_phrase
from hexadome_engine.effects.clauses import OPEN_ENDED, ORDER
from hexadome_engine.effects.descriptions import any_of, subject_phrase
from hexadome_engine.effects.phrases import Named, Phrase, listing, say
from hexadome_engine.effects.selectors import Group, Name
from hexadome_engine.effects.validation import MID_ROLL, Misuse, Scope
from hexadome_engine.language.base.verb import PieceStep, Verb, verb
from hexadome_engine.language.base.worth import Judge, favour
from hexadome_engine.rules import actions
from hexadome_engine.rules.resolving import is_wanted
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.options import UseAction
from hexadome_engine.state.pieces import Performance, Piece
from hexadome_engine.state.questions import Topic


@verb("perform")
class Perform(PieceStep):
    """Has a character or minion perform an action without paying its cost. Its player steers it.

    A minion has the actions that it is granted. Anyone can perform a file in `actions/` by name.
    """

    needs = ("activation",)
    avoids = (MID_ROLL,)
    unfit = ("obstacles",)

    action: ActionFilter | None = about(
        "The attack or action, or which kind. Leave out for any.", default=None
    )
    except_: tuple[AbilityKey, ...] = about("Any action but these.", default=())
    max_cost: int | None = about("The most that it may cost.", default=None, minimum=0, maximum=9)
    at: Name | None = about("The target that it must have.", default=None)

    def _test(self, context: Context) -> actions.TargetTest | None:
        return context.named(self.at).__contains__ if self.at else None

    def _known(self, context: Context, piece: Piece) -> Sequence[Action]:
        if piece.seat is None:
            return ()
        own = actions.actions_of(context.game, piece)
        if self.action in ACTION_KINDS or any(action.key == self.action for action in own):
            return own
        return list(context.game.library.actions.values())

    def _choices(self, context: Context, piece: Piece) -> dict[str, Action]:
        game = context.game
        return {
            action.key: action
            for action in self._known(context, piece)
            if action.is_among(self.action)
            and action.key not in self.except_
            and (self.max_cost is None or actions.cost_of(game, piece, action) <= self.max_cost)
            and (action.is_aimed or not self.at)
            and (piece in context.named("active") or not action.only_gives_points)
            and actions.is_legal(game, piece, action, True, self._test(context))
        }

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return bool(self._choices(context, piece))

    def affect(self, context: Context, piece: Piece) -> None:
        options = [UseAction(action) for action in self._choices(context, piece).values()]
        action = context.ask("action", options, piece.seat)
        actions.perform(context.game, piece, action, True, self._test(context))

    def might_affect(self, context: Context, piece: Piece) -> bool:
        return piece.seat is not None

    def _worth_with(self, context: Context, piece: Piece, action: Action, judge: Judge) -> float:
        return favour(context, piece) * judge.aimed(piece, action, self._test(context))

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        choices = self._choices(context, piece).values()
        worths = [self._worth_with(context, piece, action, judge) for action in choices]
        # Its own player picks the action.
        return max(worths, key=lambda worth: favour(context, piece) * worth, default=0.0)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Action) and now.piece:
            return self._worth_with(now.context, now.piece, option, judge)
        return super().rate(option, topic, now, judge)

    def phrase(self) -> Phrase:
        action = say(
            "an-action",
            which=actions_phrase(self.action),
            except_=listing("and", (Named("abilities", key) for key in self.except_)),
            max_cost=self.max_cost,
        )
        group = self.who if isinstance(self.who, Group) else None
        is_a_minion = group and (group.minion or "minions" in (group.kind, group.is_))
        if is_a_minion and self.action in ACTION_KINDS:
            action = say("from-its-card", action=action)
        elif self.action in (None, "actions") and not (self.except_ or self.at):
            action = say("not-for-points", action=action)
        elif self.action not in ACTION_KINDS and self.who != "self":
            action = say("if-it-has", action=action, name=Named("abilities", str(self.action)))
        who, at = subject_phrase(self.who), self.at and any_of(self.at)
        order = say("perform", who=who, action=action, at=at).tagged(ORDER)
        is_ours = self.who == "self" or (group and group.kind == "allies")
        return order if is_ours else say("its-player-chooses", effect=order).tagged(ORDER)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        for field in ("except_", "max_cost"):
            is_kind = self.action in ACTION_KINDS
            yield from self.only_with(field, is_kind, "when there is a choice of action")


@verb("repeat")
class Repeat(Verb):
    """Performs this action again, free, once it has resolved."""

    needs = ("own-action",)

    target: Literal["any", "same", "other"] = about("The target it must have.", default="any")
    optional: bool = about("Whether the player can then decline.", default=False)

    def possible(self, context: Context) -> bool:
        return context.game.performance is not None

    def apply(self, context: Context) -> None:
        performance = context.game.performance
        assert performance is not None
        performance.afterwards.append(partial(self._again, context, performance))

    def _suits(self, piece: Piece, first: Piece | None) -> bool:
        return self.target == "any" or (piece is first) == (self.target == "same")

    def _again(self, context: Context, first: Performance) -> None:
        def suits(piece: Piece) -> bool:
            return self._suits(piece, first.target)

        legal = actions.is_legal(context.game, first.piece, first.action, True, suits)
        if legal and (not self.optional or is_wanted((self,), context)):
            actions.perform(context.game, first.piece, first.action, True, suits)

    def worth(self, context: Context, judge: Judge) -> float:
        if context.me is None or context.action is None:
            return 0.0
        first = context.target

        def suits(piece: Piece) -> bool:
            return self._suits(piece, first)

        # Discounted, as the first use may leave no good target.
        worth = 0.8 * judge.aimed(context.me, context.action.without_repeats, suits)
        return max(0.0, worth) if self.optional else worth

    def phrase(self) -> Phrase:
        target = None if self.target == "any" else say(f"repeat-{self.target}")
        return say("repeat", target=target, optional=self.optional).tagged(OPEN_ENDED)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.only_with("target", "target" in scope, "in an action that has a target")
