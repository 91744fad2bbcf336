"""Plays a game and notes what its players were offered, which the ledger doesn't say."""

from collections.abc import Callable
from typing import NamedTuple

from hexadome_builder.simulation.games.matches import Fault, Match, bots_for, fault_of
from hexadome_engine.model.library import Library
from hexadome_engine.sequence.rounds import Result, play
from hexadome_engine.state.game import Game
from hexadome_engine.state.ledger import Kind
from hexadome_engine.state.options import BuySwitch, Option, UseAction, UseTrigger
from hexadome_engine.state.questions import Player, Question
from hexadome_engine.state.view import View

_OFFERING = frozenset({"activation", "switch", "reaction"})


class Offered(NamedTuple):
    moment: int
    """How long the ledger was."""
    kind: Kind
    """The entry that taking it up would make."""
    character: str
    """Empty for a tactic."""
    ability: str


class RecordedGame(NamedTuple):
    game: Game | None
    ending: Result | Fault
    offers: list[Offered]


def play_recorded(
    library: Library, match: Match, at_rest: Callable[[Game], None] | None = None
) -> RecordedGame:
    game, offers = None, list[Offered]()
    try:
        players = [_OfferRecorder(bot, offers) for bot in bots_for(match)]
        game = Game(match.setup(library), players, watch=at_rest)
        for player in players:
            player.game = game
        return RecordedGame(game, play(game), offers)
    # As in `check`, whatever a stranger's cards do to the engine is a finding about them.
    except Exception as error:
        return RecordedGame(game, fault_of(error, game.ledger if game else []), offers)


class _OfferRecorder:
    game: Game

    def __init__(self, bot: Player, offers: list[Offered]) -> None:
        self._bot = bot
        self._offers = offers
        self._on_menus: dict[tuple[object, str], object] = {}

    def choose(self, question: Question, look: Callable[[], View]) -> Option[object]:
        if question.topic in _OFFERING:
            self._note(question)
        return self._bot.choose(question, look)

    def _note(self, question: Question) -> None:
        game = self.game
        moment, activation = len(game.ledger), game.activation
        # A menu comes up again and again in an activation, and that is still one chance.
        menu = activation and question.topic == "activation" and activation.piece.profile
        for option in question.options:
            if menu and self._on_menus.get((menu, option.label)) is activation:
                continue
            self._on_menus[menu, option.label] = activation
            if use := _use_of(game, option):
                self._offers.append(Offered(moment, *use))


def _use_of(game: Game, option: Option[object]) -> tuple[Kind, str, str] | None:
    """The kind of entry, the character and the ability that the ledger would record for it."""
    if isinstance(option, UseAction) and game.activation:
        return "action", game.activation.piece.item.id, option.value.id
    if isinstance(option, BuySwitch):
        roller, switch = option.value
        return "switch", roller.piece.item.id, switch.id
    if isinstance(option, UseTrigger):
        card, context = option.value.card, option.value.context
        if card:
            return "tactic", "", card.tactic.id
        if context.me:
            return "skill", context.me.item.id, context.source
    return None
