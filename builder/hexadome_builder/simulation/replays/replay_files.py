"""A replay as a file. Every later release must still open what this one writes."""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, get_args

from msgspec import Meta, Struct, ValidationError, convert, structs, to_builtins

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

FORMAT = 2
_LARGEST_FILE = 20_000_000
_MOST_NAMES = 1000
_DEEPEST_DOCUMENT = 6
_CONTROL = re.compile(r"[\x00-\x1f]")
_Side = Annotated[int, Meta(ge=0, le=1)]


class _Damaged(Exception):
    """Its message says what is wrong with the file."""


class _Header(Struct):
    format: int


class _SavedPack(Struct):
    id: str
    path: str | None = None


class SavedTeam(Struct, rename="kebab"):
    id: str
    name: str
    characters: Mapping[CharacterId, tuple[TacticId, ...]]
    standard_tactics: tuple[TacticId, ...] | None = None
    captain: CharacterId | None = None
    secondaries: tuple[ObjectiveId, ...] = ()


class _SavedError(Struct):
    message: str
    help: str
    abilities: Sequence[str]


class _SavedRecord(Struct):
    log: Sequence[str]
    sides: Annotated[Mapping[str, _Side], Meta(max_length=_MOST_NAMES)]
    scores: Sequence[Subtotal] | None = None
    error: _SavedError | None = None
    explanation: Explanation | None = None


class _SavedGame(_Header):
    packs: Annotated[list[_SavedPack], Meta(min_length=1)]
    scenario: str
    rules: str
    seed: int
    sides: list[list[SavedTeam]]
    draft: tuple[str, ...]
    content: Fingerprints
    answers: list[str]
    ending: Result | str
    record: _SavedRecord | None = None


def save_game(
    file: Path,
    match: Match,
    played: Played,
    record: Record,
    packs: Sequence[LoadedPack],
    force: bool = False,
) -> None:
    write_files({file: replay_text(file, match, played, record, packs)}, force)


def replay_text(
    file: Path, match: Match, played: Played, record: Record, packs: Sequence[LoadedPack]
) -> str:
    """`file` is where it is to lie, from which its packs are found."""
    game, ending = played
    assert game is not None
    content = content_of(match, game.library)
    saved = _SavedGame(
        format=FORMAT,
        packs=_packs_of(content, packs, file),
        scenario=match.scenario,
        rules=match.edition,
        seed=match.seed,
        sides=[[saved_team(team) for team in side] for side in match.sides],
        draft=match.draft,
        content=content,
        answers=game.answers,
        ending=ending.code if isinstance(ending, Fault) else ending,
        record=_saved_record(record),
    )
    return json.dumps(to_builtins(saved), indent=1) + "\n"


def read_replay(file: Path) -> Replay:
    return parse_replay(read_up_to(file, _LARGEST_FILE), str(file))


def parse_replay(data: bytes, file: str) -> Replay:
    try:
        document = _parsed(data)
        format = convert(document, _Header).format
        if format > FORMAT:
            message = f"`{file}` was saved by a newer hexadome (replay format {format})."
            raise ReplayError(terminal_safe(f"{message} Update hexadome to open it."))
        saved = convert(document, _SavedGame)
        record = _record(saved.record, saved.ending) if format == FORMAT else None
        return Replay(
            _packs(saved), _match(saved), saved.content, saved.answers, saved.ending, record
        )
    except (_Damaged, ValidationError, UnicodeError) as damage:
        message = f"`{file}` is damaged, or is not a saved game: {damage}."
        raise ReplayError(
            terminal_safe(f"{message} `hexadome play --save FILE` makes one.")
        ) from None


def _packs_of(content: Fingerprints, asked: Sequence[LoadedPack], file: Path) -> list[_SavedPack]:
    """The packs that give or replace any of the content, each after those that it requires."""
    used = {(kind, id) for kind, prints in content.items() for id in prints}
    loaded = dict.fromkeys(each for pack in asked for each in (*pack.requirements, pack))
    givers = [pack for pack in loaded if used & pack.files.keys()]
    needed = {each for pack in givers for each in (*pack.requirements, pack)}
    paths = {pack.manifest.id: _path_from(file, pack) for pack in loaded if pack in needed}
    return [_SavedPack(id, path) for id, path in paths.items()]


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


def saved_team(team: Team) -> SavedTeam:
    name, characters = team.name.in_language(LANGUAGE), dict(team.characters)
    return SavedTeam(
        team.id, name, characters, team.standard_tactics, team.captain, team.secondaries
    )


def _saved_record(record: Record) -> _SavedRecord:
    # Where the error is in its pack is left out, as that is a path on this computer.
    found = record.error
    error = _SavedError(found.message, found.help, record.culprits) if found else None
    return _SavedRecord(record.log, record.sides, record.scores, error, record.explanation)


def _parsed(data: bytes) -> object:
    if len(data) > _LARGEST_FILE:
        raise _Damaged("it is far too large")
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise _Damaged("it is not complete JSON") from None


def _packs(saved: _SavedGame) -> dict[str, str | None]:
    names = (name for pack in saved.packs for name in (pack.id, pack.path or ""))
    # On Windows, even looking at a path such as //host/share would reach the network.
    if any(PureWindowsPath(name).anchor or _CONTROL.search(name) for name in names):
        raise _Damaged("a pack's `path` must be relative to the file")
    return {pack.id: pack.path for pack in saved.packs}


def _match(saved: _SavedGame) -> Match:
    if not saved.content.keys() <= KINDS.keys():
        raise _Damaged("`content` lists an unknown kind of item")
    if len(saved.sides) != 2 or not all(saved.sides):
        raise _Damaged("`sides` must hold two sides, each with a team")
    _require(
        saved.content, scenarios=[saved.scenario], editions=[saved.rules], characters=saved.draft
    )
    first, second = (tuple(team_of(team, saved.content) for team in side) for side in saved.sides)
    return Match(saved.scenario, saved.rules, (first, second), saved.seed, saved.draft)


def team_of(saved: SavedTeam, content: Fingerprints) -> Team:
    tactics = chain(*saved.characters.values(), saved.standard_tactics or ())
    _require(content, characters=saved.characters, tactics=tactics, objectives=saved.secondaries)
    fields: dict[str, Any] = structs.asdict(saved) | {"name": Text({"": saved.name})}
    return Team(**fields)


def _require(content: Fingerprints, **ids_by_kind: Iterable[str]) -> None:
    for kind, ids in ids_by_kind.items():
        for id in ids:
            if id not in content.get(kind, ()):
                raise _Damaged(f"`content` lacks {id[:80]}")


def _record(saved: _SavedRecord | None, ending: Result | str) -> Record:
    if saved is None:
        raise _Damaged("`record` is missing")
    record = Record([terminal_safe(line) for line in saved.log], saved.sides, saved.scores)
    if isinstance(ending, Result):
        explained = saved.explanation
        if not (explained and _is_plain(explained.document, _DEEPEST_DOCUMENT)):
            raise _Damaged("`explanation` is missing or holds something of the wrong kind")
        lines = [terminal_safe(line) for line in explained.lines]
        return replace(record, explanation=replace(explained, lines=lines))
    if ending not in get_args(FaultCode) or saved.error is None:
        raise _Damaged("`ending` must be a known fault, with its `error`")
    found = Diagnostic("error", ending, saved.error.message, saved.error.help)
    return replace(record, error=found, culprits=saved.error.abilities)


def _is_plain(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        inside = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(each, depth - 1) for each in inside)
    return not isinstance(value, float)
