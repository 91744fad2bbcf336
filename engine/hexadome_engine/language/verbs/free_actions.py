"""Free actions"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import UNLIMITED, AbilityKey, Range
from hexadome_engine.effects.abilities import (
    ACTION_KINDS,
    Action,
    ActionFilter,
    FreeAction,
    FreeAttack,
    actions_phrase,
)
from hexadome_engine.effects.clauses import OPEN_ENDED, ORDER
from hexadome_engine.effects.descriptions import any_of, phrase_of, range_phrase, subject_phrase
from hexadome_engine.effects.phrases import Named, Phrase, listing, say
from hexadome_engine.effects.selectors import Group, Name, one_piece
from hexadome_engine.effects.validation import GIVEN_TARGET, MID_ROLL, Misuse, Scope
from hexadome_engine.language.base.verb import PieceStep, Verb, verb
from hexadome_engine.language.base.worth import Judge, favour
from hexadome_engine.rules import actions, obligations
from hexadome_engine.rules.resolving import is_wanted, run_steps
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.options import UseAction
from hexadome_engine.state.pieces import Performance, Piece
from hexadome_engine.state.questions import Topic

_ANYWHERE = Range(0, UNLIMITED)


@verb("perform")
class Perform(PieceStep):
    """Has a character or minion perform an action without paying its cost. Its player steers it.

    It can be one of the piece's own, a file in `actions/`, or one that is written here.
    """

    needs = ("activation",)
    order_matters = True
    unfit = ("obstacles",)
    action: ActionFilter | None = about(
        "The attack or action, or which kind. Leave out for any.", default=None
    )
    except_: tuple[AbilityKey, ...] = about("Any action but these.", default=())
    max_cost: int | None = about("The most that it may cost.", default=None, minimum=0, maximum=9)
    at: Name | None = about("The target that it must have.", default=None)

    own_attack: FreeAttack | None = about(
        "An attack of this ability's own. With `at`, it needs no range.", default=None
    )
    own_action: FreeAction | None = about("An action of this ability's own.", default=None)
    range: Range | None = about("A range in place of the action's own.", default=None)
    needs_sight: bool = about("With `false`, its range needs no sight.", default=True)
    from_: Name | None = about("The piece that range and sight are taken from.", default=None)
    afterwards: bool = about(
        "Whether it waits until the action under way has resolved.", default=False
    )

    @classmethod
    def fits(cls, scope: Scope) -> bool:
        return super().fits(scope) and (MID_ROLL not in scope or "action" in scope)

    @property
    def own(self) -> FreeAction | None:
        return self.own_attack or self.own_action

    @property
    def needs_a_target(self) -> bool:
        return bool(self.at or self.range or self.from_ or not self.needs_sight)

    @cached_property
    def _at_once(self) -> "Perform":
        return replace(self, afterwards=False, if_=None)

    def _test(self, context: Context, piece: Piece, action: Action) -> actions.TargetTest:
        owed = obligations.only_actions(context.game, piece).get(action)
        named = context.named(self.at) if self.at else None
        return lambda target: (named is None or target in named) and (not owed or owed(target))

    def _origin(self, context: Context) -> int | None:
        pieces = context.named(self.from_) if self.from_ else ()
        return context.game.hex_of(pieces[0]) if pieces else None

    def _known(self, context: Context, piece: Piece) -> Sequence[Action]:
        if piece.seat is None or (self.from_ and self._origin(context) is None):
            return ()
        if owed := obligations.only_actions(context.game, piece):
            return () if self.own else list(owed)
        if self.own:
            return (self.own,)
        own = actions.actions_of(context.game, piece)
        if self.action in ACTION_KINDS or any(action.key == self.action for action in own):
            return own
        return list(context.game.library.actions.values())

    def _choices(self, context: Context, piece: Piece) -> dict[Action, actions.TargetTest]:
        """The actions as they would be performed, and the targets that each can have."""
        game, origin, choices = context.game, self._origin(context), {}
        for action in self._known(context, piece):
            if (
                action.is_among(self.action)
                and action.key not in self.except_
                and (self.max_cost is None or actions.cost_of(game, piece, action) <= self.max_cost)
                and (action.is_aimed or not self.needs_a_target)
                and (piece in context.named("active") or not action.only_gives_points)
            ):
                ordered = _reaching(action, self.range, self.needs_sight)
                test = self._test(context, piece, action)
                if actions.is_legal(game, piece, ordered, True, test, origin):
                    choices[ordered] = test
        return choices

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return bool(self._choices(context, piece))

    def possible(self, context: Context) -> bool:
        if self.afterwards:
            return context.game.performance is not None
        return super().possible(context)

    def apply(self, context: Context) -> None:
        if self.afterwards and context.game.performance:
            follow_up = partial(run_steps, (self._at_once,), context.copy())
            context.game.performance.afterwards.append(follow_up)
        else:
            super().apply(context)

    def affect(self, context: Context, piece: Piece) -> None:
        choices = self._choices(context, piece)
        action = context.ask("action", [UseAction(action) for action in choices], piece.seat)
        actions.perform(context.game, piece, action, True, choices[action], self._origin(context))

    def might_affect(self, context: Context, piece: Piece) -> bool:
        return piece.seat is not None

    def _worths(self, context: Context, piece: Piece, judge: Judge) -> dict[object, float]:
        worths, origin = dict[object, float](), self._origin(context)
        for action, test in self._choices(context, piece).items():
            weighed, suits = action, test
            if origin is not None:
                targets = list(actions.targets_of(context.game, piece, action, True, test, origin))
                weighed, suits = _reaching(action, _ANYWHERE, False), targets.__contains__
            worths[action] = favour(context, piece) * judge.aimed(piece, weighed, suits)
        return worths

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        worths = self._worths(context, piece, judge).values()
        # Its own player picks the action.
        return max(worths, key=lambda worth: favour(context, piece) * worth, default=0.0)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Action) and now.piece:
            return self._worths(now.context, now.piece, judge).get(option, 0.0)
        return super().rate(option, topic, now, judge)

    def _action_phrase(self) -> Phrase:
        if self.own:
            return say("named-action", name=self.own.name)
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
        elif self.action in (None, "actions") and self.needs_a_target and not self.at:
            action = say("with-a-target", action=action)
        elif self.action in (None, "actions") and not (self.except_ or self.at):
            action = say("not-for-points", action=action)
        elif self.action not in ACTION_KINDS and self.who != "self":
            action = say("if-it-has", action=action, name=Named("abilities", str(self.action)))
        return action

    def phrase(self) -> Phrase:
        who, at = subject_phrase(self.who), self.at and any_of(self.at)
        key = "perform-own" if self.own else "perform"
        order = say(key, who=who, action=self._action_phrase(), at=at).tagged(ORDER)
        if self.range or self.from_ or not self.needs_sight:
            figures = self.range and range_phrase(self.range, self.needs_sight)
            origin = self.from_ and phrase_of(self.from_)
            reach = say("other-reach", range=figures, origin=origin, blind=not self.needs_sight)
            order = say("with-reach", effect=order, reach=reach).tagged(ORDER)
        if not (self.who == "self" or getattr(self.who, "kind", None) == "allies"):
            order = say("its-player-chooses", effect=order).tagged(ORDER)
        if self.afterwards:
            return say("afterwards", effect=order).tagged(OPEN_ENDED)
        # The performer would seem to do whatever followed in the sentence, too.
        return order if self.who == "self" else order.tagged(OPEN_ENDED)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope | {GIVEN_TARGET} if field == "own_attack" and self.at else scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("action", "own_attack", "own_action", optional=True)
        for field in ("except_", "max_cost"):
            is_kind = self.action in ACTION_KINDS and not self.own
            yield from self.only_with(field, is_kind, "when there is a choice of action")
        for field in ("range", "needs_sight"):
            yield from self.only_with(
                field, not self.own, "for an action that is written elsewhere"
            )
        if self.own and not self.own.range:
            yield from self.only_with("from_", False, "for an action that has a `range`")
        if self.from_ == self.who:
            yield self.clash("from_", "Range is taken from the performer anyway.", "Remove `from`.")
        yield from one_piece(self, "from_", scope)
        if self.afterwards:
            yield from self.needing("action", scope, "`afterwards`", "afterwards")
        else:
            yield from self.avoiding(MID_ROLL, scope, "`perform`", None)


@lru_cache(maxsize=1024)
def _reaching(action: Action, reach: Range | None, needs_sight: bool) -> Action:
    if reach:
        return replace(action, range=reach, needs_sight=needs_sight)
    if action.is_aimed and action.range is None:
        return replace(action, range=_ANYWHERE, needs_sight=False)
    return action if needs_sight else replace(action, needs_sight=False)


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

        legal = actions.is_legal(context.game, first.piece, first.action, True, suits, first.origin)
        if legal and (not self.optional or is_wanted((self,), context)):
            actions.perform(context.game, first.piece, first.action, True, suits, first.origin)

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
