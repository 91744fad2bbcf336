"""Plays every line of a roll through the rules, and works out what the best lines come to.

The rules can't be paused, so each line is replayed from a snapshot. Nearly all of them start at
the thrown dice and stop where they meet a line already seen. Only one that comes to a new result
is played from the declaration, to let the action's own effects apply.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from math import lcm
from typing import Any

from hexadome_engine.effects.abilities import Switch
from hexadome_engine.odds.lines import MAX_PICKS, Fork, Known, Line
from hexadome_engine.odds.rehearsal import LookCloser, Over, Rehearsal, Thrown
from hexadome_engine.odds.roll_setup import attempt
from hexadome_engine.odds.snapshots import Snapshot
from hexadome_engine.odds.spreads import TOO_MANY, Fact, OddsError, Spread, best, mixed
from hexadome_engine.odds.throws import Detail, Throws, likeness
from hexadome_engine.rules import rolls
from hexadome_engine.state.dice import Roll, Rolled

MAX_LINES = 1_000_000
"""About a minute's work."""

Script = Sequence[Any]
Memory = dict[Hashable, Spread]


class Search:
    def __init__(self, game: Rehearsal) -> None:
        self.certainty: int = lcm(*(len(die.faces) for die in game.library.dice.values()))
        self.certainty **= MAX_PICKS
        """The weight of a sure thing, which any line's dice divide exactly."""
        self.switches: dict[tuple[int, str], Switch] = {}
        """Every switch that was declared, by side and id."""
        self._game = game
        self._start = Snapshot(game)
        self._details = [Detail.TOTALS, Detail.TOTALS]
        self._late_details = [Detail.TOTALS, Detail.TOTALS]
        self._memories: dict[Hashable, Memory] = defaultdict(dict)
        self._lines = 0

    def run(self) -> Spread:
        while True:
            try:
                return self._from_declaration(())
            except LookCloser as need:
                for details in (self._details, self._late_details)[: 1 + need.late]:
                    details[need.side] = max(details[need.side], need.detail)
                self._memories.clear()

    def _from_declaration(self, script: Script) -> Spread:
        game, memory = self._game, Memory()
        line = self._begin(self._start, Line(script, 0, memory))
        game.late_details = self._late_details
        try:
            attempt(game, game.trial, *game.fighters)
            spread = self._outcome()
        except Over:
            spread = self._outcome()
        except Known as known:
            spread = known.spread
        except Thrown:
            spread = self._over_all_throws(line)
        return self._unwind(line, spread, memory, self._from_declaration)

    def _over_all_throws(self, line: Line) -> Spread:
        game, roll = self._game, self._game.roll
        assert roll is not None
        pools = [roller.dice for roller in roll.rollers]
        # The engine's own throw only showed which dice there are.
        thrown = sum(each.die is not None for pool in pools for each in pool)
        line.forks = [fork for fork in line.forks if fork.at < line.at - thrown]
        self.switches |= {(side, switch.id): switch for side, switch in game.offered}
        offered = tuple((side, switch.id, len(switch.do)) for side, switch in game.offered)
        memory = self._memories[offered, game.terms]
        facts: list[Fact] = [("pool", (side, _entries(pool))) for side, pool in enumerate(pools)]
        key = (game.state(), *facts)
        if key not in memory:
            throws = Throws(pools, self._details[: len(pools)])
            if len(throws) > MAX_LINES:
                raise OddsError(TOO_MANY)
            table, at = Snapshot(game), line.at

            def from_dice(script: Script) -> Spread:
                line = self._begin(table, Line(script, at, memory))
                return self._unwind(line, self._play_dice(roll, line, memory), memory, from_dice)

            spread = mixed((ways, from_dice((*line.picks, throw))) for ways, throw in throws)
            memory[key] = self._with_facts(spread, facts)
        return memory[key]

    def _play_dice(self, roll: Roll, line: Line, memory: Memory) -> Spread:
        game = self._game
        try:
            game.lay_dice(roll)
            rolls.play_dice(game, roll)
        except Known as known:
            return known.spread
        left = [
            (likeness(roller.dice, Detail.TOTALS), *sorted(roller.loose))
            for roller in roll.rollers
            if game.relevance.counts_symbols
        ]
        key = (game.successes, game.state(), *left)
        if key not in memory:
            memory[key] = self._from_declaration(line.picks)
        return memory[key]

    def _begin(self, snapshot: Snapshot, line: Line) -> Line:
        self._lines += 1
        if self._lines > MAX_LINES:
            raise OddsError(TOO_MANY)
        snapshot.restore()
        self._game.line = line
        return line

    def _unwind(
        self, line: Line, spread: Spread, memory: Memory, play: Callable[[Script], Spread]
    ) -> Spread:
        """Goes back along a line that came to `spread`, trying what it passed over."""
        for fork in reversed(line.forks):
            if len(fork.options) > 1:
                spread = self._settle(fork, spread, line.picks[: fork.at], play)
            if fork.facts:
                spread = self._with_facts(spread, fork.facts)
            if fork.key is not None:
                memory[fork.key] = spread
        return spread

    def _settle(
        self, fork: Fork, first: Spread, before: Script, play: Callable[[Script], Spread]
    ) -> Spread:
        spreads = {fork.options[0]: first}
        for option in fork.options:
            if option not in spreads:
                spreads[option] = play((*before, option))
        if fork.side is None:
            return mixed((1, spreads[face]) for face in fork.options)
        return best(spreads.values(), fork.side)

    def _with_facts(self, spread: Spread, facts: Sequence[Fact]) -> Spread:
        return Spread(
            spread.edge, spread.harm, {**spread.facts, **dict.fromkeys(facts, self.certainty)}
        )

    def _outcome(self) -> Spread:
        game = self._game
        taken, dealt = game.taken
        fallen, felled = (piece.where in ("infirmary", "gone") for piece in game.fighters)
        repeats = bool(game.declared and game.declared.afterwards)
        edge = [dealt - taken, felled - fallen]
        if not (game.trial.action and game.trial.action.is_attack):
            edge = [game.successes > 0, *edge, game.successes]
        facts: list[Fact] = [("dealt", dealt), ("taken", taken), ("successes", game.successes)]
        happened = {"frag": felled, "fragged": fallen, "repeat": repeats}
        facts += [(name, None) for name, true in happened.items() if true]
        return Spread(
            tuple(self.certainty * each for each in (*edge, repeats)),
            self.certainty * (dealt + taken),
            dict.fromkeys(facts, self.certainty),
        )


def _entries(pool: Sequence[Rolled]) -> tuple[str, ...]:
    return tuple(name for each in pool for name in ([each.die.id] if each.die else each.symbols))
