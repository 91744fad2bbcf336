"""A script's lines, read into the cues that play then takes one by one."""

from collections.abc import Iterator
from dataclasses import dataclass

from hexadome_engine.common.spec import written_fields, yaml_key
from hexadome_engine.examples.failures import Place, nonsense
from hexadome_engine.examples.notation import Shown, read_throw
from hexadome_engine.model.examples import SIDES, Example, Outcome, ScriptLine
from hexadome_engine.model.library import Library


@dataclass(frozen=True)
class Cue:
    place: Place


@dataclass(frozen=True)
class Answer(Cue):
    text: str
    player: str | None
    """Who must be asked, as `home` or `away-partner`."""


@dataclass(frozen=True)
class Throw(Cue):
    dice: list[Shown]


@dataclass(frozen=True)
class Lot(Cue):
    number: int


@dataclass(frozen=True)
class Menu(Cue):
    """What the next choice must and must not offer."""

    line: ScriptLine


@dataclass(frozen=True)
class Checkpoint(Cue):
    outcome: Outcome


def cues_of(example: Example, library: Library) -> list[Cue]:
    return [cue for line in example.script for cue in _read(line, library)]


def _read(line: ScriptLine, library: Library) -> Iterator[Cue]:
    given = [entry.name for entry in written_fields(ScriptLine) if getattr(line, entry.name)]
    if not given:
        raise nonsense(Place(line), "This line says nothing.", "Fill it in or remove it.")
    if len(given) > 1:
        help = f"Start a new line for it: `- {yaml_key(given[1])}: ...`."
        raise nonsense(Place(line, given[1]), "A line of a script says one thing.", help)
    place = Place(line, given[0])
    if given[0].startswith(("choose", *SIDES)):
        player = None if line.choose else yaml_key(given[0])
        answers: str = getattr(line, given[0])
        yield from (Answer(place, text.strip(), player) for text in answers.split(">"))
    elif line.roll:
        yield Throw(place, read_throw(line.roll, library, place))
    elif line.lot:
        yield Lot(place, line.lot)
    elif line.expect:
        yield Checkpoint(Place(line), line.expect)
    else:
        yield Menu(place, line)
