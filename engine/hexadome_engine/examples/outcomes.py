"""Compares a game with what an example expects of it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast, get_args

from hexadome_engine.common.values import Attribute, short_id
from hexadome_engine.examples.notation import bad_example, piece_named, player_name, resolve_id
from hexadome_engine.geometry import sight
from hexadome_engine.model.examples import SIDES, ExpectedSide, ExpectedSight, HeldState, Outcome
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.rules import markers, vision
from hexadome_engine.sequence.rounds import result_of
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Seat

Comparison = tuple[Place, str, object, object]
"""Where it is written, what it is about, the expected value or None, and the actual one."""

_HELP = "If the example follows the rules, mend the card; if not, mend this line."


def mismatches(game: Game, outcome: Outcome, ended: bool) -> list[Fault]:
    comparisons = [*_pieces(game, outcome), *_hexes(game, outcome), *_table(game, outcome, ended)]
    for line in outcome.sight:
        comparisons += _sight(game, line)
    for side, expected in zip(game.sides, (outcome.home, outcome.away), strict=True):
        comparisons += _player(game, side.leader, expected) if expected else ()
        if expected and expected.partner:
            if len(side.seats) == 1:
                message = "This side has no second player."
                raise bad_example(Place(expected, "partner"), message, "Remove `partner`.")
            comparisons += _player(game, side.seats[1], expected.partner)
    return [
        Fault("example-outcome", place, f"{what}: expected {wanted}, found {found}.", _HELP)
        for place, what, wanted, found in comparisons
        if wanted is not None and str(wanted) != str(found)
    ]


def _bag(entries: Iterable[object]) -> str:
    """A list in which the order doesn't count."""
    return f"[{'; '.join(sorted(map(str, entries)))}]"


def _pieces(game: Game, outcome: Outcome) -> Iterator[Comparison]:
    for field in ("at", "damage", "states", "resources", "carrying", *get_args(Attribute)):
        for name, wanted in getattr(outcome, field).items():
            place = Place(outcome, field, name)
            piece = piece_named(game, name, place)
            if field == "at":
                found = piece.where if piece.hex is None else game.grid.labels[piece.hex]
                yield place, f"Where {name} is", wanted, found
            elif field == "states":
                yield place, f"The states of {name}", *_tokens(game, piece, wanted)
            elif field == "resources":
                for id, amount in wanted.items():
                    yield place, f"The {short_id(id)} of {name}", amount, piece.resources.get(id, 0)
            elif field == "carrying":
                held = (short_id(each.terrain.id) for each in game.ground if each.carrier is piece)
                yield place, f"What {name} carries", _bag(map(short_id, wanted)), _bag(held)
            elif field == "damage":
                yield place, f"The damage of {name}", wanted, piece.damage
            else:
                figure = game.attribute(piece, cast(Attribute, field))
                yield place, f"The {field} of {name}", wanted, figure


def _tokens(game: Game, piece: Piece, wanted: Sequence[HeldState]) -> tuple[str, str]:
    """The imposer and what it named count only for states where the example gives them."""
    with_imposer = {held.state for held in wanted if held.by}
    with_name = {held.state for held in wanted if held.names}

    def describe(state: str, blue: bool, by: str | None, names: str | None) -> str:
        text = short_id(state) + (" (blue)" if blue else "")
        if state in with_imposer:
            text += f" by {resolve_id(game.library, by) if by else 'nobody'}"
        if state in with_name:
            text += f" naming {resolve_id(game.library, names) if names else 'nothing'}"
        return text

    expected = (describe(held.state, held.side == "blue", held.by, held.names) for held in wanted)
    actual = (
        describe(each.state.id, each.blue, each.imposer.name if each.imposer else None, each.named)
        for each in piece.tokens
    )
    return _bag(expected), _bag(actual)


def _hexes(game: Game, outcome: Outcome) -> Iterator[Comparison]:
    for field in ("terrain", "minions"):
        for key, coords in getattr(outcome, field).items():
            hexes = [p.hex for p in game.pieces if p.item.id == key and p.hex is not None]
            hexes += [token.hex for token in game.ground if token.terrain.id == key]
            found = _bag(game.grid.labels[index] for index in hexes)
            yield (Place(outcome, field, key), f"Hexes with {short_id(key)}", _bag(coords), found)
    if outcome.face_down is not None:
        found = _bag(game.grid.labels[token.hex] for token in game.face_down)
        yield Place(outcome, "face_down"), "Face-down tokens", _bag(outcome.face_down), found


def _table(game: Game, outcome: Outcome, ended: bool) -> Iterator[Comparison]:
    activation, winner = game.activation, result_of(game).winner
    result = "draw" if winner is None else SIDES[winner]
    idle = "no activation under way"
    for field, what, found in (
        ("active", "The active character", activation.piece.name if activation else "none"),
        ("action_points", "Action points", activation.action_points if activation else idle),
        ("movement_points", "Movement points", activation.movement_points if activation else idle),
        ("underdog", "The Underdog", SIDES[game.underdog]),
        ("scoring_zone", "The scoring zone", game.scoring_zone or "none"),
        ("winner", "The winner", result if ended else "undecided"),
    ):
        wanted = getattr(outcome, field)
        if field == "active" and wanted not in (None, found):
            wanted = resolve_id(game.library, wanted, [str(found)])
        yield Place(outcome, field), what, wanted, found
    if outcome.burnt is not None:
        yield (Place(outcome, "burnt"), "Burnt zones", _bag(outcome.burnt), _bag(game.burnt))


def _sight(game: Game, line: ExpectedSight) -> Iterator[Comparison]:
    if line.is_ is None and line.cover is None:
        raise bad_example(Place(line), "This line of sight asks nothing.", "Add `is` or `cover`.")
    viewer = piece_named(game, line.from_, Place(line, "from_"))
    target = piece_named(game, line.to, Place(line, "to"))
    found: sight.Sight = "blocked"
    if viewer.hex is not None and target.hex is not None and vision.sees(game, viewer, target):
        found = sight.sight(game.grid, viewer.hex, target.hex, vision.sight_stoppers(game, viewer))
    yield Place(line, "is_"), f"Sight from {line.from_} to {line.to}", line.is_, found
    if line.cover is not None:
        words = ("no cover", "cover")
        covered = words[vision.has_cover(game, target, viewer)]
        yield Place(line, "cover"), f"{line.to}, seen by {line.from_}", words[line.cover], covered


def _player(game: Game, seat: Seat, expected: ExpectedSide) -> Iterator[Comparison]:
    side, whose = game.sides[seat.side], f"The {player_name(game, seat.index)} player's"
    for field in ("points", "frags", "hand", "deck", "discards", "aside", "order"):
        wanted = getattr(expected, field)
        found: object
        if field in ("points", "frags"):
            found = getattr(side, field)
        elif field == "order":
            wanted = wanted and ", ".join(map(short_id, wanted))
            found = ", ".join(short_id(piece.item.id) for piece in side.order)
        elif isinstance(wanted, tuple):
            wanted = _bag(map(short_id, wanted))
            found = _bag(short_id(card.tactic.id) for card in getattr(seat, field))
        else:
            found = len(getattr(seat, field))
        yield Place(expected, field), f"{whose} {field}", wanted, found
    place = Place(expected, "command_points")
    yield place, f"{whose} command points", expected.command_points, seat.command_points
    if expected.holds is not None:
        held = (number for number, holder in markers.holders(game).items() if holder == side.index)
        yield (Place(expected, "holds"), f"{whose} markers", _bag(expected.holds), _bag(held))
    trackers = game.scorer.trackers if game.scorer else []
    own = [each for each in trackers if each.side == side.index and each.seat in (None, seat.index)]
    for id, points in expected.scores.items():
        earned = next((each.points for each in own if each.objective.id == id), "no such objective")
        yield Place(expected, "scores", id), f"{whose} points for {short_id(id)}", points, earned
