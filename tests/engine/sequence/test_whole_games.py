"""Properties of seeded random games, and proof that the invariants would notice a breach."""

from collections import Counter
from copy import deepcopy
from itertools import product

import pytest

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import bots_for
from hexadome_engine.bots import BOTS
from hexadome_engine.common.errors import BrokenInvariant
from hexadome_engine.sequence.invariants import InvariantWatch
from hexadome_engine.sequence.opening import set_up
from hexadome_engine.sequence.rounds import play, play_round
from hexadome_engine.state.game import Game, Setup
from hexadome_engine.state.options import PASS, PickHex, PickPiece, UseAction, Walk
from hexadome_engine.state.pieces import Activation, Piece, Token
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import view_for
from hexadome_engine.teams.random_teams import draft_pool, empty_team, random_teams

LIBRARY = load_packs().library
SETTINGS = list(product(LIBRARY.scenarios, LIBRARY.editions))


def new_game(seed, setting=SETTINGS[0], bot="rowdy", seats=2, draft=False, watch=None):
    scenario, edition = LIBRARY.scenarios[setting[0]], LIBRARY.editions[setting[1]]
    if scenario.format:
        match = Request(scenario, edition, seed, draft=draft, bot=bot).match(LIBRARY)
        return Game(match.setup(LIBRARY), bots_for(match), watch=watch)
    teams = [empty_team()] * seats if draft else random_teams(LIBRARY, edition, seed, seats=seats)
    sides = tuple(teams[::2]), tuple(teams[1::2])
    pool = draft_pool(LIBRARY, edition, seed, seats=seats) if draft else ()
    players = [BOTS[bot](seed, seat) for seat in range(seats)]
    return Game(Setup(LIBRARY, scenario, edition, sides, seed, pool), players, watch=watch)


class Properties:
    """Said again here in plain terms, so that they don't rest on InvariantWatch alone."""

    def __init__(self):
        self.invariants = InvariantWatch()
        self.cards = None

    def __call__(self, game):
        self.invariants(game)
        on_board = [piece for piece in game.pieces if piece.where == "board"]
        assert len({piece.hex for piece in on_board}) == len(on_board)
        assert all(p.damage < game.attribute(p, "health") for p in on_board if p.seat)
        piles = (s.hand + s.deck + s.discards + s.in_play + s.removed + s.aside for s in game.seats)
        cards = Counter(card for pile in piles for card in pile)
        self.cards = self.cards or cards
        assert cards == self.cards


def play_and_check(game):
    game.watch = Properties()
    result = play(game)
    assert len(game.watch.cards) == 10 * len(game.seats) + 2 * len(game.characters)
    for entry in game.ledger:
        if entry.kind == "rolled" and entry.what:
            assert max(Counter(die.split()[0] for die in entry.what.split(", ")).values()) <= 3
    for side in (0, 1):
        own = [e for e in game.ledger if e.seat is not None and game.seats[e.seat].side == side]
        assert result.points[side] == sum(e.amount for e in own if e.kind == "points")
        assert result.frags[side] == sum(e.kind == "frag" for e in own)
    assert result.rounds == game.scenario.rounds or max(result.points) >= 8


@pytest.mark.parametrize("bot", ["rowdy", "random", "sensible"])
@pytest.mark.parametrize("setting", SETTINGS, ids="+".join)
def test_mixed_lineups_in_every_scenario_and_edition(setting, bot):
    play_and_check(new_game(SETTINGS.index(setting) + len(bot) * 100, setting, bot))


@pytest.mark.parametrize("setting", [*SETTINGS[:2], SETTINGS[-3]], ids="+".join)
def test_a_draft(setting):
    game = new_game(SETTINGS.index(setting), setting, draft=True)
    play_and_check(game)
    assert len({piece.item for piece in game.characters}) == 8


def test_four_seats_on_two_sides():
    game = new_game(7, seats=4)
    play_and_check(game)
    assert [seat.side for seat in game.seats] == [0, 0, 1, 1]
    for kind in ("action", "tactic"):
        assert {entry.seat for entry in game.ledger if entry.kind == kind} == {0, 1, 2, 3}


def test_a_view_is_the_same_whatever_is_hidden():
    looks = Counter()

    def peek(game):
        looks["rests"] += 1
        if looks["rests"] % 5:
            return
        for seat, rival in (game.seats, game.seats[::-1]):
            seen, side = view_for(game, seat), game.sides[rival.side]
            kept = rival.hand, rival.deck, seat.deck, side.order
            cards, held = (rival.hand + rival.deck)[::-1], len(rival.hand)
            rival.hand, rival.deck, seat.deck = cards[:held], cards[held:], seat.deck[::-1]
            side.order = side.order[: game.revealed] + side.order[game.revealed :][::-1]
            assert view_for(game, seat) == seen
            disguised = view_for(game, rival)
            rival.hand, rival.deck, seat.deck, side.order = kept
            true = view_for(game, rival)
            looks["hand"] += disguised.seats != true.seats
            looks["order"] += disguised.sides != true.sides

    play(new_game(3, watch=peek))
    # Their owner does see the changes.
    assert looks["hand"] > 10
    assert looks["order"] > 10


@pytest.fixture(scope="module")
def position():
    game = new_game(1, bot="random")
    set_up(game)
    play_round(game)
    return game


def stack(game, first, second):
    second.hex = first.hex


def stand_on_a_wall(game, first, second):
    game.set_hex(first, game.grid.blocked.bit_length() - 1)


def forget_a_hex(game, first, second):
    game.occupied &= ~(1 << first.hex)


def bench_without_lifting(game, first, second):
    first.where = "bench"


def survive(game, first, second):
    first.damage = game.attribute(first, "health")


def stay_hurt(game, first, second):
    game.set_hex(first, None)
    first.where, first.damage = "infirmary", 1


def double_a_state(game, first, second):
    first.tokens += [Token(LIBRARY.states["core/dazzled"]) for _ in range(2)]


def lose_a_card(game, first, second):
    game.seats[0].deck.pop()


def copy_a_card(game, first, second):
    game.seats[1].hand.append(game.seats[0].deck[0])


def roll_four_reds(game, first, second):
    game.record("rolled", first.seat, first, what=", ".join(["red blank"] * 4))


def gain_a_point(game, first, second):
    game.sides[0].points += 1


def gain_a_frag(game, first, second):
    game.sides[1].frags += 1


def overspend(game, first, second):
    game.activation = Activation(first, action_points=-1)


def leave_a_roll(game, first, second):
    game.roll = object()


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (stack, "two pieces share a hex"),
        (stand_on_a_wall, "blocked hex"),
        (forget_a_hex, "occupied hexes"),
        (bench_without_lifting, "both on and off the board"),
        (survive, "still in play"),
        (stay_hurt, "in the infirmary"),
        (double_a_state, "doesn't stack"),
        (lose_a_card, "lost or gained a tactic"),
        (copy_a_card, "two places"),
        (roll_four_reds, "too many dice"),
        (gain_a_point, "differ from the ledger"),
        (gain_a_frag, "differ from the ledger"),
        (overspend, "didn't have"),
        (leave_a_roll, "unfinished"),
    ],
)
def test_each_invariant_fires_on_a_corrupted_game(position, corrupt, message):
    game, watch = deepcopy(position), InvariantWatch()
    watch(game)
    corrupt(game, *[piece for piece in game.characters if piece.where == "board"][:2])
    with pytest.raises(BrokenInvariant, match=message):
        watch(game)


@pytest.mark.parametrize("bot", [BOTS["rowdy"], BOTS["random"]])
@pytest.mark.parametrize("topic", ["activation", "hex", "target"])
def test_a_bot_can_take_every_legal_choice(position, bot, topic):
    grid, library, piece = position.grid, position.library, position.characters[0]
    obstacle = Piece("barrier", "obstacle", library.terrain["core/barrier"], hex=0)
    options = {
        "activation": (PASS, Walk(Activation(piece)), UseAction(library.actions["core/move"])),
        "hex": tuple(PickHex(index, grid) for index in (0, 40, 90)),
        "target": (PickPiece(piece, grid), PickPiece(obstacle, grid)),
    }
    question = Question(0, topic, options[topic], "walk" if topic == "hex" else "")
    view = view_for(position, position.seats[0])
    answers = {bot(seed, 0).choose(question, lambda: view) for seed in range(300)}
    assert answers == set(question.options)
