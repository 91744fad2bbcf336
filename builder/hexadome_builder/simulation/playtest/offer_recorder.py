"""Plays a game and notes what its players were offered, which the ledger doesn't say."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from hexadome_builder.simulation.games.matches import Fault, Match, bots_for, fault_of
from hexadome_engine.common.values import short_id
from hexadome_engine.model.library import Library
from hexadome_engine.sequence.rounds import Result, play
from hexadome_engine.state.game import Game
from hexadome_engine.state.ledger import Kind
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import PASS, Player, Question
from hexadome_engine.state.view import View

_OFFERING = frozenset({"activation", "switch", "reaction"})
_NO_ABILITY = (PASS, "walk")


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

    def choose(self, question: Question, look: Callable[[], View]) -> str:
        if question.topic in _OFFERING:
            self._note(question)
        return self._bot.choose(question, look)

    def _note(self, question: Question) -> None:
        game = self.game
        moment, activation = len(game.ledger), game.activation
        # A menu comes up again and again in an activation, and that is still one chance.
        menu = activation and question.topic == "activation" and activation.piece.profile
        for option in question.options:
            if option in _NO_ABILITY or (menu and self._on_menus.get((menu, option)) is activation):
                continue
            self._on_menus[menu, option] = activation
            for kind, character, ability in self._meant(question, option):
                self._offers.append(Offered(moment, kind, character, ability))

    def _meant(self, question: Question, option: str) -> Iterator[tuple[Kind, str, str]]:
        game = self.game
        seat = game.seats[question.seat]
        verb, name, *_ = *option.split(" "), ""
        if verb == "play" and name:
            cards = (card.tactic.id for card in seat.hand)
            yield from (("tactic", "", id) for id in cards if short_id(id) == name)
        elif verb == "use" and name:
            for piece in game.characters:
                if piece.seat is seat and piece.profile and name in piece.profile.skills:
                    yield "skill", piece.item.id, piece.profile.skills[name].id
        elif verb == "buy" and name:
            for roller in game.roll.rollers if game.roll else ():
                if roller.piece.seat is seat:
                    yield "switch", roller.piece.item.id, f"{roller.piece.item.id}.{name}"
        elif game.activation and (action := _action_called(game, game.activation.piece, option)):
            yield "action", game.activation.piece.item.id, action


def _action_called(game: Game, piece: Piece, key: str) -> str | None:
    if piece.profile and (own := piece.profile.attacks.get(key) or piece.profile.actions.get(key)):
        return own.id
    return next((id for id in game.edition.common_actions if short_id(id) == key), None)
