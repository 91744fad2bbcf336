"""Removing and changing dice and symbols"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import SYMBOLS, DieId, Symbol
from hexadome_engine.effects.amounts import Portion, amount_phrase, is_chosen
from hexadome_engine.effects.clauses import ORDER
from hexadome_engine.effects.phrases import Argument, Icons, Phrase, listing, say
from hexadome_engine.effects.selectors import Name
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.language.base.verb import verb
from hexadome_engine.language.base.worth import SUCCESS, Hand, best_few
from hexadome_engine.language.verbs.rolls import RollStep, is_rolled, may, one_of_icons, pool_dice
from hexadome_engine.rules import dice_pools
from hexadome_engine.rules.evaluating import most_of, pick_some
from hexadome_engine.state.context import Context
from hexadome_engine.state.dice import Rolled, Roller
from hexadome_engine.state.options import PickDie, PickFace, PickItem, PickName
from hexadome_engine.state.pieces import Seat

if TYPE_CHECKING:
    from hexadome_engine.model.components import Die

_OPPOSING = "Whose roll. Leave out for the enemy's."


class _Picking(RollStep):
    chosen_by: Literal["me", "rival"] = about("Who picks, where there is a choice.", default="me")

    def chooser(self, context: Context) -> Seat:
        return context.seat if self.chosen_by == "me" else context.rival()

    @property
    def chooser_sign(self) -> int:
        """1 if whoever picks wants what the player wants, and -1 if the opposite."""
        return 1 if self.chosen_by == "me" else -1

    def picked_worth(self, worths: Sequence[float], amount: Portion, context: Context) -> float:
        """What the picks come to for the player, whoever makes them."""
        sign, count = self.chooser_sign, most_of(amount, context)
        return sign * best_few([sign * worth for worth in worths], count, is_chosen(amount))

    def order(self, key: str, /, **args: Argument | None) -> Phrase:
        order = super().order(key, **args)
        return order if self.chosen_by == "me" else say("rival-picks", effect=order).tagged(ORDER)


class _OnDice(_Picking):
    amount: Portion = about("How many dice.", default=1, minimum=1, maximum=9)
    dice: tuple[DieId, ...] = about("Only dice of these colours.", default=())
    except_: tuple[DieId, ...] = about("Dice of any colour but these.", default=())

    def suits(self, die: str | None) -> bool:
        return die in self.dice if self.dice else die not in self.except_

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("dice", "except_", optional=True)

    def rolled_dice(self, roller: Roller) -> list[Rolled]:
        return [each for each in roller.dice if self.suits(each.die and each.die.id)]

    def worth_in(self, context: Context, hand: Hand, side: int) -> float:
        dice: list[object] = [die for die in hand.dice if self.suits(die.die and die.die.id)]
        dice += [die for die in hand.pool if die not in SYMBOLS and self.suits(die)]
        worths = [side * self.option_worth(die, hand) for die in dice]
        return self.picked_worth(worths, self.amount, context)

    def dice_phrase(self) -> Phrase:
        dice = say("dice", amount=amount_phrase(self.amount), colours=one_of_icons(self.dice))
        return (
            say("dice-except", dice=dice, colours=one_of_icons(self.except_))
            if self.except_
            else dice
        )


@verb("drop")
class Drop(_OnDice):
    """Takes dice out of a roll, before or after they are rolled."""

    who: Name | None = about(_OPPOSING, default=None)

    def _unrolled(self, context: Context, roller: Roller) -> list[str]:
        return list(filter(self.suits, pool_dice(context, roller, ())))

    def can_change(self, context: Context, roller: Roller) -> bool:
        dice = self.rolled_dice(roller) if is_rolled(context) else self._unrolled(context, roller)
        return bool(dice) and most_of(self.amount, context) > 0

    def change(self, context: Context, roller: Roller) -> None:
        seat = self.chooser(context)
        if not is_rolled(context):
            pool = self._unrolled(context, roller)
            roller.dropped += pick_some(context, "die", pool, PickItem, self.amount, seat)
            return
        dice = self.rolled_dice(roller)
        for die in pick_some(context, "die", dice, PickDie, self.amount, seat):
            roller.dice.remove(die)
            context.game.record("die-removed", seat, roller.piece, context.me, die.label())

    def option_worth(self, option: object, hand: Hand) -> float:
        return hand.worth(lost=option.symbols if isinstance(option, Rolled) else [str(option)])

    def phrase(self) -> Phrase:
        return self.order("drop", dice=self.dice_phrase())


@verb("reroll")
class Reroll(_OnDice):
    """Rolls dice again, all at once. Fixed symbols can't be rerolled."""

    needs = ("dice",)

    def rolled_dice(self, roller: Roller) -> list[Rolled]:
        return [each for each in super().rolled_dice(roller) if each.die]

    def can_change(self, context: Context, roller: Roller) -> bool:
        some = bool(self.rolled_dice(roller)) and most_of(self.amount, context) > 0
        return some and self._is_allowed(context)

    def _is_allowed(self, context: Context) -> bool:
        """A ban is on whoever rerolls, be the dice their own or the opposing ones."""
        game, side = context.game, context.seat.side
        for roller in game.roll.rollers if game.roll else ():
            if roller.piece.side == side:
                return may(context, roller, "reroll")
        return context.agent is None or game.allowed(context.agent, "reroll")

    def change(self, context: Context, roller: Roller) -> None:
        dice, seat = self.rolled_dice(roller), self.chooser(context)
        picked = pick_some(context, "die", dice, PickDie, self.amount, seat)
        for each in picked:
            assert each.die is not None
            each.symbols = list(self.new_face(context, each.die))
        if picked:
            context.game.record(
                "rerolled", context.seat, roller.piece, what=dice_pools.describe(picked)
            )

    def new_face(self, context: Context, die: Die) -> tuple[Symbol, ...]:
        return context.game.chance.face(die)

    def option_worth(self, option: object, hand: Hand) -> float:
        if isinstance(option, Rolled) and option.die:
            return hand.worth([option.die.id], option.symbols)
        return 0.0

    def worth_in(self, context: Context, hand: Hand, side: int) -> float:
        if hand.dice:
            return super().worth_in(context, hand, side)
        # Whoever picks the dice does so once they are seen, and gains by it.
        return self.chooser_sign * SUCCESS / 2 * min(2, most_of(self.amount, context))

    def phrase(self) -> Phrase:
        return self.order(self.word, dice=self.dice_phrase())


@verb("set-face")
class SetFace(Reroll):
    """Turns rolled dice to faces of the player's choice. It counts as a reroll."""

    def new_face(self, context: Context, die: Die) -> tuple[Symbol, ...]:
        faces = [PickFace(die, face) for face in die.faces]
        return context.ask("die", faces, self.chooser(context))

    def option_worth(self, option: object, hand: Hand) -> float:
        if isinstance(option, tuple):
            return hand.worth(gained=option)
        if isinstance(option, Rolled) and option.die:
            return max(hand.worth(face, option.symbols) for face in option.die.faces)
        return 0.0


@verb("cancel")
class Cancel(_Picking):
    """Cancels rolled symbols. `success` and `block` don't include criticals."""

    needs = ("dice",)

    who: Name | None = about(_OPPOSING, default=None)
    symbol: tuple[Symbol, ...] = about("The symbols that can be cancelled.", minimum=1)
    amount: Portion = about("How many.", default=1, minimum=1, maximum=9)

    def _showing(self, roller: Roller) -> list[Symbol]:
        kinds = dict.fromkeys(self.symbol)
        return [symbol for symbol in kinds for _ in range(roller.count(symbol))]

    def can_change(self, context: Context, roller: Roller) -> bool:
        return bool(self._showing(roller)) and most_of(self.amount, context) > 0

    def change(self, context: Context, roller: Roller) -> None:
        seat = self.chooser(context)
        for symbol in pick_some(
            context, "symbol", self._showing(roller), PickName, self.amount, seat
        ):
            roller.take(symbol)
            context.game.record("symbol-cancelled", seat, roller.piece, what=symbol)

    def option_worth(self, option: object, hand: Hand) -> float:
        return hand.worth(lost=[str(option)])

    def worth_in(self, context: Context, hand: Hand, side: int) -> float:
        showing = [s for s in dict.fromkeys(self.symbol) for _ in range(hand.count(s))]
        sign = side * self.chooser_sign
        showing.sort(key=lambda symbol: -sign * self.option_worth(symbol, hand))
        if is_chosen(self.amount) and sign > 0:
            return 0.0
        return side * hand.change(lost=showing[: most_of(self.amount, context)])

    def phrase(self) -> Phrase:
        joint = "and" if self.amount == "all" else "or"
        symbols = listing(joint, (Icons((symbol,)) for symbol in self.symbol))
        return self.order("cancel", amount=amount_phrase(self.amount), symbols=symbols)
