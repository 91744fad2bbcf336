"""What the sensible bot does with cards that it has never seen."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from botgames import new_game, shipped
from hexadome_builder.packs import load_packs
from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.common.values import Coord
from hexadome_engine.model.cards import Character
from hexadome_engine.rules.movement import put_terrain
from hexadome_engine.rules.states import impose
from hexadome_engine.sequence.activation import activate
from hexadome_engine.sequence.invariants import InvariantWatch
from hexadome_engine.sequence.opening import add_character
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.context import Context
from hexadome_engine.state.dice import Roll
from hexadome_engine.state.pieces import Activation
from hexadome_engine.teams.random_teams import FeaturedCard, fitting

PACKS = Path(__file__).parents[2] / "packs"
ENEMY, ALLY = {"one": "enemies", "range": "1-4"}, {"one": "allies", "range": "1-4"}
TRICKS = {
    "idle": (0, {"flip": {"who": "self"}}),
    "ticker": (0, {"gain": {"action-points": 1}}),
    "jinx": (1, {"impose": {"state": "immobilized", "who": {"one": "characters", "range": "1-4"}}}),
    "mend": (1, {"heal": {"who": {"one": "characters", "range": "1-4"}}}),
    "cure": (1, {"clear": {"who": {"one": "characters", "range": "1-4"}}}),
    "shove": (1, {"displace": {"who": ENEMY, "amount": 2}}),
    "zap": (4, {"damage": {"who": ENEMY, "amount": 1}}),
    "summon": (1, {"put": {"minion": "drone", "at": {"range": "1-2"}}}),
    "rally": (1, {"modify": {"who": ALLY, "attribute": "energy", "by": 2, "until": "round-ends"}}),
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """A character for each trick, which is all that it can do apart from the common actions."""
    folder = tmp_path_factory.mktemp("tricks")
    pools = {pool: ["blue"] for pool in ("defense", "brawn", "agility")}
    card = {"name": "Trickster", "initiative": 5, "speed": 4, "energy": 5, "health": 4, **pools}
    files = {
        "pack": {"format": 1, "id": "tricks", "name": "Tricks", "requires": ["core"]},
        "minions/drone": {"name": "Drone", "health": 1, "defense": ["black"]},
    }
    for name, (cost, step) in TRICKS.items():
        action = {"name": name, "cost": cost, "always": [step]}
        files[f"characters/{name}"] = {**card, "actions": {"trick": action}}
    gun = {"name": "Gun", "cost": 1, "dice": ["red", "red"], "range": "2-3"}
    files["characters/gunner"] = {**card, "attacks": {"gun": gun}}
    files["characters/idle"]["reverse"] = dict(files["characters/idle"])
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / f"{name}.yaml").write_text(yaml.dump(yaml.safe_load(str(data))), encoding="utf-8")
    loaded = load_packs([folder])
    assert [each for each in loaded.diagnostics if each.severity == "error"] == []
    return loaded.library


def position(library, placed, scenario="core/assault", waiting=()):
    """`placed` gives each character's seat and hex. Only those `waiting` are still to act."""
    game = new_game(1, scenario=scenario, library=library)
    game.round = game.revealed = 1
    pieces = []
    for id, (seat, at) in placed.items():
        pieces.append(piece := add_character(game, game.seats[seat], library.characters[id]))
        game.set_hex(piece, game.grid.index[Coord(*at)])
    game.due = [pieces[place] for place in waiting]
    return game, pieces


def trickster(library, name, waiting=(1, 2)):
    """It is in the scoring zone, an ally is on the way there, and an enemy is at its edge."""
    placed = {
        f"tricks/{name}": (0, (-1, 1)),
        "core/parvati": (0, (-2, 3)),
        "core/lunah": (1, (1, -1)),
    }
    return position(library, placed, waiting=waiting)


def entries(game, kind):
    return [entry for entry in game.ledger if entry.kind == kind]


@pytest.mark.parametrize("name", ["idle", "ticker"])
def test_it_stops_using_a_free_action_that_gains_nothing(library, name):
    game, (piece, *_) = trickster(library, name)
    activate(game, piece)
    assert sum(entry.what.endswith(".trick") for entry in entries(game, "action")) <= 6


def test_a_bad_state_goes_on_an_enemy(library):
    placed = {
        "tricks/jinx": (0, (0, 0)),
        "core/parvati": (0, (-2, 3)),
        "core/mushashi": (1, (2, -3)),
    }
    game, (piece, *_) = position(library, placed, waiting=(1, 2))
    activate(game, piece)
    assert [entry.piece for entry in entries(game, "imposed")] == ["mushashi"]


def test_healing_and_clearing_go_to_an_ally(library):
    for name, kind in (("mend", "healed"), ("cure", "cleared")):
        game, (piece, *others) = trickster(library, name)
        for other in others:
            other.damage = 1
            impose(game, other, library.states["core/immobilized"])
        activate(game, piece)
        assert [entry.piece for entry in entries(game, kind)] == ["parvati"]


def test_an_enemy_that_has_had_its_turn_is_shoved_out_of_the_zone(library):
    game, (piece, _, enemy) = trickster(library, "shove", waiting=())
    activate(game, piece)
    assert enemy.hex not in game.zone_hexes("scoring")
    assert piece.hex in game.zone_hexes("scoring")


def test_it_finishes_off_the_enemy_that_is_about_to_fall(library):
    placed = {"tricks/zap": (0, (-1, 1)), "core/lunah": (1, (1, -1)), "core/gata": (1, (1, 0))}
    game, (piece, lunah, _) = position(library, placed)
    lunah.damage = 2
    activate(game, piece)
    assert lunah.where == "infirmary"


@pytest.mark.parametrize("name", ["summon", "rally"])
def test_it_uses_minions_and_buffs(library, name):
    game, (piece, *_) = trickster(library, name)
    activate(game, piece)
    assert f"tricks/{name}.trick" in game.fired


def test_it_walks_to_where_the_points_are():
    game, (piece,) = position(shipped(), {"core/parvati": (0, (5, -5))}, "core/king-of-the-hill")
    activate(game, piece)
    assert piece.hex in game.grid.zones["centre"]


def test_it_shoots_on_the_way_to_a_place_that_is_too_near_to_shoot_from(library):
    placed = {"tricks/gunner": (0, (-5, 5)), "core/lunah": (1, (0, 0))}
    game, (piece, _) = position(library, placed, "core/king-of-the-hill")
    activate(game, piece)
    deeds = [e.what or e.kind for e in game.ledger if e.kind in ("action", "walked")]
    assert deeds[:3] == ["core/move", "walked", "tricks/gunner.gun"] and deeds[-1] == "walked"
    assert piece.hex in game.grid.zones["centre"]


def test_a_step_in_the_midst_of_its_activation_is_worth_the_shots_that_it_opens(library):
    placed = {"tricks/gunner": (0, (-5, 5)), "core/maximus": (1, (-6, 6))}
    game, (piece, _) = position(library, placed, "core/king-of-the-hill")
    game.activation, gains = Activation(piece, action_points=3), []
    for roll in (None, Roll([])):
        game.roll = roll
        gains.append(Appraiser(game, 0).at(piece, game.grid.index[Coord(-4, 4)]))
    assert gains[1] > gains[0] + 3 * 0.2


def test_a_wound_is_worth_little_unless_someone_can_finish_it():
    placed = {
        "core/maximus": (1, (0, 0)),
        "core/wild-bill": (0, (0, 3)),
        "core/lunah": (0, (3, -3)),
    }
    shares = []
    for waiting in ((), (1, 2)):
        game, (victim, *_) = position(shipped(), placed, waiting=waiting)
        game.round = game.scenario.rounds
        judge = Appraiser(game, 0)
        shares.append(judge.harm(victim, 4) / judge.life(victim))
    assert shares[0] < 0.01 and 0.2 < shares[1] < 4 / 7


def test_nobody_opposes_a_simple_roll():
    game, (gata, enemy) = position(shipped(), {"core/gata": (0, (0, 0)), "core/lunah": (1, (0, 1))})
    judge, cancelling = Appraiser(game, 0), gata.profile.switches[1]
    rolls = gata.profile.actions["misdirection"], shipped().actions["core/contender"]
    contexts = [Context(game, gata.seat, each.id, gata, enemy, action=each) for each in rolls]
    simple, attack = (judge.switch(cancelling, context) for context in contexts)
    assert simple == 0 < attack


def test_it_gives_up_a_place_that_would_burn_it_to_death():
    library = shipped()
    game, (piece,) = position(library, {"core/gata": (0, (0, 0))}, "core/king-of-the-hill")
    piece.damage = 1
    put_terrain(game, library.terrain["team-play/fire"], piece.hex)
    activate(game, piece)
    assert piece.where == "board"


@pytest.mark.parametrize("scenario", [id for id in shipped().scenarios if "team-assault" not in id])
def test_it_beats_the_random_bot_from_either_side(scenario):
    side = len(scenario) % 2
    bots = ("sensible", "random")[:: 1 - 2 * side]
    assert play(new_game(len(scenario), bots, scenario)).winner == side


@pytest.mark.parametrize("pack", ["corner-cases", "night-shift", "proving-ground", "twenty"])
def test_it_plays_the_test_packs(pack):
    loaded = load_packs([PACKS / pack])
    library, items = loaded.library, loaded.packs[0].items
    own = sorted(
        (i for i in items if isinstance(i, FeaturedCard)),
        key=lambda i: not isinstance(i, Character),
    )
    featured = tuple(fitting(own, library.editions["core/revised"]))
    game = new_game(2, library=library, featured=featured)
    game.watch = InvariantWatch()
    play(game)
    assert any(source.startswith(f"{pack}/") for source in game.fired)


def test_it_pursues_the_secondary_that_it_holds():
    """The same player stands in the centre far more often when that scores for them."""
    rounds_there = Counter()
    for secondary in ("king-of-the-hill", "bounty-hunter"):
        for seed in range(3):
            game = new_game(seed, ("sensible", "random"), "team-play/front-line")
            (first, second), rivals = game.setup.sides
            first = replace(first, secondaries=(f"team-play/{secondary}", "team-play/reaper"))
            game.setup = replace(game.setup, sides=((first, second), rivals))
            centre, seen = game.grid.distance[game.grid.index[Coord(0, 0)]], {}

            def note(game, centre=centre, seen=seen):
                own = [p for p in game.characters if p.seat.index == 0 and p.hex is not None]
                seen[game.round] = sum(centre[piece.hex] <= 2 for piece in own) == 2

            game.watch = note
            play(game)
            rounds_there[secondary] += sum(seen.values())
    assert rounds_there["king-of-the-hill"] >= 6 > 2 * rounds_there["bounty-hunter"]
