"""Whole missions, and the shipped ones' tables and markers."""

import json
from collections import Counter, defaultdict

import pytest
from click.testing import CliRunner

from hexadome_builder.cli import main
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import bots_for, play_match
from hexadome_engine.common.values import Coord, short_id
from hexadome_engine.geometry.hexes import grid_of
from hexadome_engine.missions.roster import has_trait
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.rules.markers import quarter_of
from hexadome_engine.sequence.rounds import Result
from hexadome_engine.teams.legality import team_faults
from hexadome_engine.teams.random_teams import edition_for, paired, random_teams

MISSIONS = ("control-nexus", "front-line", "last-breath")

STONE = {
    "control-nexus": [{1: 6}, {2: 6}, {3: 6}, {4: 6}, {5: 6}, {5: 6}],
    "front-line": [{1: 6}, {2: 6}, {3: 6}, {4: 6}, {3: 6}, {4: 6}],
    "last-breath": [{1: 6}, {2: 6}, {3: 6}, {3: 6}, {3: 6}, {1: 3, 2: 3}],
}
"""For each result of the die, what holding each marker is worth."""


@pytest.mark.parametrize("mission", MISSIONS)
def test_each_result_of_the_stones_die_with_each_marker_held(fan_pack, library, mission):
    markers = library.scenarios[f"team-play/{mission}"].mission.markers
    examples = {
        f"examples/die-{die}-marker-{number}": (
            f"name: Stone\nscenario: {mission}\nround: 4\naway: {{gata: [{at}]}}\n"
            f"play: [objectives]\nscript: [lot: {die}]\n"
            # Holding more markers than the rival is 1 point more.
            f"expect: {{home: {{points: 0}}, away: {{points: {1 + worth.get(number, 0)}}}}}\n"
        )
        for die, worth in enumerate(STONE[mission], 1)
        for number, at in enumerate(markers, 1)
    }
    assert fan_pack(examples)[1] == []


def test_the_half_stones_go_to_whoever_holds_each(fan_pack):
    example = (
        "name: Halves\nscenario: last-breath\nround: 4\n"
        "home: {gata: [5, -2], lunah: [0, 0]}\naway: {parvati: [-5, 2]}\n"
        "play: [objectives]\nscript: [lot: 6]\nexpect: {home: {points: 4}, away: {points: 3}}\n"
    )
    assert fan_pack({"examples/halves": example})[1] == []


def test_every_secondary_has_its_three_examples(library):
    secondaries = library.secondaries("hexadome")
    assert "".join(sorted(each.number for each in secondaries)) == "ABCDEFGHIJKLMNO"
    for secondary in secondaries:
        scores, fails, highest = (
            library.examples[f"{secondary.id}-{kind}"].expect.home.scores[secondary.id]
            for kind in ("scores", "fails", "highest")
        )
        # Marked for Death's also shows that a second frag of one enemy adds nothing.
        assert fails < scores < highest or secondary.number == "C"
        assert highest == (3 if secondary.number in "KN" else 4)


@pytest.mark.parametrize("mission", MISSIONS)
def test_markers_are_as_far_from_each_zone_as_from_its_opposite(library, mission):
    scenario = library.scenarios[f"team-play/{mission}"]
    board = library.boards[scenario.board]
    grid = grid_of(board)
    closed = {grid.index[at] for at in (*board.blocked, *scenario.terrain["core/barrier"])}

    def walk(zone, marker):
        reached, steps = set(grid.within(board.zones[zone].centre, 2)) - closed, 0
        while reached.isdisjoint(grid.within(marker, 1)):
            reached |= {j for i in reached for j in grid.neighbours[i]} - closed
            steps += 1
        return steps

    for zone, opposite in grid.opposite.items():
        leads = {at: walk(zone, at) - walk(opposite, at) for at in scenario.mission.markers}
        assert abs(leads.pop(Coord(0, 0), 0)) <= 1
        assert sum(leads.values()) == 0


def test_quarters_are_alike_for_every_pair_of_zones(library):
    board = library.boards["core/hexadome"]
    grid = grid_of(board)
    for zone, opposite in grid.opposite.items():
        centres = board.zones[zone].centre, board.zones[opposite].centre
        sizes = Counter(quarter_of(at, *centres) for at in grid.coords)
        # Of 271 hexes, 19 lie on the line through the zones, and 8 more on the one across it.
        assert sizes.pop(None) == 27
        assert list(sizes.values()) == [61] * 4


def test_traits_are_read_off_the_cards(library):
    def traits(name):
        card = library.characters[name]
        return {short_id(id) for id, trait in library.traits.items() if has_trait(card, trait)}

    assert traits("core/gata") == {"fast", "quick", "support"}
    assert traits("core/maximus") == {"tough", "melee"}
    assert traits("core/wild-bill") == {"quick", "ranged"}
    assert traits("core/8-ball") == {"tough"}


def test_random_pairs_are_legal_and_some_lend(library):
    edition, format = library.editions["core/revised"], library.formats["team-play/two-against-two"]
    sizes = Counter()
    for seed in range(40):
        for team in random_teams(library, edition_for(edition, format), seed):
            pair = paired(team, format, edition, library, seed)
            assert list(team_faults(pair, edition, library)) == []
            sizes[len(pair.characters)] += 1
    assert set(sizes) == {1, 2, 3}


@pytest.mark.parametrize("seed", range(9))
def test_properties_of_a_mission(library, seed):
    scenario = library.scenarios[f"team-play/{MISSIONS[seed % 3]}"]
    match = Request(scenario, library.editions["core/revised"], seed, bot="rowdy").match(library)
    game, ending = play_match(library, match, bots_for(match))
    assert isinstance(ending, Result) and ending.rounds == 4

    picks = [(e.seat // 2, e.what) for e in game.ledger if e.kind == "picked"]
    assert len(set(picks)) == len(picks) == 8
    earned, scored_for = Counter(), defaultdict(set)
    for award in game.scorer.awards:
        objective = library.objectives.get(award.source)
        if objective and not objective.primary:
            earned[award.seat, award.source] += award.points
            for unit in () if objective.starred else award.units:
                scored_for[unit].add(award.source)
    assert all(points <= 4 for points in earned.values())
    assert all(len(objectives) == 1 for objectives in scored_for.values())
    for seat in game.seats:
        spent = (
            e.amount for e in game.ledger if (e.kind, e.seat) == ("command-points", seat.index)
        )
        assert 3 + sum(spent) == seat.command_points >= 0
    ends = Counter((e.round, e.seat) for e in game.ledger if e.kind == "turn-ends")
    assert ends == Counter((round, seat) for round in (1, 2, 3, 4) for seat in (0, 2))

    again = Scorer(scenario.mission, scenario.rounds, library.objectives)
    for event in game.scorer.events:
        again.read(event)
    assert (again.points(0), again.points(1)) == ending.points


def test_play_shows_the_score_by_player_and_objective_and_replays(tmp_path):
    file = str(tmp_path / "game.json")
    command = ["play", "team-play", "--scenario", "front-line", "--seed", "5", "--bot", "rowdy"]
    played = json.loads(
        CliRunner().invoke(main, [*command, "--save", file, "--format=json"]).stdout
    )
    for side in (0, 1):
        rows = [row for row in played["scores"] if row["side"] == side]
        assert sum(row["points"] for row in rows) == played["points"][side]
        assert Counter(row["seat"] for row in rows) == {None: 2, 2 * side: 2, 2 * side + 1: 2}
    assert sum("Hold and Destroy ..." in line for line in played["log"]) == 2
    assert json.loads(CliRunner().invoke(main, ["replay", file, "--format=json"]).stdout) == played
