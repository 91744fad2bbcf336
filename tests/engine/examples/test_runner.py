"""An example that is wrong fails, at its own line and with words that say why."""

from pathlib import Path

import pytest

from hexadome_builder.checks.played.examples import example_checks
from hexadome_builder.packs import LoadedPack, load_packs

DUEL = "home: {8-ball: [0, 0]}\naway: {lunah: [-2, 2]}\n"
ATTACK = DUEL + "script:\n  - contender > lunah\n"
HIT = ATTACK + "  - roll: orange S\n  - roll: green blank, blue blank\n"
HERE = "  # here"


def expecting(line: str) -> str:
    return f"{HIT}expect:\n  {line}{HERE}"


# The line marked `# here` is where the one diagnostic must point.
FAULTS = {
    "shared hex": ("home: {gata: [0, 0]}\naway: {lunah: [0, 0]}  # here", "already holds gata"),
    "off the board": ("home: {gata: [9, 9]}  # here", "9,9 is off the board"),
    "blocked hex": ("home: {gata: [0, 2]}  # here", "0,2 is a blocked hex"),
    "barrier on a piece": (DUEL + "terrain: {barrier: [[0, 0]]}  # here", "already holds 8-ball"),
    "fatal damage": ("home: {gata: {at: [0, 0], damage: 2}}  # here", "would be in the infirmary"),
    "fragged damage": ("home: {gata: {at: infirmary, damage: 1}}  # here", "in the infirmary"),
    "state twice": ("home: {gata: {at: bench, states: [dazzled, dazzled]}}  # here", "stack"),
    "sick state": ("home: {gata: {at: infirmary, states: [dazzled]}}  # here", "infirmary"),
    "no reverse": ("home: {gata: {at: bench, flipped: true}}  # here", "no reverse"),
    "unknown imposer": (
        "home: {gata: {at: bench, states: [{state: taunted, by: max}]}}  # here",
        "no piece `max`",
    ),
    "silenced slip": (
        "home: {gata: {at: bench, states: [{state: silenced, names: frerun}]}}  # here",
        "Did you mean `freerun`?",
    ),
    "unknown zone": (DUEL + "scoring-zone: middle  # here", "no zone `middle`"),
    "zones at odds": (
        'home: {characters: {gata: [0, 0]}, zone: "1"}\naway: {zone: "2"}  # here',
        "Write `4`",
    ),
    "zone of a partner": (
        "scenario: team-play/front-line\nhome:\n  characters: {gata: [0, 0]}\n"
        '  partner: {zone: "1"}  # here',
        "the side's first player",
    ),
    "empty sight": (expecting("sight: [{from: 8-ball, to: lunah}]"), "asks nothing"),
    "unknown stage": (DUEL + "play: [8-ball, recover]  # here", "Did you mean `recovery`?"),
    "unknown team": ("home: {team: gren}  # here\nplay: set-up", "Did you mean `green`?"),
    "team unread": ("home: {team: green}  # here", "read only by `set-up`"),
    "card not in deck": (
        "home: {team: green, hand: [swerve]}  # here\nplay: set-up",
        "deck has no `swerve`",
    ),
    "late round": (DUEL + "round: 6  # here", "ends after round 5"),
    "after the end": (DUEL + "round: 5\nplay: [objectives, recovery]  # here", "game is over"),
    "unknown die": (ATTACK + "  - roll: orang S  # here", "Did you mean `orange`?"),
    "unknown face": (ATTACK + "  - roll: orange CS  # here", "has no face `CS`"),
    "wrong die": (ATTACK + "  - roll: red S  # here", "rolls orange, and this line has red"),
    "spare die": (ATTACK + "  - roll: orange S, black D  # here", "this line has orange, black"),
    "die of the other roller": (
        ATTACK + "  - roll: orange S, green D  # here\n  - roll: blue D",
        "8-ball rolls orange, and",
    ),
    "missing throw": (ATTACK + "  - roll: orange S  # here", "lunah rolls green, blue after"),
    "unused throw": (HIT + "  - roll: red S  # here", "asked what to do next (8-ball) before"),
    "unused answer": (HIT + "  - end\n  - apply  # here", "before `apply` was used"),
    "wrong answer": (DUEL + "script:\n  - freerun  # here", "`eat-my-fa-jing`"),
    "wrong player": (DUEL + "script:\n  - away: move  # here", "The home player is asked"),
    "unanswered": (DUEL + "script:\n  - move\n  - walk  # here", "asked which hex (walk) after"),
    "unplayed stage": (HIT.rstrip() + "  # here\nplay: [8-ball, recovery]", "what to do next"),
    "two things": (DUEL + "script:\n  - home: move\n    lot: 1  # here", "says one thing"),
    "offered": (DUEL + "script:\n  - offered: [walk]  # here", "lack `walk`"),
    "not offered": (DUEL + "script:\n  - not-offered: [move]  # here", "include `move`"),
    "more options": (DUEL + "script:\n  - options: [end, move]  # here", "include `contender`"),
    "misspelt option": (DUEL + "script:\n  - not-offered: [mvoe]  # here", "called `mvoe`"),
    "absent ability": (DUEL + "script:\n  - not-offered: [freerun]  # here", "called `freerun`"),
    "misplaced option": (DUEL + 'script:\n  - not-offered: ["1,0"]  # here', "another kind"),
    "checkpoint": (
        DUEL + "script:\n  - expect: {action-points: 3}  # here\n  - move",
        "expected 3, found 5",
    ),
    "not shown": (HIT + "shows: [contender, dodge]  # here", "`dodge` never took effect"),
    "unknown piece": (expecting("damage: {luna: 1}"), "Did you mean `lunah`?"),
    "damage": (expecting("damage: {lunah: 0}"), "The damage of lunah: expected 0, found 1"),
    "at": (expecting("at: {lunah: bench}"), "expected bench, found -2,2"),
    "states": (expecting("states: {lunah: [dazzled]}"), "expected [dazzled], found []"),
    "speed": (expecting("speed: {lunah: 5}"), "expected 5, found 4"),
    "sight": (expecting("sight: [{from: lunah, to: 8-ball, is: blocked}]"), "found clear"),
    "cover": (expecting("sight: [{from: lunah, to: 8-ball, cover: true}]"), "found no cover"),
    "terrain": (expecting("terrain: {smoke: [[1, 0]]}"), "expected [1,0], found []"),
    "hand": (expecting("home: {hand: [dodge]}"), "expected [dodge], found []"),
    "deck": (expecting("away: {deck: 2}"), "away player's deck: expected 2, found 0"),
    "order": (expecting("home: {order: [gata]}"), "expected gata, found 8-ball"),
    "burnt": (expecting("burnt: [centre]"), "expected [centre], found []"),
    "winner": (expecting("winner: draw"), "expected draw, found undecided"),
}


def file_name(fault: str) -> str:
    return f"{fault.replace(' ', '-')}.yaml"


@pytest.fixture(scope="module")
def pack(tmp_path_factory: pytest.TempPathFactory) -> LoadedPack:
    folder = tmp_path_factory.mktemp("faults")
    (folder / "pack.yaml").write_text(
        "format: 1\nid: faults\nname: Faults\nrequires: [team-play]\n"
    )
    (folder / "examples").mkdir()
    (folder / "examples" / "sound.yaml").write_text(f"name: Sound\n{HIT}")
    for fault, (text, _) in FAULTS.items():
        (folder / "examples" / file_name(fault)).write_text(f"name: Faulty\n{text}\n")
    loaded = load_packs([str(folder)])
    assert loaded.diagnostics == []
    return loaded.packs[0]


@pytest.fixture(scope="module")
def found(pack: LoadedPack) -> dict[str, list[tuple[str, str]]]:
    """For each file, the line and the words of each diagnostic."""
    by_file: dict[str, list[tuple[str, str]]] = {}
    for each in example_checks(pack):
        assert each.span and each.severity == "error"
        words = f"{each.message} {each.help}"
        by_file.setdefault(Path(each.span.file).name, []).append((each.span.source_line, words))
    return by_file


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_reported_at_its_line(
    found: dict[str, list[tuple[str, str]]], fault: str
) -> None:
    [(line, words)] = found[file_name(fault)]
    assert line.endswith(HERE)
    assert FAULTS[fault][1] in words


def test_a_sound_example_passes(found: dict[str, list[tuple[str, str]]]) -> None:
    assert "sound.yaml" not in found


SHOUT = "{name: Shout, cost: 1, once-per: activation, always: [{draw: {tactics: 1}}]}"
GRANT = f"[{{grant: {{action: {SHOUT}}}}}]"


@pytest.mark.parametrize(
    ("file", "item", "position"),
    [
        ("states", f"red: {{passive: {GRANT}}}", "home: {gata: {at: [0, 0], states: [loud]}}"),
        (
            "terrain",
            f"occupant: {{passive: {GRANT}}}",
            "home: {gata: [0, 0]}\nterrain: {loud: [[0, 0]]}",
        ),
    ],
    ids=["state", "terrain"],
)
def test_a_granted_action_can_be_an_answer_and_not_offered(
    tmp_path: Path, file: str, item: str, position: str
) -> None:
    script = "script:\n  - action\n  - not-offered: [action]"
    files = {
        "pack.yaml": "format: 1\nid: grants\nname: Grants\nrequires: [core]",
        f"{file}/loud.yaml": f"name: Loud\n{item}",
        "examples/once.yaml": f"name: Once\n{position}\n{script}",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    loaded = load_packs([str(tmp_path)])
    assert loaded.diagnostics == []
    assert example_checks(loaded.packs[0]) == []
