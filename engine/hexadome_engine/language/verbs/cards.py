"""Tactics and initiative cards"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Literal

from hexadome_engine.common.spec import about
from hexadome_engine.effects.amounts import Amount, Portion, amount_phrase, is_chosen
from hexadome_engine.effects.clauses import ORDER
from hexadome_engine.effects.phrases import Phrase, say
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.language.base.verb import Verb, verb
from hexadome_engine.language.base.worth import SUCCESS, TRIFLE, Judge, best_few
from hexadome_engine.rules import decks
from hexadome_engine.rules.evaluating import most_of, pick_some, value_of
from hexadome_engine.rules.resolving import could_act, is_wanted, run_steps
from hexadome_engine.state.context import Context, Proposal, UnderWay
from hexadome_engine.state.options import PickCard, PickSeat, SwapSlots
from hexadome_engine.state.pieces import Card, Seat
from hexadome_engine.state.questions import Topic

Player = Literal["me", "rival"]


class _OnPlayer(Verb):
    player: Player = about("Whose cards.", default="me")

    @property
    def reads_as_own(self) -> bool:
        # The others speak of "your" deck, discards or cards.
        return self.word not in ("draw", "discard")

    def seats(self, context: Context) -> list[Seat]:
        """The seats that it could mean."""
        if self.player == "me":
            return [context.seat]
        return context.game.sides[1 - context.seat.side].seats

    def seat(self, context: Context) -> Seat:
        return context.seat if self.player == "me" else context.rival()


class _OnPile(_OnPlayer):
    tactics: Portion = about("How many.", default=1, minimum=1, maximum=20)

    def pile(self, seat: Seat) -> list[Card]:
        raise NotImplementedError

    def possible(self, context: Context) -> bool:
        held = any(self._held(context, seat) for seat in self.seats(context))
        return held and most_of(self.tactics, context) > 0

    def _held(self, context: Context, seat: Seat) -> int:
        pile = self.pile(seat)
        return len(context.hand_of(seat) if pile is context.seat.hand else pile)

    def picked(self, context: Context, seat: Seat, chooser: Seat) -> list[Card]:
        cards = sorted(self.pile(seat), key=lambda card: card.tactic.id)
        return pick_some(context, "tactic", cards, PickCard, self.tactics, chooser)

    def picked_blindly(self, context: Context, seat: Seat) -> list[Card]:
        left, chance = list(self.pile(seat)), context.game.chance
        count = value_of(self.tactics, context, len(left))
        return [left.pop(chance.lot(len(left))) for _ in range(count)]

    def cards_worth(self, context: Context, judge: Judge) -> float:
        """What as many unknown cards as it would move are worth to the holder of the pile."""
        seat = self.seats(context)[0]
        return min(most_of(self.tactics, context), self._held(context, seat)) * judge.card(seat)

    @property
    def sign(self) -> int:
        return 1 if self.player == "me" else -1

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Card):
            return -self.sign * judge.card(option.owner, option.tactic)
        return super().rate(option, topic, now, judge)

    def order(self, **args: Phrase | bool) -> Phrase:
        tactics = say("tactics", amount=amount_phrase(self.tactics))
        return say(self.word, tactics=tactics, rival=self.player == "rival", **args).tagged(ORDER)


@verb("draw")
class Draw(_OnPile):
    """Draws tactics. An empty deck draws nothing."""

    tactics: Amount = about("How many.", default=1, minimum=1, maximum=9)

    def pile(self, seat: Seat) -> list[Card]:
        return seat.deck

    def _held(self, context: Context, seat: Seat) -> int:
        return len(seat.deck) * decks.may_draw(context.game, seat)

    def apply(self, context: Context) -> None:
        seat = self.seat(context)
        decks.draw(context.game, seat, value_of(self.tactics, context, len(seat.deck)))

    def worth(self, context: Context, judge: Judge) -> float:
        return self.sign * self.cards_worth(context, judge)

    def phrase(self) -> Phrase:
        return self.order()


@verb("discard")
class Discard(_OnPile):
    """Discards tactics from a hand. Its holder picks them."""

    at_random: bool = about("Whether they are picked blindly instead.", default=False)

    def pile(self, seat: Seat) -> list[Card]:
        return seat.hand

    def apply(self, context: Context) -> None:
        game, seat = context.game, self.seat(context)
        blind = self.at_random
        for card in (
            self.picked_blindly(context, seat) if blind else self.picked(context, seat, seat)
        ):
            decks.discard(game, seat, card)

    def worth(self, context: Context, judge: Judge) -> float:
        return -self.sign * self.cards_worth(context, judge)

    def phrase(self) -> Phrase:
        return self.order(at_random=self.at_random)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.only_with("at_random", self.tactics != "all", "when some cards stay")


@verb("take")
class Take(_OnPile):
    """Picks tactics out of any pile, into the player's hand or elsewhere.

    A searched deck is shuffled. A rival's tactic is shuffled into their deck once it is played.
    """

    player: Literal[Player, "either"] = about(  # type: ignore[assignment]
        "Whose pile. With `either`, the player says whose.", default="me"
    )
    from_: Literal["discards", "deck", "hand"] = about("Where they come from.", default="discards")
    top: int | None = about(
        "Looks only at this many from the top of the deck; the rest of them go to the bottom.",
        default=None,
        minimum=2,
        maximum=9,
    )
    at_random: bool = about("Whether they are picked blindly from a hand.", default=False)
    to: Literal["hand", "rival-hand", "their-hand", "aside", "discards", "deck"] = about(
        "Where they go: the player's `hand` or the `rival-hand`; with `player: either`,"
        " `their-hand`; `aside`, to be played once and then leave the game; or their owner's"
        " `discards` or `deck`.",
        default="hand",
    )

    def seats(self, context: Context) -> list[Seat]:
        if self.player == "either":
            return [context.seat, *context.game.sides[1 - context.seat.side].seats]
        return super().seats(context)

    def seat(self, context: Context) -> Seat:
        if self.player == "either":
            seats = [seat for seat in self.seats(context) if self._held(context, seat)]
            return context.ask("player", [PickSeat(seat) for seat in seats])
        return super().seat(context)

    def pile(self, seat: Seat) -> list[Card]:
        source: list[Card] = getattr(seat, self.from_)
        return source[: self.top] if self.top else source

    def apply(self, context: Context) -> None:
        seat = self.seat(context)
        looked_at, blind = list(self.pile(seat)), self.at_random
        cards = (
            self.picked_blindly(context, seat)
            if blind
            else self.picked(context, seat, context.seat)
        )
        for card in cards:
            getattr(seat, self.from_).remove(card)
            self._deliver(context, card, seat)
        if self.top:
            seat.deck.sort(key=looked_at.__contains__)
        elif self.from_ == "deck":
            context.game.chance.shuffle(seat.deck, seat.index)

    def _deliver(self, context: Context, card: Card, source: Seat) -> None:
        game, owner, id = context.game, card.owner, card.tactic.id
        if self.to == "discards":
            owner.discards.append(card)
            game.record("discarded", source, what=id)
        elif self.to == "deck":
            owner.deck.append(card)
            game.chance.shuffle(owner.deck, owner.index)
            game.record("returned", source, amount=1)
        elif self.to == "aside":
            context.seat.aside.append(card)
            context.seat.may_react_to |= {card.tactic.event}
            game.record("set-aside", context.seat, what=id)
        else:
            seat = context.seat if self.to == "hand" else source
            if self.to == "rival-hand" and seat is context.seat:
                seat = context.rival()
            seat.hand.append(card)
            seat.may_react_to |= {card.tactic.event}
            game.record("took", seat, what=id if self.from_ == "discards" else None)

    def _share(self, context: Context, source: Seat) -> float:
        """How much of a card's worth the player gains by moving it."""
        own = 1 if source.side == context.seat.side else -1
        held = {"hand": 1, "aside": 1, "rival-hand": -1, "their-hand": own, "deck": own / 5}
        lost = {"hand": own, "deck": own / 5 * (self.to == "discards")}
        return held.get(self.to, 0.0) - lost.get(self.from_, 0.0)

    def worth(self, context: Context, judge: Judge) -> float:
        seat = self.seats(context)[0]
        share = self._share(context, seat)
        if self.from_ == "discards":
            worths = [share * judge.card(context.seat, card.tactic) for card in seat.discards]
            return best_few(worths, most_of(self.tactics, context), is_chosen(self.tactics))
        # A card picked from a pile is worth more than a random one.
        return share * (1 if self.at_random else 1.5) * self.cards_worth(context, judge)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Card):
            share = self._share(now.context, option.owner)
            return share * judge.card(now.context.seat, option.tactic)
        return super().rate(option, topic, now, judge)

    def phrase(self) -> Phrase:
        order = self.order(deck=self.from_ == "deck")
        if self.to == "hand" and self.from_ != "hand" and self.player != "either":
            return (
                say("take-from-top", top=self.top, **order.args).tagged(ORDER)
                if self.top
                else order
            )
        return say(
            "move-tactics",
            tactics=order.args["tactics"],
            blind=self.at_random,
            source=say(f"pile-{self.from_}", whose=say(f"player-{self.player}"), top=self.top),
            place=say(
                f"place-{self.to}", borrowed=self.player != "me", lent=self.player != "rival"
            ),
            top=self.top,
            searched=self.from_ == "deck",
        ).tagged(ORDER)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.only_with("top", self.from_ == "deck", "with `from: deck`")
        is_a_pick = self.from_ == "hand" and self.tactics != "all"
        yield from self.only_with("at_random", is_a_pick, "for some of the cards in a hand")
        if self.top and isinstance(self.tactics, int) and self.tactics > self.top:
            message = f"Only {self.top} cards are looked at, so {self.tactics} can't be taken."
            yield self.clash("tactics", message, f"Write {self.top} or less, or a larger `top`.")
        hands = {
            "me": ("hand",),
            "rival": ("rival-hand",),
            "either": ("hand", "rival-hand", "their-hand"),
        }
        if self.to in (hands[self.player] if self.from_ == "hand" else (self.from_,)):
            yield self.clash("to", "The cards would stay where they are.", "Change `from` or `to`.")
        elif self.to == "their-hand" and self.player != "either":
            message = "`their-hand` is for `player: either`."
            yield self.clash("to", message, f"Write `{hands[self.player][0]}`.")


@verb("return")
class Return(_OnPile):
    """Shuffles tactics back into their deck. Their holder picks them."""

    from_: Literal["discards", "hand"] = about("Where they come from.", default="discards")
    at_random: bool = about("Whether they are picked blindly from a hand instead.", default=False)
    redraw: bool = about(
        "Whether their holder may draw as many, before these go into the deck.", default=False
    )

    @property
    def is_done_at_once(self) -> bool:
        return self.redraw

    def pile(self, seat: Seat) -> list[Card]:
        return seat.discards if self.from_ == "discards" else seat.hand

    def apply(self, context: Context) -> None:
        seat = self.seat(context)
        blind = self.at_random
        cards = self.picked_blindly(context, seat) if blind else self.picked(context, seat, seat)
        for card in cards:
            self.pile(seat).remove(card)
        draw = Proposal((Draw(tactics=len(cards)),), replace(context, seat=seat))
        if self.redraw and could_act(*draw) and is_wanted(*draw):
            run_steps(*draw)
        for card in cards:
            card.owner.deck.append(card)
        for owner in dict.fromkeys(card.owner for card in cards):
            context.game.chance.shuffle(owner.deck, owner.index)
        context.game.record("returned", seat, amount=len(cards))

    def worth(self, context: Context, judge: Judge) -> float:
        worth = self.sign * self.cards_worth(context, judge)
        if self.from_ == "hand":
            # With new cards in their place, only the plans that were made for these are lost.
            return -worth / (5 if self.redraw else 1)
        # Discards that go back matter little until the deck runs low.
        return worth / (2 + len(self.seats(context)[0].deck))

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        worth = super().rate(option, topic, now, judge)
        return -worth if isinstance(option, Card) and self.from_ == "discards" else worth

    def phrase(self) -> Phrase:
        order = self.order(hand=self.from_ == "hand")
        order = replace(self.order(), key="return-at-random") if self.at_random else order
        rival = self.player == "rival"
        return say("with-redraw", effect=order, rival=rival).tagged(ORDER) if self.redraw else order

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.only_with("redraw", self.from_ == "hand", "with `from: hand`")
        is_a_pick = self.from_ == "hand" and self.tactics != "all"
        yield from self.only_with("at_random", is_a_pick, "for some of the cards in a hand")


@verb("counter")
class Counter(Verb):
    """Cancels the tactic that was just played, or the switch that was just bought."""

    needs = ("counterable",)

    def possible(self, context: Context) -> bool:
        return context.event is not None and not context.event.cancelled

    def apply(self, context: Context) -> None:
        assert context.event is not None
        context.event.cancelled = True
        context.game.record("countered", context.seat, what=context.event.cause)

    def worth(self, context: Context, judge: Judge) -> float:
        if context.event is None or context.event.proposal is None:
            return 1.5 * SUCCESS
        steps, theirs = context.event.proposal
        worth = judge.weigh(steps, theirs)
        # The rival paid for it, so assume that it has some worth.
        return -worth if theirs.seat.side == context.seat.side else max(worth, TRIFLE)

    def phrase(self) -> Phrase:
        return say("counter", what=say("moment-thing")).tagged(ORDER)


@verb("reorder")
class Reorder(_OnPlayer):
    """Swaps two initiative cards in a running order."""

    cards: Literal["unrevealed", "not-active", "revealed"] = about(
        "Which can be swapped. `revealed` sends the card just revealed to the end instead, and"
        " reveals the next. `not-active` takes in those of characters that have already"
        " activated, which then activate again.",
        default="unrevealed",
    )

    def _swaps(self, context: Context) -> list[tuple[int, int]]:
        game = context.game
        order = game.sides[self.seats(context)[0].side].order
        slots = list(range(game.revealed, len(order)))
        if self.cards == "revealed":
            return [(game.revealed - 1, len(order))] if slots and game.revealed else []
        if self.cards == "not-active":
            active = game.activation.piece if game.activation else None
            slots = [slot for slot, piece in enumerate(order) if piece is not active]
        # Swapping two cards whose turns are both over would change nothing.
        return [pair for pair in combinations(slots, 2) if pair[1] >= game.revealed]

    def possible(self, context: Context) -> bool:
        return bool(self._swaps(context))

    def apply(self, context: Context) -> None:
        side = context.game.sides[self.seats(context)[0].side]
        a, b = context.ask("slots", [SwapSlots(a, b) for a, b in self._swaps(context)])
        if self.cards == "revealed":
            side.order.append(side.order.pop(a))
            context.game.record("postponed", context.seat, side.order[-1])
            return
        side.order[a], side.order[b] = side.order[b], side.order[a]
        context.game.record(
            "reordered", context.seat, what=f"{a + 1} and {b + 1}", amount=side.index
        )

    def _swap_worth(self, context: Context, a: int, b: int, judge: Judge) -> float:
        game = context.game
        if self.player == "rival" or context.seat.side != judge.side:
            # The cards are hidden, so assume that the player reorders them to some advantage.
            return 2 * TRIFLE * (b - a)
        order = game.sides[context.seat.side].order
        if self.cards == "revealed":
            return judge.urgency(order[a + 1]) - judge.urgency(order[a])
        if a >= game.revealed:
            return (b - a) * (judge.urgency(order[b]) - judge.urgency(order[a]))
        again, instead = (
            0.0 if piece.where == "infirmary" else judge.offence(piece) + judge.mobility(piece)
            for piece in (order[a], order[b])
        )
        return 1.5 * again - instead

    def worth(self, context: Context, judge: Judge) -> float:
        worths = [self._swap_worth(context, a, b, judge) for a, b in self._swaps(context)]
        return max(worths, default=0.0)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, tuple):
            return self._swap_worth(now.context, option[0], option[1], judge)
        return super().rate(option, topic, now, judge)

    def phrase(self) -> Phrase:
        return say(f"reorder-{self.cards}", rival=self.player == "rival").tagged(ORDER)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        needed = {"revealed": "comparison", "not-active": "activation"}.get(self.cards)
        if needed:
            yield from self.needing(needed, scope, f"`cards: {self.cards}`", "cards")
