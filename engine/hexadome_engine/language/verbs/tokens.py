"""State tokens"""

from collections.abc import Iterator
from typing import Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import StateId, Until
from hexadome_engine.effects.amounts import Amount, Portion, amount_phrase, is_chosen
from hexadome_engine.effects.clauses import until_phrase
from hexadome_engine.effects.descriptions import imposed, phrase_of
from hexadome_engine.effects.phrases import Named, Phrase, listing, say
from hexadome_engine.effects.selectors import Name, Selector, one_piece
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.language.base.verb import PieceStep, verb
from hexadome_engine.language.base.worth import DURATION, TRIFLE, Judge, best_few, favour
from hexadome_engine.rules import states
from hexadome_engine.rules.evaluating import most_of, pick_some, value_of
from hexadome_engine.rules.selecting import candidates, pick
from hexadome_engine.rules.states import scope_of
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.options import PickToken
from hexadome_engine.state.pieces import Piece, Token
from hexadome_engine.state.questions import Topic


@verb("impose")
class Impose(PieceStep):
    """Gives a character a state's token, red side up."""

    unfit = ("minions", "obstacles")

    state: StateId = about("The state.")
    amount: Amount = about("How many, of a state that stacks.", default=1, minimum=1, maximum=9)
    until: Until | None = about("When the token leaves at the latest.", default=None)

    def can_affect(self, context: Context, piece: Piece) -> bool:
        if self.until and scope_of(context, self.until) is None:
            return False
        receptive = states.can_receive(context.game, piece, context.agent, self.state)
        return receptive and most_of(self.amount, context) > 0

    def affect(self, context: Context, piece: Piece) -> None:
        state = context.game.library.states[self.state]
        ends_with = self.until and scope_of(context, self.until)
        count = value_of(self.amount, context)
        for _ in range(count if state.stacks else min(1, count)):
            if self.can_affect(context, piece):
                states.impose(context.game, piece, state, context, ends_with)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        state = context.game.library.states[self.state]
        worth = DURATION[self.until] * judge.state(piece, state)
        if state.stacks:
            return favour(context, piece) * worth * most_of(self.amount, context)
        replaced = [judge.state(piece, state, t.blue) for t in piece.tokens if t.state is state]
        return favour(context, piece) * (worth - sum(replaced))

    def phrase(self) -> Phrase:
        return self.order(
            "impose",
            state=Named("states", self.state),
            amount=None if self.amount == 1 else amount_phrase(self.amount),
            until=until_phrase(self.until),
        )

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.leaving_misuses(self.until, scope)


class _OnTokens(PieceStep):
    unfit = ("minions", "obstacles")

    state: tuple[StateId, ...] = about("Only these states. Leave out for any.", default=())
    except_: tuple[StateId, ...] = about("Any state but these.", default=())
    imposed_by: Name | None = about("Only tokens that this piece imposed.", default=None)
    amount: Portion = about("How many tokens.", default="all", minimum=1, maximum=9)

    def tokens(self, context: Context, piece: Piece) -> list[Token]:
        wanted = [t for t in piece.tokens if not self.state or t.state.id in self.state]
        if self.imposed_by:
            wanted = [t for t in wanted if t.imposer in context.named(self.imposed_by)]
        return [token for token in wanted if token.state.id not in self.except_]

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return bool(self.tokens(context, piece)) and most_of(self.amount, context) > 0

    def picked(self, context: Context, piece: Piece) -> Iterator[Token]:
        for token in pick_some(
            context, "token", self.tokens(context, piece), PickToken, self.amount
        ):
            if token in piece.tokens:
                yield token

    def token_worth(self, context: Context, piece: Piece, token: Token, judge: Judge) -> float:
        """What the player gains by picking this token; here, by its leaving."""
        return -favour(context, piece) * judge.state(piece, token.state, token.blue)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        worths = [
            self.token_worth(context, piece, token, judge) for token in self.tokens(context, piece)
        ]
        return best_few(worths, most_of(self.amount, context), is_chosen(self.amount))

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Token) and now.piece:
            return self.token_worth(now.context, now.piece, option, judge)
        return super().rate(option, topic, now, judge)

    def tokens_phrase(self) -> Phrase:
        joint = "and" if self.amount == "all" else "or"
        tokens = say(
            "tokens",
            amount=amount_phrase(self.amount),
            states=listing(joint, (Named("states", state) for state in self.state)),
            except_=listing("and", (Named("states", state) for state in self.except_)),
        )
        return imposed(tokens, self.imposed_by)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("state", "except_", optional=True)


@verb("clear")
class Clear(_OnTokens):
    """Removes state tokens."""

    def affect(self, context: Context, piece: Piece) -> None:
        for token in self.picked(context, piece):
            states.clear(context.game, piece, token)

    def phrase(self) -> Phrase:
        return self.order("clear", tokens=self.tokens_phrase())


@verb("turn")
class Turn(_OnTokens):
    """Turns state tokens over."""

    to: Literal["red", "blue"] | None = about(
        "The side that is to be up. Leave out to turn each to its other side.", default=None
    )

    def tokens(self, context: Context, piece: Piece) -> list[Token]:
        tokens = super().tokens(context, piece)
        return [token for token in tokens if self.to != ("blue" if token.blue else "red")]

    def affect(self, context: Context, piece: Piece) -> None:
        for token in self.picked(context, piece):
            states.turn(context.game, piece, token, not token.blue)

    def token_worth(self, context: Context, piece: Piece, token: Token, judge: Judge) -> float:
        if token.state.on_turning and not token.blue:
            # What it does on turning happens now, and can no longer be headed off.
            return favour(context, piece) * judge.state(piece, token.state) / 2
        turned = favour(context, piece) * judge.state(piece, token.state, not token.blue)
        return turned + super().token_worth(context, piece, token, judge)

    def phrase(self) -> Phrase:
        if self.to is None:
            return self.order("turn-over", tokens=self.tokens_phrase())
        return self.order("turn", tokens=self.tokens_phrase(), side=say(f"side-{self.to}"))


@verb("transfer")
class Transfer(_OnTokens):
    """Moves state tokens to another character, on whom they are imposed afresh."""

    to: Selector = about("Who gets them.")

    def _receivers(self, context: Context, piece: Piece) -> list[Piece]:
        others = (other for other in candidates(self.to, context) if other is not piece)
        return [each for each in others if states.can_receive(context.game, each, context.agent)]

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return super().can_affect(context, piece) and bool(self._receivers(context, piece))

    def affect(self, context: Context, piece: Piece) -> None:
        receiver = pick(self.to, context, self._receivers(context, piece).__contains__)[0]
        for token in self.picked(context, piece):
            if states.can_receive(context.game, receiver, context.agent, token.state.id):
                states.clear(context.game, piece, token)
                states.impose(context.game, receiver, token.state, context)

    def _received(self, context: Context, receiver: Piece, token: Token, judge: Judge) -> float:
        return favour(context, receiver) * judge.state(receiver, token.state)

    def token_worth(self, context: Context, piece: Piece, token: Token, judge: Judge) -> float:
        gains = [self._received(context, p, token, judge) for p in self._receivers(context, piece)]
        return max(gains, default=0.0) + super().token_worth(context, piece, token, judge)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Piece) and now.piece:
            return sum(
                self._received(now.context, option, t, judge)
                for t in self.tokens(now.context, now.piece)
            )
        return super().rate(option, topic, now, judge)

    def phrase(self) -> Phrase:
        return self.order("transfer", tokens=self.tokens_phrase(), to=phrase_of(self.to))

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from one_piece(self, "to", scope)
        if self.who == self.to:
            yield self.clash("to", "The tokens would stay where they are.", "Name another piece.")


@verb("flip")
class Flip(PieceStep):
    """Turns a two-sided character's card over. It keeps its damage and states."""

    unfit = ("minions", "obstacles")

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return getattr(piece.item, "reverse", None) is not None

    def affect(self, context: Context, piece: Piece) -> None:
        character = context.game.library.characters[piece.item.id]
        piece.profile = character.reverse if piece.profile is character else character
        context.game.active_effects.changed()
        context.game.record("flipped", context.seat, piece, amount=piece.profile is not character)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        character = context.game.library.characters[piece.item.id]
        other = character.reverse if piece.profile is character else character
        if other is None or piece.profile is None:
            return 0.0
        if piece.damage >= other.health:
            return -favour(context, piece) * judge.life(piece)
        # A side that does no better on paper still has other abilities to offer.
        gain = judge.build(other) - judge.build(piece.profile) + TRIFLE
        return favour(context, piece) * gain

    def phrase(self) -> Phrase:
        return self.order("flip")
