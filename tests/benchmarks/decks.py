"""Generates a pack of standard tactics, each with its own title, mechanics and flavour."""

from pathlib import Path
from random import Random

PACK = "deck"

_MOODS = ("Sudden", "Silent", "Reckless", "Patient", "Final", "Crooked", "Golden", "Bitter", "Wild")
_MOVES = ("Gambit", "Feint", "Charge", "Salvo", "Detour", "Encore", "Ambush", "Rally", "Bluff")
_PEOPLE = ("The crowd", "Her coach", "A sponsor", "The referee", "His rival", "The old champion")
_DEEDS = ("never saw", "paid well for", "still talks about", "would rather forget", "bet on")
_THINGS = ("that trick", "the second round", "one wrong step", "the last shot", "such a risk")
_PLACES = ("under the lights", "near the centre", "behind the barrier", "in the smoke", "on camera")
_MORALS = (
    "Nobody left the stands before the end.",
    "The replay ran for a whole week.",
    "Ratings have never been quite so high.",
    "It only has to work this once.",
    "The medics were waiting by the door.",
)
_DICE = ("red", "orange", "yellow", "green", "blue", "black")
_STATES = ("dazzled", "immobilized", "taunted")


def write_deck(folder: Path, cards: int) -> None:
    (folder / "tactics").mkdir(parents=True)
    _write(folder / "pack.yaml", f"format: 1\nid: {PACK}\nname: Benchmark\n")
    for number in range(1, cards + 1):
        _write(_file(folder, number), _tactic(number, Random(number)))


def _file(folder: Path, number: int) -> Path:
    return folder / "tactics" / f"tactic-{number}.yaml"


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")


def _tactic(number: int, chance: Random) -> str:
    title = f"{chance.choice(_MOODS)} {chance.choice(_MOVES)} {number}"
    story = " ".join(map(chance.choice, (_PEOPLE, _DEEDS, _THINGS, _PLACES)))
    when, steps = chance.choice((_on_the_board, _on_a_roll))(chance)
    effect = "".join(f"  - {step}\n" for step in steps)
    return (
        f"name: {title}\nnumber: T{number}\nwhen: {when}\ndo:\n{effect}"
        f"flavor: {story}. {chance.choice(_MORALS)}\n"
    )


def _on_the_board(chance: Random) -> tuple[str, list[str]]:
    """Two icons of damage and two of range."""
    enemy, ally = _one("enemies", chance), _one("allies", chance)
    return "my-activation", [
        f"damage: {{who: {enemy}, amount: {chance.randint(1, 3)}}}",
        f"heal: {{who: {ally}, amount: {chance.randint(1, 3)}}}",
    ]


def _on_a_roll(chance: Random) -> tuple[str, list[str]]:
    """Two dice, a symbol and an icon of range."""
    dice = ", ".join([*chance.sample(_DICE, 2), chance.choice(("success", "block", "special"))])
    return "before-my-roll", [
        f"add: {{dice: [{dice}]}}",
        f"impose: {{state: {chance.choice(_STATES)}, who: {_one('enemies', chance)}}}",
        f"draw: {{tactics: {chance.randint(1, 2)}}}",
    ]


def _one(group: str, chance: Random) -> str:
    nearest = chance.randint(1, 3)
    return f"{{one: {group}, range: {nearest}-{nearest + chance.randint(1, 6)}}}"
