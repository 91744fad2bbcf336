"""What a roll is made of"""

from collections.abc import Iterator
from typing import Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import SYMBOLS, DieId, Pool, Symbol
from hexadome_engine.effects.amounts import Amount, Portion, amount_phrase, is_chosen
from hexadome_engine.effects.clauses import ORDER
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.phrases import Argument, Icons, Phrase, listing, say
from hexadome_engine.effects.selectors import Name
from hexadome_engine.effects.validation import UNOPPOSED, Misuse, Scope
from hexadome_engine.language.base.verb import Verb, verb
from hexadome_engine.language.base.worth import Hand, Judge, favour
from hexadome_engine.rules import dice_pools
from hexadome_engine.rules.evaluating import most_of, value_of
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.dice import Roller, symbols_in, within_limit
from hexadome_engine.state.options import PickItem
from hexadome_engine.state.questions import Topic


class RollStep(Verb):
    """A step that changes one side of the roll under way."""

    is_early = True
    needs = ("roll",)

    who: Name | None = about("Whose roll.", default="self")

    def can_change(self, context: Context, roller: Roller) -> bool:
        raise NotImplementedError

    def change(self, context: Context, roller: Roller) -> None:
        raise NotImplementedError

    def _rollers(self, context: Context) -> list[Roller]:
        roll = context.game.roll
        rollers = [each for each in roll.rollers if each.piece.seat] if roll else []
        if self.who is None:
            return [each for each in rollers if each.piece.is_enemy_of(context.side)]
        return [each for each in rollers if each.piece in context.named(self.who)]

    def possible(self, context: Context) -> bool:
        return any(self.can_change(context, roller) for roller in self._rollers(context))

    def apply(self, context: Context) -> None:
        step = self.with_counts_taken(context)
        for roller in self._rollers(context):
            if step.can_change(context, roller):
                step.change(context, roller)

    def worth_in(self, context: Context, hand: Hand, side: int) -> float:
        """What the player gains. `side` is 1 if the hand is an ally's, and -1 if an enemy's."""
        raise NotImplementedError

    def option_worth(self, option: object, hand: Hand) -> float:
        """What picking a die or a symbol is worth to the hand."""
        return 0.0

    def _hands(self, context: Context, judge: Judge) -> list[tuple[Hand, int]]:
        pieces = context.named(self.who) if self.who else [judge.opponent(context)]
        return [(judge.hand(p), favour(context, p)) for p in pieces if p and p.seat]

    def worth(self, context: Context, judge: Judge) -> float:
        worth = 0.0
        for hand, side in self._hands(context, judge):
            worth += self.worth_in(context, hand, side)
        return worth

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if option is None or topic not in ("die", "symbol"):
            return super().rate(option, topic, now, judge)
        hands = self._hands(now.context, judge)[:1]
        return sum([side * self.option_worth(option, hand) for hand, side in hands])

    @property
    def reads_as_own(self) -> bool:
        return self.who is None or (self.who == "self" and self.word == "replace")

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if UNOPPOSED in scope and self.who in (None, "target"):
            message = "Only an attack's roll is opposed, so there is no other roll to change."
            yield self.clash(None, message, "Write `who: self`, or make this an attack.")

    def order(self, key: str, /, **args: Argument | None) -> Phrase:
        who = phrase_of(self.who) if self.who else say("target", opposing=True).tagged("one")
        return say(key, who=who, roll=say("the-roll", who=who), **args).tagged(ORDER)


def is_rolled(context: Context) -> bool:
    return bool(context.game.roll and context.game.roll.rolled)


def may(context: Context, roller: Roller, deed: Literal["gain-dice", "reroll"]) -> bool:
    action = dice_pools.action_of(context.game, roller)
    return context.game.allowed(roller.piece, deed, roller.target, action, roller.kind)


def one_of_icons(entries: tuple[str, ...]) -> Argument | None:
    return listing("or", (Icons((entry,)) for entry in entries))


def pool_dice(context: Context, roller: Roller, colours: tuple[DieId, ...]) -> list[str]:
    dice = (entry for entry in dice_pools.pool_of(context.game, roller) if entry not in SYMBOLS)
    return [die for die in dice if not colours or die in colours]


def repeated(pool: Pool, times: Amount) -> Argument:
    """A pool's icons, as many times over as an amount says."""
    number = amount_phrase(times)
    if isinstance(number, int):
        return Icons(pool * number)
    return say("times", number=number, icons=Icons(pool))


@verb("add")
class Add(RollStep):
    """Adds dice or symbols to a roll. A die that comes after step 3 is rolled at once."""

    dice: Pool = about("The dice and symbols.", minimum=1, maximum=9)
    times: Amount = about("How many times over.", default=1, minimum=1, maximum=9)

    def _allowed(self, context: Context, roller: Roller) -> list[str]:
        if roller.only is None and may(context, roller, "gain-dice"):
            return list(self.dice)
        # Before the roll, fixed symbols count as a die.
        return list(symbols_in(self.dice)) if is_rolled(context) else []

    def can_change(self, context: Context, roller: Roller) -> bool:
        return bool(self._allowed(context, roller)) and most_of(self.times, context) > 0

    def change(self, context: Context, roller: Roller) -> None:
        game = context.game
        extra = self._allowed(context, roller) * value_of(self.times, context)
        if not is_rolled(context):
            roller.added += extra
            return
        on_table = [each.die.id for each in roller.dice if each.die]
        kept = within_limit(on_table + extra, game.edition.dice_per_colour)[len(on_table) :]
        dice = dice_pools.throw(game, [entry for entry in kept if entry not in SYMBOLS])
        roller.dice += dice
        roller.loose += symbols_in(kept)
        gained = ", ".join((*(die.label() for die in dice), *symbols_in(kept)))
        game.record("symbols-added", context.seat, roller.piece, what=gained)

    def worth_in(self, context: Context, hand: Hand, side: int) -> float:
        return side * hand.change(gained=self.dice * most_of(self.times, context))

    def phrase(self) -> Phrase:
        return self.order("add", dice=repeated(self.dice, self.times))


@verb("replace")
class Replace(RollStep):
    """Rolls another pool in place of the printed one. What effects and cover add still counts."""

    needs = ("pool",)

    dice: Pool = about("The pool to roll.", minimum=1, maximum=9)

    def can_change(self, context: Context, roller: Roller) -> bool:
        return not is_rolled(context) and roller.only is None

    def change(self, context: Context, roller: Roller) -> None:
        roller.replacement = self.dice

    def worth_in(self, context: Context, hand: Hand, side: int) -> float:
        roll = context.game.roll
        printed = [r.printed for r in roll.rollers if r.kind == hand.kind] if roll else []
        return side * hand.change(self.dice, printed[0] if printed else hand.pool)

    def phrase(self) -> Phrase:
        return self.order("replace", dice=Icons(self.dice))


@verb("convert")
class Convert(RollStep):
    """Changes dice into other dice before the roll, or symbols into other symbols after it."""

    from_: Symbol | DieId = about("The die or symbol that is given up.")
    to: Symbol | DieId = about("What each becomes.")
    amount: Portion = about("How many.", default=1, minimum=1, maximum=9)

    def _available(self, context: Context, roller: Roller) -> int:
        if is_rolled(context):
            return sum(roller.count(symbol) for symbol in symbols_in([self.from_]))
        return dice_pools.pool_of(context.game, roller).count(self.from_)

    def can_change(self, context: Context, roller: Roller) -> bool:
        return min(self._available(context, roller), most_of(self.amount, context)) > 0

    def change(self, context: Context, roller: Roller) -> None:
        count = value_of(self.amount, context, self._available(context, roller))
        if not is_rolled(context):
            roller.dropped += [self.from_] * count
            roller.added += [self.to] * count
            return
        for old, new in zip(
            symbols_in([self.from_] * count), symbols_in([self.to] * count), strict=False
        ):
            roller.take(old)
            roller.loose.append(new)
            context.game.record("symbol-cancelled", context.seat, roller.piece, what=old)
            context.game.record("symbols-added", context.seat, roller.piece, what=new)

    def worth_in(self, context: Context, hand: Hand, side: int) -> float:
        held = hand.pool.count(self.from_) + sum(map(hand.count, symbols_in([self.from_])))
        count = min(held, most_of(self.amount, context))
        gained, lost = [self.to] * count, [self.from_] * count
        if is_chosen(self.amount) and side * hand.worth(gained, lost) <= 0:
            return 0.0
        return side * hand.change(gained, lost)

    def phrase(self) -> Phrase:
        old, new = Icons((self.from_,)), Icons((self.to,))
        return self.order("convert", amount=amount_phrase(self.amount), old=old, new=new)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if "roll" in scope and self.from_ in SYMBOLS:
            yield from self.needing("dice", scope, "Converting symbols", None)
        elif "roll" in scope:
            yield from self.needing("pool", scope, "Converting dice", None)
        if self.from_ in SYMBOLS and self.to not in SYMBOLS:
            message = "A rolled symbol can't become a die."
            yield self.clash("to", message, "Name a symbol, or write a switch that adds the die.")
        if self.from_ == self.to:
            yield self.clash("to", "This changes nothing.", "Name something else in `to`.")


@verb("keep")
class Keep(RollStep):
    """Cuts a pool down to one of its dice. The roll can then gain no dice."""

    needs = ("pool",)

    one_of_: tuple[DieId, ...] = about("The dice that can be kept. Leave out for any.", default=())

    def _dice(self, context: Context, roller: Roller) -> list[str]:
        return [] if is_rolled(context) else pool_dice(context, roller, self.one_of_)

    def can_change(self, context: Context, roller: Roller) -> bool:
        return bool(self._dice(context, roller))

    def change(self, context: Context, roller: Roller) -> None:
        kept = context.ask("die", [PickItem(die) for die in self._dice(context, roller)])
        roller.only, roller.added, roller.dropped = (DieId(kept),), [], []

    def option_worth(self, option: object, hand: Hand) -> float:
        return hand.worth([str(option)], hand.pool)

    def worth_in(self, context: Context, hand: Hand, side: int) -> float:
        dice = [die for die in dict.fromkeys(hand.pool) if die not in SYMBOLS]
        kept = [die for die in dice if not self.one_of_ or die in self.one_of_]
        return max([side * self.option_worth(die, hand) for die in kept], default=0.0)

    def phrase(self) -> Phrase:
        return self.order("keep", dice=one_of_icons(self.one_of_))
