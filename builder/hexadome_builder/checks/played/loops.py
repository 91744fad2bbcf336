"""Finds endless loops with a bot that repeats whatever it can, and saves each as a replay."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.played.loop_candidates import (
    ACTION_POINTS,
    LoopCandidate,
    loop_candidates,
)
from hexadome_builder.checks.played.schedule import short_seed
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.saving.changes import CannotSave
from hexadome_builder.common.saving.outputs import free_name
from hexadome_builder.common.shell import shell_command
from hexadome_builder.packs import LoadedPack
from hexadome_builder.simulation.games.coverage import Coverage
from hexadome_builder.simulation.games.game_diagnostics import fault_diagnostic
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import Fault, Match, Played, play_match
from hexadome_builder.simulation.replays.records import Record, record_of
from hexadome_builder.simulation.replays.replay_files import save_game
from hexadome_engine.bots.random_bot import RowdyBot, is_obstacle_or_minion
from hexadome_engine.common.errors import EndlessPlay, SetupError
from hexadome_engine.common.values import Symbol, short_id
from hexadome_engine.effects.abilities import Ability, Action, Switch
from hexadome_engine.language.passives.grants import LiftLimit
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import Die
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.chance import Chance, stream
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS, BuySwitch, Option, UseAction, UseTrigger
from hexadome_engine.state.questions import Player, Question
from hexadome_engine.state.view import View
from hexadome_engine.teams.random_teams import FeaturedCard, fitting

ENDLESS_PLAY = Code(
    "endless-play",
    ("error",),
    """A player could keep one activation going for ever.

    An action or a skill is free and unlimited, a switch gives back its own price, or effects set
    each other off. This is reported only when a test game really didn't end, even with the worst
    dice, so a repeat that uses something up or needs a lucky roll is no loop. The game is saved,
    and `hexadome replay` shows it.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    actions:
      stretch:
        name: Stretch
        cost: 0
        <|once-per: activation>
        always:
          - gain: {movement-points: 1}
    """,
    is_static=False,
)

GAMES_PER_CARD = 4
_PARTNERS = 3
"""How many other candidates' cards join a game."""
_MOST_LOOPS = 10
"""The search stops after this many, since each takes a while to play out."""
_USING = ("activation", "switch", "reaction", "action")
_FRESH_STARTS = ("activation", "round")
_LUCKY_ENTRIES = 200
"""Ledger entries played with normal dice: more than an activation has before a loop begins."""
_UNLUCKY_ENTRIES = 1000
"""Ledger entries played with the worst dice: enough to use up whatever was saved before."""


def loop_checks(index: PackIndex, edition: Edition, seed: int, replays: Path) -> list[Diagnostic]:
    pack = index.pack
    by_item: dict[Item, list[LoopCandidate]] = {}
    for candidate in loop_candidates(index):
        by_item.setdefault(candidate.item, []).append(candidate)
    search = _LoopSearch(index, edition, by_item)
    found: dict[str, Diagnostic] = {}
    for item in (item for item in pack.items if item in by_item):
        for match, players in search.games_for(item, seed):
            loop = loop_in(pack, match, players, replays)
            if loop:
                found.setdefault(loop.message, loop)
            # A loop of other cards says nothing about this one.
            if loop and loop.span and pack.items_by_file.get(loop.span.file) is item:
                break
        if len(found) >= _MOST_LOOPS:
            break
    return list(found.values())


def loop_in(
    pack: LoadedPack, match: Match, players: Callable[[], Sequence[Player]], replays: Path
) -> Diagnostic | None:
    """Plays a match, and reports it if it has a loop that needs no luck."""
    library = pack.library
    game, ending = played = play_match(library, match, players())
    if not (game and isinstance(ending, Fault) and ending.code == ENDLESS_PLAY.name):
        return None
    if needs_luck(library, match, players(), game):
        return None
    scenario, edition = library.scenarios[match.scenario], library.editions[match.edition]
    record = record_of(played, fault_diagnostic(ending, scenario, edition, [pack], library))
    command = _saved(pack, match, played, record, replays)
    return fault_diagnostic(ending, scenario, edition, [pack], library, command)


class _LoopSearch:
    def __init__(
        self, index: PackIndex, edition: Edition, candidates: dict[Item, list[LoopCandidate]]
    ) -> None:
        self._index, self._edition, self._candidates = index, edition, candidates
        self._coverage = Coverage((), index.library)
        self._givers: dict[str, list[Item]] = {}
        for candidate in (each for group in candidates.values() for each in group):
            for given in candidate.gives:
                self._givers.setdefault(given, []).append(candidate.item)

    def games_for(
        self, item: Item, seed: int
    ) -> Iterator[tuple[Match, Callable[[], list[Player]]]]:
        library = self._index.library
        scenario = item if isinstance(item, Scenario) else library.scenarios[defaults.SCENARIO]
        for attempt in range(GAMES_PER_CARD):
            own_seed = short_seed(seed, attempt)
            # The first game has no partners, so that another card's loop can't hide this one's.
            items = [item, *self._partners(item, own_seed, wide=attempt > 0)]
            cards = self._cards(items)
            featured = fitting(cards * 2, self._edition, mirror=True)
            try:
                match = Request(scenario, self._edition, own_seed, tuple(featured)).match(library)
            except SetupError:
                # The test games report it.
                return
            yield match, partial(self._players, own_seed, items, cards)

    def _partners(self, item: Item, seed: int, wide: bool) -> list[Item]:
        """Candidates that give what this one needs."""
        random = stream(seed, f"partners of {item.id}")
        needs = sorted({need for candidate in self._candidates[item] for need in candidate.needs})
        givers = [self._givers[need] for need in needs if wide and need in self._givers]
        picked = [random.choice(random.choice(givers)) for _ in range(_PARTNERS if givers else 0)]
        return [each for each in dict.fromkeys(picked) if each is not item]

    def _cards(self, items: Sequence[Item]) -> list[FeaturedCard]:
        cards = self._coverage.cards_for(items)
        # A character's own tactics may be what lifts its limits.
        library = self._index.library
        lifting = [
            tactic
            for card in cards
            for tactic in library.tactics_of(card.id)
            if any(self._index.every(LiftLimit, tactic))
        ]
        return [*cards, *lifting]

    def _players(
        self, seed: int, items: Sequence[Item], cards: Sequence[FeaturedCard]
    ) -> list[Player]:
        candidates = [candidate for item in items for candidate in self._candidates[item]]
        abilities = [candidate.ability for candidate in candidates]
        abilities += [card for card in cards if isinstance(card, Tactic)]
        spends = any(ACTION_POINTS in candidate.gives for candidate in candidates)
        return [LoopBot(seed, seat, abilities, spends) for seat in (0, 1)]


def _saved(pack: LoadedPack, match: Match, played: Played, record: Record, folder: Path) -> str:
    """Saves the game, and returns the command that shows it."""
    name = short_id(record.culprits[0])[:60] if record.culprits else "loop"
    plain = "".join(
        letter if letter.isalnum() else "-" for letter in f"{pack.manifest.id[:40]}-{name}"
    )
    try:
        file = free_name(folder / f"{plain}-{match.seed}.json")
        save_game(file, match, played, record, [pack])
    except CannotSave as error:
        return f"check again with `--replays FOLDER`, as {error}"
    return shell_command("hexadome", "replay", file)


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
