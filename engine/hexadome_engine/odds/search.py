"""The exact odds of a roll between two cards, by expectiminimax over the real rules.

The rules can't be paused, so each line of play is replayed from a snapshot. Nearly all of them
start at the thrown dice and stop at a position that is in the memo. Only one that comes to a new
result is played from the declaration, to let the action's own effects apply.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any

from hexadome_engine.effects.abilities import Switch
from hexadome_engine.odds.roll_game import (
    MAX_PICKS,
    AlreadySolved,
    Branch,
    DiceThrown,
    EndlessSwitch,
    Line,
    NeedsMoreDetail,
    RollFinished,
    RollGame,
)
from hexadome_engine.odds.roll_setup import RollSetup, attempt
from hexadome_engine.odds.snapshots import Snapshot
from hexadome_engine.odds.throws import Detail, Throws, dice_signature
from hexadome_engine.odds.weights import (
    TOO_MANY,
    Distribution,
    Fact,
    NodeValue,
    OddsError,
    best,
    distribution,
    weighted_average,
)
from hexadome_engine.rules import rolls
from hexadome_engine.state.dice import Roll, Rolled

MAX_LINES = 1_000_000
"""About a minute's work."""

Script = Sequence[Any]
Memo = dict[Hashable, NodeValue]

PURCHASE_LIMIT = 3
"""How often a switch that pays for itself may be bought."""


@dataclass(frozen=True)
class SwitchOdds:
    side: int
    """0 for the active fighter's, 1 for the other's."""
    switch: Switch
    affordable: Fraction
    """When the switches step begins, and if nothing else is bought."""


@dataclass(frozen=True)
class CardOdds:
    range: int
    pools: tuple[Mapping[tuple[str, ...], Fraction], ...]
    """What each side rolls. It has more than one pool only if chance comes before the roll."""
    to_defender: Distribution
    to_attacker: Distribution
    successes: Distribution
    """Those that the active fighter has left."""
    frag_defender: Fraction
    frag_attacker: Fraction
    repeat: Fraction
    """The chance that a free repeat is granted or can be bought."""
    switches: tuple[SwitchOdds, ...]
    purchase_limit: int | None = None
    """Set when a switch could be bought without end: how often each was allowed."""


def card_odds(setup: RollSetup) -> CardOdds:
    """Raises OddsError if the rules forbid the roll, or if it has too many lines to count."""
    try:
        return _searched_odds(setup, None)
    except EndlessSwitch:
        return _searched_odds(setup, PURCHASE_LIMIT)


def _searched_odds(setup: RollSetup, purchase_limit: int | None) -> CardOdds:
    game = RollGame(setup, purchase_limit)
    apart = 0 if setup.range == 0 else game.distance(*game.fighters) or 0
    printed = {
        (side, switch.id): switch
        for side, piece in enumerate(game.fighters)
        if piece.profile and (side == 0 or not setup.action or setup.action.is_attack)
        for switch in piece.profile.switches
    }
    printed |= {(0, switch.id): switch for switch in setup.action.switches} if setup.action else {}
    search = Search(game)
    facts = search.run().facts

    def weights(kind: str) -> dict[Any, int]:
        return {detail: weight for (name, detail), weight in facts.items() if name == kind}

    def chance(kind: str, detail: object = None) -> Fraction:
        return Fraction(weights(kind).get(detail, 0), search.certainty)

    switches = sorted((search.switches | printed).items(), key=lambda pair: pair[0])
    return CardOdds(
        range=apart,
        pools=tuple(
            {pool: chance("pool", (side, pool)) for whose, pool in weights("pool") if whose == side}
            for side in (0, 1)
        ),
        to_defender=distribution(weights("dealt")),
        to_attacker=distribution(weights("taken")),
        successes=distribution(weights("successes")),
        frag_defender=chance("frag"),
        frag_attacker=chance("fragged"),
        repeat=chance("repeat"),
        switches=tuple(SwitchOdds(key[0], each, chance("switch", key)) for key, each in switches),
        purchase_limit=purchase_limit,
    )


class Search:
    def __init__(self, game: RollGame) -> None:
        self.certainty: int = lcm(*(len(die.faces) for die in game.library.dice.values()))
        self.certainty **= MAX_PICKS
        """The weight of probability 1. Any line's dice divide it exactly."""
        self.switches: dict[tuple[int, str], Switch] = {}
        """Every switch that was declared, by side and id."""
        self._game = game
        self._start = Snapshot(game)
        self._details = [Detail.TOTALS, Detail.TOTALS]
        self._late_details = [Detail.TOTALS, Detail.TOTALS]
        self._memos: dict[Hashable, Memo] = defaultdict(dict)
        self._lines = 0

    def run(self) -> NodeValue:
        while True:
            try:
                return self._from_declaration(())
            except NeedsMoreDetail as need:
                for details in (self._details, self._late_details)[: 1 + need.late]:
                    details[need.side] = max(details[need.side], need.detail)
                self._memos.clear()

    def _from_declaration(self, script: Script) -> NodeValue:
        game, memo = self._game, Memo()
        line = self._begin(self._start, Line(script, 0, memo))
        game.late_details = self._late_details
        try:
            attempt(game, game.roll_setup, *game.fighters)
            value = self._outcome()
        except RollFinished:
            value = self._outcome()
        except AlreadySolved as known:
            value = known.value
        except DiceThrown:
            value = self._over_all_throws(line)
        return self._backtrack(line, value, memo, self._from_declaration)

    def _over_all_throws(self, line: Line) -> NodeValue:
        game, roll = self._game, self._game.roll
        assert roll is not None
        pools = [roller.dice for roller in roll.rollers]
        # The engine's own throw only showed which dice there are.
        thrown = sum(each.die is not None for pool in pools for each in pool)
        line.branches = [branch for branch in line.branches if branch.at < line.at - thrown]
        self.switches |= {(side, switch.id): switch for side, switch in game.offered}
        offered = tuple((side, switch.id, len(switch.do)) for side, switch in game.offered)
        memo = self._memos[offered, game.early_answers]
        facts: list[Fact] = [("pool", (side, _entries(pool))) for side, pool in enumerate(pools)]
        key = (game.state(), *facts)
        if key not in memo:
            throws = Throws(pools, self._details[: len(pools)])
            if len(throws) > MAX_LINES:
                raise OddsError(TOO_MANY)
            table, at = Snapshot(game), line.at

            def from_dice(script: Script) -> NodeValue:
                line = self._begin(table, Line(script, at, memo))
                return self._backtrack(line, self._play_dice(roll, line, memo), memo, from_dice)

            value = weighted_average(
                (ways, from_dice((*line.picks, throw))) for ways, throw in throws
            )
            memo[key] = self._with_facts(value, facts)
        return memo[key]

    def _play_dice(self, roll: Roll, line: Line, memo: Memo) -> NodeValue:
        game = self._game
        try:
            game.lay_dice(roll)
            rolls.play_dice(game, roll)
        except AlreadySolved as known:
            return known.value
        left = [
            (dice_signature(roller.dice, Detail.TOTALS), *sorted(roller.loose))
            for roller in roll.rollers
            if game.relevance.counts_symbols
        ]
        key = (game.successes, game.state(), *left)
        if key not in memo:
            memo[key] = self._from_declaration(line.picks)
        return memo[key]

    def _begin(self, snapshot: Snapshot, line: Line) -> Line:
        self._lines += 1
        if self._lines > MAX_LINES:
            raise OddsError(TOO_MANY)
        snapshot.restore()
        self._game.line = line
        return line

    def _backtrack(
        self, line: Line, value: NodeValue, memo: Memo, play: Callable[[Script], NodeValue]
    ) -> NodeValue:
        """Goes back along a line that ended with `value`, trying each branch's other options."""
        for branch in reversed(line.branches):
            if len(branch.options) > 1:
                value = self._try_all_options(branch, value, line.picks[: branch.at], play)
            if branch.facts:
                value = self._with_facts(value, branch.facts)
            if branch.key is not None:
                memo[branch.key] = value
        return value

    def _try_all_options(
        self, branch: Branch, first: NodeValue, before: Script, play: Callable[[Script], NodeValue]
    ) -> NodeValue:
        values = {branch.options[0]: first}
        for option in branch.options:
            if option not in values:
                values[option] = play((*before, option))
        if branch.side is None:
            return weighted_average((1, values[face]) for face in branch.options)
        return best(values.values(), branch.side)

    def _with_facts(self, value: NodeValue, facts: Sequence[Fact]) -> NodeValue:
        return value._replace(facts={**value.facts, **dict.fromkeys(facts, self.certainty)})

    def _outcome(self) -> NodeValue:
        game = self._game
        taken, dealt = game.taken
        fallen, felled = (piece.where in ("infirmary", "gone") for piece in game.fighters)
        repeats = bool(game.declared and game.declared.afterwards)
        advantage = [dealt - taken, felled - fallen]
        if not (game.roll_setup.action and game.roll_setup.action.is_attack):
            advantage = [game.successes > 0, *advantage, game.successes]
        facts: list[Fact] = [("dealt", dealt), ("taken", taken), ("successes", game.successes)]
        happened = {"frag": felled, "fragged": fallen, "repeat": repeats}
        facts += [(name, None) for name, true in happened.items() if true]
        return NodeValue(
            tuple(self.certainty * each for each in (*advantage, repeats)),
            self.certainty * (dealt + taken),
            dict.fromkeys(facts, self.certainty),
        )


def _entries(pool: Sequence[Rolled]) -> tuple[str, ...]:
    return tuple(name for each in pool for name in ([each.die.id] if each.die else each.symbols))
