"""What a fan can add to team play with YAML alone, and what `check` says when it is wrong."""

import re
from pathlib import Path

import pytest

from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import bots_for, play_match
from hexadome_engine.sequence.rounds import Result

PAGE = (Path(__file__).parents[3] / "docs" / "team-play.md").read_text(encoding="utf-8")
SAMPLES = dict(re.findall(r"```yaml\n# (\S+)\.yaml\n(.*?)```", PAGE, re.DOTALL))
TEAM = SAMPLES["teams/night-owls"]


@pytest.mark.parametrize("scenario", ["fan/team-conquest", "fan/gold-rush"])
def test_the_manuals_samples_pass_and_play(fan_pack, scenario):
    team = TEAM.replace("recon", "vendetta")
    pack, found = fan_pack({**SAMPLES, "teams/night-owls": team})
    assert found == []
    library = pack.library
    setting = library.scenarios[scenario], library.editions["core/revised"]
    request = Request(*setting, seed=1, teams=(library.teams["fan/night-owls"],), bot="rowdy")
    match = request.match(library)
    game, ending = play_match(library, match, bots_for(match))
    assert isinstance(ending, Result) and len(game.seats) == 4
    picks = [e.what for e in game.ledger if e.kind == "picked" and e.seat == 0]
    captains = [e.piece for e in game.ledger if e.kind == "captain" and e.seat == 0]
    wanted = (["team-play/headhunter", "fan/vendetta"], ["maximus"])
    assert (picks, captains) == (wanted if game.scorer else ([], []))


PARTNER = "    hexx3r: [access-denied, ragdoll]\n"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (PARTNER, "    lunah: [ricochet, snake-bite]  # here\n", "Both partners have `lunah`"),
        (PARTNER, f"{PARTNER}    gata: [swerve, go-all-out]\n", "these have 2 and 3"),
        ("captain: maximus", "captain: parvati  # here", "not one of this player's characters"),
        ("partner:\n", "partner:\n  secondaries: [recon]  # here\n", "Both partners have picked"),
        ("[headhunter, recon]", "[recon, recon]  # here", "listed twice"),
        ("[headhunter, recon]", "[recon, reaper, butcher]  # here", "picks 2 secondaries"),
        ("[headhunter, recon]", "[hold-and-destroy]  # here", "no HexaDome secondary"),
        ("[access-denied, ragdoll]", "[access-denied]  # here", "exactly 2 of `hexx3r`'s"),
        ("format: two-against-two\n", "", "needs a format"),
    ],
)
def test_a_team_file_is_held_to_the_formats_limits(fan_pack, old, new, words):
    text = TEAM.replace(old, new)
    (found,) = fan_pack({"teams/owls": text})[1]
    assert (found.code, found.severity) == ("illegal-deck", "error") and words in found.message
    assert "# here" not in text or "# here" in text.splitlines()[found.span.line - 1]


def test_one_place_can_be_lent(fan_pack):
    lent = TEAM.replace(PARTNER, "").replace("captain:", f"{PARTNER[2:]}captain:")
    assert fan_pack({"teams/owls": lent})[1] == []


def test_partners_cannot_both_take_a_tactic_of_one_name(fan_pack):
    erratum = "extends: core/ragdoll\nname: Snake Bite\n"
    (found,) = fan_pack({"teams/owls": TEAM, "tactics/ragdoll": erratum})[1]
    assert "already has a tactic with the name of `ragdoll`" in found.message


def refunding(when):
    skill = f"{{name: Thrift, when: {when}, do: [regain: {{}}]}}"
    return f"extends: core/gata\nskills:\n  thrift: {skill}\n"


@pytest.mark.parametrize(
    ("when", "spender", "left"),
    [
        ("any-command-points-spent", "lunah", (4, 2)),
        ("my-command-points-spent", "lunah", (3, 2)),
        ("my-command-points-spent", "gata", (3, 3)),
    ],
)
def test_a_refund_on_anyones_spending_counts_the_partners(fan_pack, when, spender, left):
    example = (
        "name: Refund\nscenario: front-line\nterrain: {vapours: [[2, -4]]}\n"
        "home: {characters: {gata: [2, -5]}, partner: {lunah: [3, -5]}}\n"
        f"play: [{spender}]\nscript: [use combustion]\n"
        f"expect: {{home: {{command-points: {left[0]}, partner: {{command-points: {left[1]}}}}}}}\n"
    )
    assert fan_pack({"characters/gata": refunding(when), "examples/refund": example})[1] == []


def test_an_engineer_cannot_be_hidden(fan_pack):
    veil = "name: Veil\nwhen: my-activation\ndo: [impose: {state: hidden, who: {all: allies}}]\n"
    example = (
        "name: Veiled\nscenario: control-nexus\n"
        "home:\n  characters: {gata: [0, 0], lunah: [1, 0]}\n"
        "  captain: gata\n  hand: [veil]\n  secondaries: {engineers: [lunah]}\n"
        "script: [play veil]\nexpect: {states: {gata: [hidden], lunah: []}}\n"
    )
    assert fan_pack({"tactics/veil": veil, "examples/veiled": example})[1] == []


MISSION = "extends: team-play/last-breath\nmission:\n"
RULE = "name: Sample\nscoring:\n  - "


@pytest.mark.parametrize(
    ("folder", "text", "code", "words"),
    [
        ("scenarios", f"{MISSION}  markers: [[0, 2], [0, -2], [0, 0]]", "bad-hex", "is blocked"),
        ("scenarios", f"{MISSION}  markers: [[0, 0], [0, 0], [1, 1]]", "bad-hex", "two markers"),
        ("scenarios", f"{MISSION}  markers: [[0, 0]]", "bad-die-table", "no marker 2"),
        ("scenarios", f"{MISSION}  markers: [[0, 6], [1, 6], [0, 0]]", "uneven-start", "hexes"),
        (
            "scenarios",
            f"{MISSION}  layouts: [{{die: [1, 2, 3, 4], zone: 1}}, {{die: [4, 5, 6], zone: 2}}]",
            "bad-die-table",
            "A 4 is given twice",
        ),
        (
            "scenarios",
            f"{MISSION}  layouts: [{{die: [1, 2, 3, 4, 5, 6], zone: centre}}]",
            "bad-die-table",
            "Nobody deploys",
        ),
        ("scenarios", "extends: team-play/last-breath\nformat: null", "senseless-effect", "two"),
        ("scenarios", "name: Bare\nboard: hexadome", "no-score", "Nothing earns points"),
        ("objectives", RULE + "{count: markers}", "senseless-effect", "Nothing says when"),
        (
            "objectives",
            RULE + "{count: markers, when: round-ends, is: more, at-least: 2}",
            "senseless-effect",
            "`is: any`",
        ),
        ("objectives", RULE + "{count: models}", "senseless-effect", "no models"),
        ("objectives", RULE + "{count: frags, when: round-ends}", "senseless-effect", "used up"),
        ("objectives", RULE + "{count: frags, of: {named: true}}", "senseless-effect", "`names`"),
        ("objectives", RULE + "{count: frags, of: {power: 7+}}", "senseless-effect", "tabletop"),
        (
            "objectives",
            RULE + "{count: characters, when: game-ends, in: centre}",
            "senseless-effect",
            "how near",
        ),
        ("stratagems", "name: Idle\ncost: 1", "senseless-effect", "`borrows`"),
    ],
)
def test_a_mistake_is_found(fan_pack, folder, text, code, words):
    found = fan_pack({f"{folder}/sample": text + "\n"})[1]
    assert any(each.code == code and words in each.message for each in found), found
    assert all(each.span.file.endswith("sample.yaml") for each in found)
