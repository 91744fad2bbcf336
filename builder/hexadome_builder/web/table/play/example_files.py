"""Writes what happened in a sandbox as a rule example, and proves that it passes."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from hexadome_builder.authoring.new_item import checked_id
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.common.saving.changes import Change
from hexadome_builder.packs.load.loader import load_unsaved
from hexadome_builder.simulation.games.matches import USES
from hexadome_builder.web.served_folder import ServedFolder
from hexadome_builder.web.table.play import positions
from hexadome_builder.web.table.play.session import STAGE, Table
from hexadome_builder.web.table.play.shelf import TableError
from hexadome_builder.web.table.play.table_game import Answered, Drawn, TableGame, Thrown
from hexadome_builder.web.table.view.frames import Json
from hexadome_engine.common.values import short_id
from hexadome_engine.examples.notation import as_written, player_name, write_face
from hexadome_engine.examples.runner import run_example
from hexadome_engine.examples.script import SILENT_TOPICS, STOP
from hexadome_engine.model.examples import SIDES
from hexadome_engine.model.library import Library
from hexadome_engine.state.options import PASS
from hexadome_engine.state.pieces import Seat


def example_file(table: Table, name: str) -> tuple[str, str]:
    """Its id and its text."""
    saved, game, question = table.saved, table.game, table.question
    if saved.position is None or not table.stages:
        raise TableError("Play something in the sandbox first.")
    script: list[object] = list(_script(game))
    if question and question.topic != "activation" and question.about != STAGE:
        script.append(STOP)
    used = (entry.what for entry in game.ledger if entry.kind in USES and entry.what in game.fired)
    fields = {
        "name": name,
        "shows": [short_id(id) for id in dict.fromkeys(used) if id],
        **positions.example_fields(saved.position, saved.scenario, saved.rules),
        "play": table.stages,
        "script": script,
        "expect": _outcome(game),
    }
    fields = {key: value for key, value in fields.items() if value}
    example = positions.example_of(fields, table.shelf)
    for fault in run_example(example, table.shelf.library, defaults.SCENARIO, defaults.RULES):
        raise TableError(f"This can't be written as an example. {fault.message}")
    return checked_id(name), positions.yaml_of(_shortened(fields, table.shelf.library))


def save_example(folder: ServedFolder, pack: Path, id: str, text: str) -> str:
    """Gives the new file's path in the pack. No file is replaced."""
    path = f"examples/{id}.yaml"
    if (pack / path).exists():
        raise TableError(f"There is already an example `{path}`. Give this one another name.")
    for error in errors_in(load_unsaved(pack, {path: text.encode()}).diagnostics):
        raise TableError(f"`{pack.name}` can't hold this example. {error.message} {error.help}")
    folder.save([Change(pack / path, None, text.encode())])
    return path


def _script(game: TableGame) -> Iterator[Json]:
    """A line for each throw, and for each run of answers that one player gives about one deed."""
    cues = [cue for cue in game.script if not (isinstance(cue, Answered) and _is_unwritten(cue))]
    deed = 0

    def line_of(cue: Answered | Thrown | Drawn) -> object:
        nonlocal deed
        if isinstance(cue, Thrown):
            return "roll", cue.entry
        deed += isinstance(cue, Drawn) or cue.question.topic == "activation"
        return ("lot" if isinstance(cue, Drawn) else player_name(game, cue.question.seat)), deed

    for _, group in groupby(cues, line_of):
        line = list(group)
        if dice := [
            f"{short_id(t.die.id)} {write_face(t.die.faces[t.face])}"
            for t in line
            if isinstance(t, Thrown)
        ]:
            yield {"roll": ", ".join(dice)}
        elif answers := [cue for cue in line if isinstance(cue, Answered)]:
            words = (as_written(asked)[asked.options.index(option)] for asked, option in answers)
            yield {player_name(game, answers[0].question.seat): " > ".join(words)}
        else:
            yield from ({"lot": cue.lot + 1} for cue in line if isinstance(cue, Drawn))


def _is_unwritten(cue: Answered) -> bool:
    question = cue.question
    if len(question.options) > 1 or question.topic == "activation":
        return False
    return cue.option is PASS or question.topic in SILENT_TOPICS


def _outcome(game: TableGame) -> Json:
    figures = {piece.name: positions.figure_of(game, piece) for piece in game.characters}
    now = positions.position_of(game, None)
    minions: dict[str, list[str]] = {}
    for id, hexes in (each for seat in now.seats for each in seat.minions.items()):
        minions.setdefault(id, []).extend(hexes)
    for figure in figures.values():
        for id in figure.carrying:
            now.terrain.setdefault(id, []).append(figure.at)
    outcome: Json = {
        "at": {name: positions.place_of(each.at) for name, each in figures.items()},
        "damage": {piece.name: piece.damage for piece in game.characters},
        "states": {
            name: list(map(positions.token_fields, each.states)) for name, each in figures.items()
        },
        "resources": {name: each.resources for name, each in figures.items() if each.resources},
        "carrying": {name: each.carrying for name, each in figures.items() if each.carrying},
        "face-down": [list(game.grid.coords[token.hex]) for token in game.face_down],
        "terrain": positions.places_of(now.terrain),
        "minions": positions.places_of(minions),
    }
    for name, side in zip(SIDES, game.sides, strict=True):
        outcome[name] = {"points": side.points, "frags": side.frags, **_hand(side.leader)}
        outcome[name] |= {"partner": _hand(side.seats[1])} if side.seats[1:] else {}
    outcome = {key: value for key, value in outcome.items() if value}
    if activation := game.activation:
        outcome["action-points"] = activation.action_points
        outcome["movement-points"] = activation.movement_points
    return outcome


def _hand(seat: Seat) -> Json:
    return {"hand": len(seat.hand)}


def _shortened(fields: Json, library: Library) -> Json:
    """An id loses its pack's name, unless another pack has the same one."""
    ids = {item.id for item in library.items()}
    shorts = [short_id(id) for id in ids]

    def short(value: object) -> object:
        if isinstance(value, dict):
            return {short(key): short(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(short, value))
        is_alone = isinstance(value, str) and value in ids and shorts.count(short_id(value)) == 1
        return short_id(str(value)) if is_alone else value

    return {key: value if key == "name" else short(value) for key, value in fields.items()}
