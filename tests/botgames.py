"""Seeded games between bots, for their tests and benchmarks."""

from functools import cache

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_engine.bots import BOTS
from hexadome_engine.state.game import Game


@cache
def shipped():
    return load_packs().library


def new_game(seed, bots=("sensible", "sensible"), scenario="core/assault", library=None, **request):
    """`bots` are names or classes, one for each side."""
    library = library or shipped()
    edition = library.editions[request.pop("edition", "core/revised")]
    match = Request(library.scenarios[scenario], edition, seed, **request).match(library)
    makers = [
        BOTS.get(bot, bot) for bot, teams in zip(bots, match.sides, strict=True) for _ in teams
    ]
    return Game(match.setup(library), [make(seed, seat) for seat, make in enumerate(makers)])


class Parrot:
    """Gives a finished game's answers again, without thinking."""

    def __init__(self, answers):
        self.answers = iter(answers)

    def choose(self, question, look):
        return question.find(next(self.answers))


def replayed(game):
    return Game(game.setup, [Parrot(game.answers)] * len(game.seats))
