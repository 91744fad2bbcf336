"""Damage and healing"""

from collections.abc import Iterator
from dataclasses import replace

from hexadome_engine.common.spec import about
from hexadome_engine.effects.amounts import Amount, Portion, amount_phrase, is_chosen
from hexadome_engine.effects.clauses import ORDER
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.phrases import Phrase, say
from hexadome_engine.effects.selectors import Group, Selector, one_piece
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.language.base.verb import PieceStep, Verb, verb
from hexadome_engine.language.base.worth import SUCCESS, Judge, favour
from hexadome_engine.rules import damage
from hexadome_engine.rules.evaluating import most_of, value_of
from hexadome_engine.rules.selecting import candidates, pick
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import AN_ACTION
from hexadome_engine.state.questions import Topic


class _Shareable(PieceStep):
    unfit = ("obstacles",)

    shared: bool = about(
        "Whether the amount is split among the pieces as the player likes.", default=False
    )

    def worth(self, context: Context, judge: Judge) -> float:
        if not self.shared:
            return super().worth(context, judge)
        pieces = [p for p in candidates(self.who, context) if self.can_affect(context, p)]
        return max([self.worth_on(context, piece, judge) for piece in pieces], default=0.0)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        several = not isinstance(self.who, str) and self.who.one is None
        yield from self.only_with("shared", several, "for more than one piece")


@verb("damage")
class Damage(_Shareable):
    """Deals damage, to all the pieces at once."""

    amount: Amount = about("How much.", default=1, minimum=1, maximum=20)

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return damage.can_be_hurt(piece) and most_of(self.amount, context) > 0

    def apply(self, context: Context) -> None:
        victims = pick(self.who, context, lambda piece: self.can_affect(context, piece))
        if not victims:
            return
        amount = value_of(self.amount, context)
        shares = dict.fromkeys(victims, 0 if self.shared else amount)
        for _ in range(amount if self.shared else 0):
            shares[context.game.ask_piece(context.seat, "piece", victims, context.source)] += 1
        damage.deal(context.game, [blow(context, *share) for share in shares.items()])

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        return -favour(context, piece) * judge.harm(piece, most_of(self.amount, context))

    def phrase(self) -> Phrase:
        order = self.order("damage", amount=amount_phrase(self.amount), shared=self.shared)
        several = self.who == "chosen" or (isinstance(self.who, Group) and not self.who.one)
        if several and is_chosen(self.amount) and not self.shared:
            return say("same-to-each", effect=order).tagged(ORDER)
        return order


def blow(context: Context, victim: Piece, amount: int) -> damage.Blow:
    """Damage from an effect. A state's has no dealer, nor has what a piece does to itself."""
    roll = context.game.roll
    dealer = None if context.state or victim is context.me else context.me
    kinds = [each.kind if (each := roll and roll.of(p)) else None for p in (dealer, victim)]
    credit = context.credit or context.seat
    made = damage.Blow(
        victim, amount, dealer, credit, context.action, kinds[0], kinds[1], context.state
    )
    made.means, made.occasion = context.means, (context.source, context.event)
    if context.action or context.is_switch:
        made.occasion = context.game.performance if context.action else roll
    return made


@verb("frag")
class Frag(PieceStep):
    """Deals all the damage that a piece has room for, which nothing can lessen or redirect."""

    unfit = ("obstacles",)

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return damage.can_be_hurt(piece)

    def apply(self, context: Context) -> None:
        victims = pick(self.who, context, damage.can_be_hurt)
        blows = [blow(context, victim, _room_on(context, victim)) for victim in victims]
        damage.deal(context.game, [replace(each, is_outright=True) for each in blows])

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        return -favour(context, piece) * judge.harm(piece, _room_on(context, piece))

    def phrase(self) -> Phrase:
        return self.order("frag")


def _room_on(context: Context, piece: Piece) -> int:
    return context.game.attribute(piece, "health") - piece.damage


@verb("heal")
class Heal(_Shareable):
    """Removes damage."""

    amount: Portion = about("How much.", default=1, minimum=1, maximum=20)

    def can_affect(self, context: Context, piece: Piece) -> bool:
        hurt = piece.damage > 0 and most_of(self.amount, context) > 0
        return hurt and context.game.allowed(piece, "be-healed", context.agent)

    def affect(self, context: Context, piece: Piece) -> None:
        damage.heal(context, piece, value_of(self.amount, context, piece.damage))

    def apply(self, context: Context) -> None:
        if not self.shared:
            super().apply(context)
            return
        patients = pick(self.who, context, lambda piece: self.can_affect(context, piece))
        shares = dict.fromkeys(patients, 0)
        for _ in range(value_of(self.amount, context, sum(piece.damage for piece in patients))):
            needy = [piece for piece in patients if shares[piece] < piece.damage]
            shares[context.game.ask_piece(context.seat, "piece", needy, context.source)] += 1
        for piece, share in shares.items():
            damage.heal(context, piece, share)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        return favour(context, piece) * judge.relief(piece, most_of(self.amount, context))

    def phrase(self) -> Phrase:
        return self.order("heal", amount=amount_phrase(self.amount), shared=self.shared)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        limited = self.amount not in ("all", "any")
        yield from self.only_with("shared", limited, "with a limited amount")


@verb("prevent")
class Prevent(Verb):
    """Stops damage, or healing, that is on its way."""

    needs = ("incoming",)

    amount: Portion = about("How much of it.", default="all", minimum=1, maximum=20)

    def possible(self, context: Context) -> bool:
        event = context.event
        return bool(event and event.amount > 0 and most_of(self.amount, context) > 0)

    def apply(self, context: Context) -> None:
        assert context.event is not None
        prevented = value_of(self.amount, context, context.event.amount)
        context.event.amount -= prevented
        context.event.cancelled = context.event.amount == 0
        if context.event.name == "damage-incoming":
            context.game.record("prevented", context.seat, context.event.subject, amount=prevented)

    def worth(self, context: Context, judge: Judge) -> float:
        event = context.event
        piece = event.subject if event else context.that or context.me
        if piece is None:
            return 0.0
        coming = event.amount if event else context.that_much
        left = max(0, coming - most_of(self.amount, context))
        if event and event.name == "healing-incoming":
            return favour(context, piece) * (
                judge.relief(piece, left) - judge.relief(piece, coming)
            )
        return favour(context, piece) * (judge.harm(piece, coming) - judge.harm(piece, left))

    def phrase(self) -> Phrase:
        return say("prevent", amount=amount_phrase(self.amount), what=say("moment-thing")).tagged(
            ORDER
        )


@verb("revive")
class Revive(PieceStep):
    """Moves a character from the infirmary to the bench, with no state."""

    unfit = ("minions", "obstacles")

    damage: Amount | None = about(
        "The damage that it comes with, always short of its health.",
        default=None,
        minimum=1,
        maximum=20,
    )

    def can_affect(self, context: Context, piece: Piece) -> bool:
        return piece.where == "infirmary"

    def affect(self, context: Context, piece: Piece) -> None:
        game = context.game
        piece.where = "bench"
        piece.damage = value_of(self.damage or 0, context, game.attribute(piece, "health") - 1)
        game.record("benched", context.seat, piece, amount=piece.damage)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        return favour(context, piece) * judge.life(piece) / (2 + most_of(self.damage or 0, context))

    def phrase(self) -> Phrase:
        return self.order("revive", damage=self.damage and amount_phrase(self.damage))

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if "damage" in scope and self.who in ("self", "that"):
            message = "At this moment the character is still on the board."
            yield self.clash("who", message, "To save it, `heal` it instead.")
        if not isinstance(self.who, str) and self.who.where != "infirmary":
            message = "This selects pieces that are not in the infirmary."
            yield self.clash("who", message, "Add `where: infirmary` to it.")


@verb("redirect")
class Redirect(Verb):
    """Turns an attack that was just declared, or damage on its way, on another piece."""

    needs = ("redirectable",)

    to: Selector = about("Who gets it instead.", default="self")

    @property
    def reads_as_own(self) -> bool:
        return self.to == "self"

    def _suits(self, context: Context, piece: Piece) -> bool:
        event = context.event
        if event is None or piece is event.subject or piece.where != "board":
            return False
        if event.name == "damage-incoming":
            return damage.can_be_hurt(piece)
        attacker = event.other
        is_rival = attacker is not None and piece.side != attacker.side
        return is_rival and context.game.allowed(piece, "be-targeted", attacker, cause=AN_ACTION)

    def possible(self, context: Context) -> bool:
        return any(self._suits(context, piece) for piece in candidates(self.to, context))

    def apply(self, context: Context) -> None:
        assert context.event is not None
        piece = pick(self.to, context, lambda piece: self._suits(context, piece))[0]
        context.game.record("redirected", context.seat, piece, context.event.subject)
        context.event.subject = piece

    def _worth_to(self, context: Context, piece: Piece, judge: Judge) -> float:
        event = context.event
        assert event is not None and event.subject is not None
        # An attack that was only declared is taken for one that will deal 2.
        spared, amount = event.subject, event.amount or 2
        saved = favour(context, spared) * judge.harm(spared, amount)
        return saved - favour(context, piece) * judge.harm(piece, amount)

    def worth(self, context: Context, judge: Judge) -> float:
        if context.event is None or context.event.subject is None:
            return SUCCESS
        pieces = [p for p in candidates(self.to, context) if self._suits(context, p)]
        return max([self._worth_to(context, piece, judge) for piece in pieces], default=0.0)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        return self._worth_to(now.context, option, judge) if isinstance(option, Piece) else 0.0

    def phrase(self) -> Phrase:
        return say("redirect", who=phrase_of(self.to), what=say("moment-thing")).tagged(ORDER)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from one_piece(self, "to", scope)
