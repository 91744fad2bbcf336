"""A replay as a file. Every later release must still open what this one writes."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar, get_args

from hexadome_builder.common.defaults import LANGUAGE
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.outputs import write_files
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.standalone import read_up_to
from hexadome_builder.simulation.games.matches import Fault, FaultCode, Match, Played
from hexadome_builder.simulation.replays.mission_scores import Subtotal
from hexadome_builder.simulation.replays.records import Explanation, Record
from hexadome_builder.simulation.replays.saved_games import (
    Fingerprints,
    Replay,
    ReplayError,
    content_of,
)
from hexadome_engine.common.values import CharacterId, ObjectiveId, TacticId, Text
from hexadome_engine.model.cards import Team
from hexadome_engine.model.library import KINDS
from hexadome_engine.sequence.rounds import Result

T = TypeVar("T")

FORMAT = 2
_LARGEST_FILE = 20_000_000
_MOST_NAMES = 1000
_DEEPEST_DOCUMENT = 6
_CONTROL = re.compile(r"[\x00-\x1f]")


class _Damaged(Exception):
    """Its message says what is wrong with the file."""


def save_game(
    file: Path,
    match: Match,
    played: Played,
    record: Record,
    packs: Sequence[LoadedPack],
    force: bool = False,
) -> None:
    game, ending = played
    assert game is not None
    content = content_of(match, game.library)
    document = {
        "format": FORMAT,
        "packs": [{"id": id, "path": path} for id, path in _packs_of(content, packs, file).items()],
        "scenario": match.scenario,
        "rules": match.edition,
        "seed": match.seed,
        "sides": [[_team_as_json(team) for team in side] for side in match.sides],
        "draft": match.draft,
        "content": content,
        "answers": game.answers,
        "ending": ending.code if isinstance(ending, Fault) else asdict(ending),
        "record": _record_as_json(record),
    }
    write_files({file: json.dumps(document, indent=1) + "\n"}, force)


def read_replay(file: Path) -> Replay:
    try:
        document = _parsed(read_up_to(file, _LARGEST_FILE))
        format = _field(document, "format", int)
        if format > FORMAT:
            message = f"`{file}` was saved by a newer hexadome (replay format {format})."
            raise ReplayError(terminal_safe(f"{message} Update hexadome to open it."))
        replay = _replay(document)
        if format < FORMAT:
            return replay
        return replace(replay, record=_record(_field(document, "record", dict), replay.ending))
    except _Damaged as damage:
        message = f"`{file}` is damaged, or is not a saved game: {damage}."
        raise ReplayError(
            terminal_safe(f"{message} `hexadome play --save FILE` makes one.")
        ) from None


def _packs_of(
    content: Fingerprints, asked: Sequence[LoadedPack], file: Path
) -> dict[str, str | None]:
    """The packs that give or replace any of the content, each after those that it requires."""
    used = {(kind, id) for kind, prints in content.items() for id in prints}
    loaded = dict.fromkeys(each for pack in asked for each in (*pack.requirements, pack))
    givers = [pack for pack in loaded if used & pack.files.keys()]
    needed = {each for pack in givers for each in (*pack.requirements, pack)}
    return {pack.manifest.id: _path_from(file, pack) for pack in loaded if pack in needed}


def _path_from(file: Path, pack: LoadedPack) -> str | None:
    if pack.is_shipped:
        return None
    try:
        path = Path(os.path.relpath(pack.opened.source.path, file.parent)).as_posix()
    except ValueError:
        # On Windows no relative path leads to another drive.
        path = pack.opened.source.path.name
    # A replay is sent on, so it names no folder but the pack's own.
    if "/" in path.replace("../", ""):
        path = path.rpartition("/")[2]
    return path


def _team_as_json(team: Team) -> dict[str, object]:
    return {
        "id": team.id,
        "name": team.name.in_language(LANGUAGE),
        "characters": dict(team.characters),
        "standard-tactics": team.standard_tactics,
        "captain": team.captain,
        "secondaries": team.secondaries,
    }


def _record_as_json(record: Record) -> dict[str, object]:
    # Where the error is in its pack is left out, as that is a path on this computer.
    error = record.error and {
        "message": record.error.message,
        "help": record.error.help,
        "abilities": record.culprits,
    }
    return {
        "log": record.log,
        "sides": record.sides,
        "scores": None if record.scores is None else [row._asdict() for row in record.scores],
        "error": error,
        "explanation": record.explanation and asdict(record.explanation),
    }


def _parsed(data: bytes) -> object:
    if len(data) > _LARGEST_FILE:
        raise _Damaged("it is far too large")
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise _Damaged("it is not complete JSON") from None


def _replay(document: object) -> Replay:
    content = _content(_field(document, "content", dict))
    sides = [_list(side, "sides", dict) for side in _field(document, "sides", list)]
    if len(sides) != 2 or not all(sides):
        raise _Damaged("`sides` must hold two sides, each with a team")
    match = Match(
        _listed(_field(document, "scenario", str), "scenarios", content),
        _listed(_field(document, "rules", str), "editions", content),
        (tuple(_team(t, content) for t in sides[0]), tuple(_team(t, content) for t in sides[1])),
        _field(document, "seed", int),
        tuple(_listed(id, "characters", content) for id in _list_at(document, "draft", str)),
    )
    packs = dict(map(_pack, _list_at(document, "packs", dict)))
    if not packs:
        raise _Damaged("`packs` is empty")
    return Replay(packs, match, content, _list_at(document, "answers", str), _ending(document))


def _pack(entry: dict[str, Any]) -> tuple[str, str | None]:
    id = _field(entry, "id", str)
    path = None if entry.get("path") is None else _field(entry, "path", str)
    # On Windows, even looking at a path such as //host/share would reach the network.
    if any(PureWindowsPath(each).anchor or _CONTROL.search(each) for each in (id, path or "")):
        raise _Damaged("a pack's `path` must be relative to the file")
    return id, path


def _content(content: dict[str, Any]) -> Fingerprints:
    for kind in content:
        _list(list(_field(content, kind, dict).values()), "content", str)
        if kind not in KINDS:
            raise _Damaged("`content` lists an unknown kind of item")
    return content


def _team(team: dict[str, Any], content: Fingerprints) -> Team:
    def tactics(ids: object) -> tuple[TacticId, ...]:
        return tuple(TacticId(_listed(id, "tactics", content)) for id in _list(ids, "sides", str))

    standard, captain = team.get("standard-tactics"), team.get("captain")
    secondaries = _list(team.get("secondaries", []), "secondaries", str)
    return Team(
        id=_field(team, "id", str),
        name=Text({"": _field(team, "name", str)}),
        characters={
            CharacterId(_listed(character, "characters", content)): tactics(chosen)
            for character, chosen in _field(team, "characters", dict).items()
        },
        standard_tactics=None if standard is None else tactics(standard),
        captain=None if captain is None else CharacterId(_field(team, "captain", str)),
        secondaries=tuple(ObjectiveId(_listed(id, "objectives", content)) for id in secondaries),
    )


def _ending(document: object) -> Result | str:
    if isinstance(document, dict) and isinstance(code := document.get("ending"), str):
        return code
    result = _field(document, "ending", dict)
    points, frags = (_list_at(result, key, int) for key in ("points", "frags"))
    if len(points) != 2 or len(frags) != 2:
        raise _Damaged("`ending` must give the points and frags of two sides")
    winner = None if result.get("winner") is None else _field(result, "winner", int)
    rounds = _field(result, "rounds", int)
    return Result(rounds, (points[0], points[1]), (frags[0], frags[1]), winner)


def _record(saved: dict[str, Any], ending: Result | str) -> Record:
    sides = _field(saved, "sides", dict)
    if len(sides) > _MOST_NAMES or not {*_list([*sides.values()], "sides", int)} <= {0, 1}:
        raise _Damaged("`record` must give each name the side 0 or 1")
    scores = None
    if saved.get("scores") is not None:
        scores = [_subtotal(row) for row in _list_at(saved, "scores", dict)]
    record = Record(_lines(saved, "log"), sides, scores)
    if isinstance(ending, Result):
        explained = _field(saved, "explanation", dict)
        document = _field(explained, "document", dict)
        if not _is_plain(document, _DEEPEST_DOCUMENT):
            raise _Damaged("`document` holds something of the wrong kind")
        return replace(record, explanation=Explanation(_lines(explained, "lines"), document))
    if ending not in get_args(FaultCode):
        raise _Damaged("`ending` is no known fault")
    error = _field(saved, "error", dict)
    found = Diagnostic("error", ending, _field(error, "message", str), _field(error, "help", str))
    return replace(record, error=found, culprits=_list_at(error, "abilities", str))


def _subtotal(row: dict[str, Any]) -> Subtotal:
    seat = None if row.get("seat") is None else _field(row, "seat", int)
    side, points = _field(row, "side", int), _field(row, "points", int)
    return Subtotal(side, seat, _field(row, "source", str), points)


def _lines(holder: object, key: str) -> list[str]:
    return [terminal_safe(line) for line in _list_at(holder, key, str)]


def _is_plain(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        inside = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(each, depth - 1) for each in inside)
    return not isinstance(value, float)


def _listed(id: str, kind: str, content: Fingerprints) -> str:
    if id not in content.get(kind, ()):
        raise _Damaged(f"`content` lacks {id[:80]}")
    return id


def _field(holder: object, key: str, cls: type[T]) -> T:
    value = holder.get(key) if isinstance(holder, dict) else None
    if type(value) is not cls or not isinstance(value, cls):
        raise _Damaged(f"`{key[:80]}` is missing or of the wrong kind")
    return value


def _list_at(holder: object, key: str, cls: type[T]) -> list[T]:
    return _list(_field(holder, key, list), key, cls)


def _list(value: object, key: str, cls: type[T]) -> list[T]:
    if not isinstance(value, list) or any(type(entry) is not cls for entry in value):
        raise _Damaged(f"`{key}` holds something of the wrong kind")
    return value
