"""A bot that repeats whatever it can, and a test of whether a loop survives the worst dice."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from hexadome_builder.simulation.games.matches import Match
from hexadome_engine.bots.random_bot import RowdyBot, is_obstacle_or_minion
from hexadome_engine.common.errors import EndlessPlay
from hexadome_engine.common.values import Symbol, short_id
from hexadome_engine.effects.abilities import Ability, Action, Switch
from hexadome_engine.model.components import Die
from hexadome_engine.model.library import Library
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.chance import Chance, stream
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS, BuySwitch, Option, UseAction, UseTrigger
from hexadome_engine.state.questions import Player, Question
from hexadome_engine.state.view import View

_USING = ("activation", "switch", "reaction", "action")
_FRESH_STARTS = ("activation", "round")
_LUCKY_ENTRIES = 200
"""Ledger entries played with normal dice: more than an activation has before a loop begins."""
_UNLUCKY_ENTRIES = 1000
"""Ledger entries played with the worst dice: enough to use up whatever was saved before."""


class LoopBot:
    """Plays like a RowdyBot, but uses the given abilities whenever they are on offer."""

    def __init__(self, seed: int, seat: int, abilities: Iterable[Ability], spends: bool) -> None:
        """With `spends`, it also repeats its last action for as long as it has the points."""
        self._otherwise = RowdyBot(seed, seat)
        self._random = stream(seed, f"insistence {seat}")
        self._wanted = list(dict.fromkeys(map(_name_of, abilities)))
        self._spends = spends
        self._last_action: str | None = None
        self._seeks_obstacles = self._random.random() < 0.5

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        answer = self._preferred(question) or self._otherwise.choose(question, look)
        if question.topic == "activation":
            self._last_action = None if answer is PASS else answer.label
        if question.topic == "activation" and answer is PASS:
            # One ability may use up what another needs, so each gets its turn to come first.
            self._random.shuffle(self._wanted)
        return answer

    def _preferred(self, question: Question) -> Option[object] | None:
        options = question.options
        if question.topic == "optional":
            return next(option for option in options if option is not PASS)
        if question.topic == "target" and self._seeks_obstacles:
            # An obstacle can be attacked for ever, where an enemy would fall.
            return next(filter(is_obstacle_or_minion, options), None)
        if question.topic not in _USING:
            return None
        for name in self._wanted:
            if found := next((option for option in options if _name_used(option) == name), None):
                return found
        again = self._spends and question.topic == "activation"
        return question.find(self._last_action) if again else None


def needs_luck(library: Library, match: Match, players: Sequence[Player], endless: Game) -> bool:
    """Whether the loop of an endless game stops when the dice turn bad partway through it.

    `players` are fresh ones that choose as the game's own did.
    """
    kinds = [entry.kind for entry in endless.ledger]
    start = max((at for at, kind in enumerate(kinds) if kind in _FRESH_STARTS), default=0)
    turning = start + min((len(kinds) - start) // 2, _LUCKY_ENTRIES)
    if not {"rolled", "rerolled"} & set(kinds[turning:]):
        return False

    def watch(game: Game) -> None:
        if any(entry.kind in _FRESH_STARTS for entry in game.ledger[turning:]):
            raise _LoopEnded
        if len(game.ledger) > turning + _UNLUCKY_ENTRIES:
            raise EndlessPlay(())

    chance = _WorseningDice(match.seed, lambda: len(again.ledger) >= turning)
    again: Game = Game(match.setup(library), players, chance, watch)
    try:
        with suppress(_LoopEnded):
            play(again)
    except EndlessPlay:
        return False
    return True


class _LoopEnded(Exception):
    """The activation that had the loop is over."""


class _WorseningDice(Chance):
    def __init__(self, seed: int, has_turned: Callable[[], bool]) -> None:
        super().__init__(seed)
        self._has_turned = has_turned

    def face(self, die: Die) -> tuple[Symbol, ...]:
        return min(die.faces, key=len) if self._has_turned() else super().face(die)


def _name_of(ability: Ability) -> str:
    """Its name without its card's, so that a copy on another card matches too."""
    if isinstance(ability, Switch):
        return short_id(ability.id).partition(".")[2]
    return ability.key if isinstance(ability, Action) else short_id(ability.id).split(".")[-1]


def _name_used(option: Option[object]) -> str | None:
    if isinstance(option, UseAction):
        return _name_of(option.value)
    if isinstance(option, BuySwitch):
        return _name_of(option.value[1])
    return option.value.name if isinstance(option, UseTrigger) else None
