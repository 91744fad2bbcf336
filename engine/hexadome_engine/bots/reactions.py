"""The choices of a roll under way, and of the moments that tactics and skills answer."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.bots.candidates import MOST_USES, WORTH_DOING
from hexadome_engine.bots.dice_odds import MOST, SHIFT
from hexadome_engine.bots.forecasts import throw_under_way
from hexadome_engine.bots.imagined_rolls import Throw
from hexadome_engine.common.values import Symbol
from hexadome_engine.effects.abilities import Switch
from hexadome_engine.rules.switches import switch_context
from hexadome_engine.state.dice import CRITICAL, Rolled, Roller
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS, ApplyEffect, BuySwitch, PickDie, UseTrigger
from hexadome_engine.state.pieces import Seat
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import Look

MOMENTS: Final = ("reaction", "switch", "critical-block", "optional")
"""The topics of the questions that are answered here."""

_BEFORE_SWITCHES: Final = ("before-roll", "after-dice", "after-critical-blocks")


class Reactions:
    """Counts one activation's answers, so that none is repeated for ever."""

    def __init__(self) -> None:
        self._uses: Counter[tuple[str, object]] = Counter()

    def note(self, game: Game, label: str) -> None:
        self._uses[label, game.roll] += 1
        self._uses[label, self] += 1

    def worths(self, question: Question, look: Look, judge: Appraiser) -> list[float]:
        topic = question.topic
        early = topic == "critical-block" or question.about in _BEFORE_SWITCHES
        throw = judge.throw = None if topic == "optional" else throw_under_way(judge, early)
        if throw:
            throw.removals_to_come = question.about == "after-dice"
        worths = []
        for option in question.options:
            if throw and topic == "critical-block":
                die = option.value if isinstance(option, PickDie) else None
                worths.append(removal_worth(judge, throw, look.seat, die))
            elif option is PASS:
                worths.append(0.0 if topic == "optional" else WORTH_DOING / 4)
            elif self._is_overused(look.game, option.label):
                worths.append(-1.0)
            elif isinstance(option, ApplyEffect):
                worths.append(judge.weigh(option.value.steps, option.value.context))
            elif isinstance(option, UseTrigger):
                offer = option.value
                worths.append(judge.weigh(offer.trigger.steps, offer.context) - judge.price(offer))
            else:
                assert throw is not None and isinstance(option, BuySwitch)
                worths.append(switch_worth(judge, throw, *option.value))
        return worths

    def _is_overused(self, game: Game, label: str) -> bool:
        in_this_roll = self._uses.get((label, game.roll), 0)
        return in_this_roll >= MOST_USES or self._uses.get((label, self), 0) >= 3 * MOST_USES


def switch_worth(judge: Appraiser, throw: Throw, roller: Roller, switch: Switch) -> float:
    piece, state = roller.piece, throw.state()
    hand = next(hand for hand in throw.hands if hand.piece is piece)
    worth = hand.change(lost=_payment(roller, switch.spend, hand.tally))
    worth += judge.weigh(switch.do, switch_context(judge.game, roller, switch))
    throw.restore(state)
    # Of two switches that do as well, the cheaper leaves more for the next.
    return worth - 0.001 * len(switch.spend)


def removal_worth(judge: Appraiser, throw: Throw, seat: Seat, die: Rolled | None) -> float:
    """Of using a critical block on a die or, without one, of keeping it for a switch."""
    roll = judge.game.roll
    assert roll is not None
    if die is not None:
        return -next(hand for hand in throw.hands if die in hand.dice).worth(lost=die.symbols)
    roller = next(roller for roller in roll.rollers if roller.piece.seat is seat)
    needing = [
        switch
        for switch in roller.switches
        if roller.can_pay(switch.spend)
        and (
            "critical-block" in switch.spend or switch.spend.count("block") > roller.count("block")
        )
    ]
    return max([-0.001, *(switch_worth(judge, throw, roller, switch) for switch in needing)])


def _payment(roller: Roller, price: Sequence[Symbol], tally: int) -> list[str]:
    """The symbols that a price takes off the dice, as the bot goes on to pay it."""
    taken: list[str] = []
    for symbol in dict.fromkeys(price):
        owed = max(0, price.count(symbol) - roller.change.count(symbol))
        plain = tally >> SHIFT[symbol] & MOST
        criticals = max(0, (owed - plain + 1) // 2)
        if symbol == "block":
            criticals = min(roller.count("critical-block"), (owed + 1) // 2)
        taken += [CRITICAL.get(symbol, symbol)] * criticals + [symbol] * (owed - 2 * criticals)
    return taken
