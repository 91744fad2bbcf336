import json
import runpy
import shlex
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from click.testing import CliRunner

from hexadome_builder.checks.played.games import game_checks
from hexadome_builder.checks.played.schedule import Schedule
from hexadome_builder.common.process_pool import ProcessPool
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games import parallel
from hexadome_builder.simulation.games.catalogue import sources_in
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import bots_for, outcome_of
from hexadome_engine.language.base.verb import VERBS
from hexadome_engine.sequence.opening import set_up
from hexadome_engine.state.game import Game

WREN = "characters/wren.yaml"
NEVER = """
  second-wind:
    name: Second Wind
    when: my-activation-starts
    do: [damage: {who: {one: minions}, amount: 1}]
"""
FREE_ACTION = """
actions:
  fidget: {name: Fidget, cost: 0, always: [impose: {state: winded, who: self}]}
"""
ECHO = """
actions:
  echo: {name: Echo, cost: 1, always: [perform: {who: self, action: echo}]}
"""


def check(target="pack", **options):
    loaded = load_packs([target])
    assert loaded.diagnostics == []
    return game_checks(loaded.packs[0], **{"jobs": 1} | options)


def command_in(error):
    program, *words = shlex.split(error.help.rpartition("To see this game: ")[2])
    assert program == "hexadome"
    return words


@pytest.fixture
def matches(monkeypatch):
    seen = []

    def spy(library, match):
        seen.append(match)
        return outcome_of(library, match)

    monkeypatch.setattr(parallel, "outcome_of", spy)
    return seen


def test_a_sound_pack_has_no_findings_and_no_encore(yard, capsys):
    assert check() == ([], 12)
    assert capsys.readouterr() == ("", "")


def test_what_never_fires_is_a_note_after_twice_the_games(yard):
    yard.append(WREN, NEVER + "  lore: {name: Lore, unscripted: Tell a tale.}\n")
    (note,), games = check()
    assert (note.severity, note.code, games) == ("note", "never-fired", 24)
    assert note.message == "Second Wind (Wren) never took effect in 24 test games."
    assert note.span.source_line.strip() == "second-wind:"


def test_a_number_of_games_is_kept_to(yard):
    yard.append(WREN, NEVER)
    assert check(games=3).games == 3
    assert check(games=0) == ([], 0)


def test_a_bare_marker_fires_by_being_imposed(yard):
    yard.write("states/tagged.yaml", "name: Tagged\n")
    yard.edit("characters/anvil.yaml", "winded", "tagged")
    assert check().diagnostics == []


@pytest.mark.parametrize(
    ("loop", "name"), [(FREE_ACTION, "Fidget"), (ECHO, "Echo")], ids=["free", "fed"]
)
def test_a_loop_is_one_error_with_a_command_that_shows_it(yard, hexadome, loop, name):
    yard.append(WREN, loop)
    (error,) = check().diagnostics
    assert (error.severity, error.code) == ("error", "endless-play")
    assert f"{name} (Wren)" in error.message
    assert error.span.source_line.strip().startswith(f"{name.lower()}:")
    shown = hexadome(*command_in(error), "--save", "loop.json")
    assert shown.exit_code == 1
    assert error.message in shown.stdout
    assert hexadome("replay", "loop.json").stdout == shown.stdout


def crash(step, context):
    raise KeyError("boom")


def cheat(step, context):
    context.game.sides[0].points += 1


@pytest.mark.parametrize(("fault", "code"), [(crash, "game-crash"), (cheat, "broken-invariant")])
def test_an_engine_fault_names_the_card(yard, hexadome, monkeypatch, fault, code):
    monkeypatch.setattr(VERBS["heal"], "apply", fault)
    (error,) = check().diagnostics
    assert error.code == code
    assert "Breather (Wren)" in error.message
    assert error.span.file.endswith(WREN)
    shown = json.loads(hexadome(*command_in(error), "--format", "json").stdout)
    assert shown["diagnostics"][0]["message"] == error.message


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("editions/duel.yaml", "team-size: 2", "team-size: 3", "too few characters"),
        ("boards/yard.yaml", "centre: [0, 4]", "centre: [0, 9]", "no room left to deploy"),
    ],
)
def test_a_game_that_cannot_start_is_one_error(yard, file, old, new, reason):
    yard.edit(file, old, new)
    (error,) = check().diagnostics
    assert error.code == "cannot-set-up"
    assert reason in error.message


def test_a_fan_packs_own_things_are_played_and_each_game_can_be_had_again(
    yard, hexadome, matches, monkeypatch
):
    yard.edit("pack.yaml", "id: core", "id: fan")
    # It shares its id with a character.
    yard.write("tactics/wren.yaml", "name: Song\nwhen: my-activation\ndo: [draw: {tactics: 1}]\n")
    yard.write("teams/pals.yaml", "name: Pals\ncharacters: {anvil: [heave], wren: [dart]}\n")
    commands = []
    make = Request.match
    pack = load_packs(["pack"]).packs[0]

    def spy(request, library):
        commands.append(request.command([pack], library))
        return make(request, library)

    with monkeypatch.context() as patch:
        patch.setattr(Request, "match", spy)
        game_checks(pack, games=2, jobs=1)
    assert (matches[0].scenario, matches[0].edition) == ("fan/scuffle", "fan/duel")
    assert any("fan/wren" in (team.standard_tactics or ()) for team in matches[0].teams)
    assert matches[1].teams[0].id == "fan/pals"
    monkeypatch.setattr("hexadome_builder.checks.static.suite.static_checks", lambda pack: [])
    for command, match in zip(commands, matches, strict=True):
        assert hexadome(*shlex.split(command)[1:], "--save", "game.json").exit_code == 0
        saved = json.loads(Path("game.json").read_text())
        assert saved["ending"]["points"] == list(outcome_of(pack.library, match).ending.points)
        teams = [{k: list(v) for k, v in team.characters.items()} for team in match.teams]
        assert [team["characters"] for (team,) in saved["sides"]] == teams


def test_rules_picks_the_only_edition(yard, matches):
    yard.write("editions/long.yaml", "name: Long\nextends: core/duel\nopening-hand: 3\n")
    check(games=2)
    check(games=2, rules="long")
    assert [match.edition for match in matches] == ["core/duel", *["core/long"] * 3]


def test_other_processes_play_the_same_games(matches):
    library = load_packs(["smoke-and-mirrors"]).library
    setting = library.scenarios["core/assault"], library.editions["core/revised"]
    games = [Request(*setting, seed).match(library) for seed in range(4)]
    # Playing first fills the parts' caches, which must not travel.
    alone = [outcome_of(library, match) for match in games]
    with ProcessPool(2) as pool:
        assert list(parallel.outcomes_of(library, games, pool)) == alone
    assert matches == []


def test_the_soak_reports_faults_and_what_never_fired(yard):
    soak = runpy.run_path(str(Path(__file__).parents[4] / "scripts" / "soak.py"))["soak"]
    yard.append(WREN, NEVER)
    quiet = CliRunner().invoke(soak, ["pack", "--games", "8", "--jobs", "1"])
    assert quiet.exit_code == 0
    assert "never fired: core/wren.second-wind" in quiet.stdout
    yard.append(WREN, ECHO)
    looping = CliRunner().invoke(soak, ["pack", "--games", "8", "--jobs", "1"])
    assert looping.exit_code == 1
    assert "hexadome play pack" in looping.stdout


def test_each_secondary_that_has_not_scored_is_picked_in_the_further_games():
    (pack,) = load_packs(["team-play"]).packs
    schedule, library = Schedule(pack, 0, None), pack.library
    rare = {"team-play/engineers", "team-play/kingslayer"}
    schedule.coverage.add_shown(frozenset(s.id for i in pack.items for s in sources_in(i)) - rare)
    _, further = islice(schedule.waves(1, most=5), 2)
    assert len(further) == 4
    picked = Counter()
    for request in further:
        match = request.match(library)
        game = Game(match.setup(library), bots_for(match))
        set_up(game)
        picked.update({entry.what for entry in game.ledger if entry.kind == "picked"})
    assert min(picked[each] for each in rare) >= 3
