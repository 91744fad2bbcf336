"""Holds a report's tally to what it expects."""

from collections.abc import Callable, Iterator
from functools import partial

from hexadome_engine.common.values import short_id
from hexadome_engine.missions.events import STONE
from hexadome_engine.model.reports import Expected
from hexadome_engine.tabletop.faults import Fault, Place, known
from hexadome_engine.tabletop.lineup import NO_WINNER
from hexadome_engine.tabletop.state import Reported

_HELP = "Work it out from the rules. `hexadome score` on this file explains every point."


def surprises(game: Reported, expect: Expected) -> Iterator[Fault]:
    figures: dict[str, Callable[[Reported, str, Place], tuple[str, int]]] = {
        "points": _total,
        "stone": _stone,
        "command_points": _command_points,
    }
    checks = [
        (Place(expect, field, name), wanted, partial(figure, game, name))
        for field, figure in figures.items()
        for name, wanted in getattr(expect, field).items()
    ]
    checks += [
        (Place(expect, "scores", name, id), wanted, partial(_score, id, game, name))
        for name, scores in expect.scores.items()
        for id, wanted in scores.items()
    ]
    for place, wanted, find in checks:
        try:
            _compare(place, *find(place), wanted)
        except Fault as fault:
            yield fault
    if expect.winner:
        place, results = Place(expect, "winner"), [*game.lineup.sides, *NO_WINNER]
        actual = NO_WINNER[not game.is_over] if game.winner is None else results[game.winner]
        try:
            _compare(place, "The winner", actual, known(expect.winner, results, "side", place))
        except Fault as fault:
            yield fault


def _compare(place: Place, what: str, actual: object, wanted: object) -> None:
    if actual != wanted:
        raise Fault("example-outcome", place, f"{what}: expected {wanted}, got {actual}.", _HELP)


def _total(game: Reported, name: str, place: Place) -> tuple[str, int]:
    return f"The points of `{name}`", game.scorer.points(game.lineup.side(name, place))


def _stone(game: Reported, name: str, place: Place) -> tuple[str, int]:
    side = game.lineup.side(name, place)
    points = sum(a.points for a in game.scorer.awards if (a.side, a.source) == (side, STONE))
    return f"The points of `{name}` from the stone", points


def _command_points(game: Reported, name: str, place: Place) -> tuple[str, int]:
    return f"The command points of `{name}`", game.purses.left[game.lineup.seat(name, place)]


def _score(id: str, game: Reported, name: str, place: Place) -> tuple[str, int]:
    sides, seats = game.lineup.sides, game.lineup.seats
    name = known(name, [*sides, *seats], "player or side", place)
    for pursuit in game.scorer.pursuits:
        owner = sides[pursuit.side] if pursuit.seat is None else seats[pursuit.seat]
        if (owner, pursuit.objective.id) == (name, id):
            return f"The points of `{name}` from `{short_id(id)}`", pursuit.points
    help = "A secondary goes under the player who picked it, and a primary under a side."
    raise Fault("bad-report", place, f"`{name}` doesn't have `{short_id(id)}`.", help)
