"""`hexadome replay`."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import cast

import click

from hexadome_builder.cli.failures import fail
from hexadome_builder.cli.options import format_option
from hexadome_builder.common.diagnostics import Diagnostic, Span, errors_in
from hexadome_builder.common.reporting import Format, terminal_safe
from hexadome_builder.common.shell import shell_command
from hexadome_builder.packs import Loaded, UnknownTarget, load_packs
from hexadome_builder.packs.load.discovery import find_targets, shipped_packs
from hexadome_builder.scoring.explanations import explained_record
from hexadome_builder.simulation.games.matches import Fault, FaultCode, Played
from hexadome_builder.simulation.replays.game_output import show
from hexadome_builder.simulation.replays.migration import load_as_understood
from hexadome_builder.simulation.replays.playback import play_again
from hexadome_builder.simulation.replays.records import Record, record_of
from hexadome_builder.simulation.replays.replay_files import read_replay
from hexadome_builder.simulation.replays.saved_games import Replay, ReplayError, changes
from hexadome_engine.model.items import Item

_MAX_CHANGES_LISTED = 5


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("targets", metavar="[PACK]...", nargs=-1)
@format_option
def replay(file: Path, targets: tuple[str, ...], format: Format) -> None:
    """Watch a saved game again.

    `play --save FILE` saves one, which needs no pack to be shown. A game from release 0.1 does:
    name its PACK if that has moved since.

    \b
      hexadome replay game.json
    """
    saved, record = replayed(file, targets, format)
    show(record, saved.match.seed, saved.ending, format)


def replayed(file: Path, targets: Sequence[str], format: Format) -> tuple[Replay, Record]:
    """Reads a saved game. If an error ended it, shows its log so far and exits with status 1."""
    saved = read_replay(file)
    if saved.record:
        record = _checked_against_packs(saved, saved.record, file, targets)
    else:
        record = _record_by_replaying(saved, file, targets, format)
    if record.error:
        show(record, saved.match.seed, saved.ending, format)
        sys.exit(1)
    return saved, record


def _checked_against_packs(
    saved: Replay, record: Record, file: Path, targets: Sequence[str]
) -> Record:
    """If the game's packs can be loaded, notes what has changed in them, or locates its error."""
    try:
        others = _other_packs(saved, file, targets)
        loaded = load_packs([*targets, *others], shipped_examples=False)
    except ReplayError:
        return record
    if errors_in(loaded.diagnostics):
        return record
    if changed := [message for message, _ in changes(saved.content, loaded.library)]:
        _note(" ".join([*changed[:_MAX_CHANGES_LISTED], "The game is shown as it was played."]))
    elif record.error:
        fault = Fault(cast("FaultCode", record.error.code), "", tuple(record.culprits))
        error = explained_record(saved.match, Played(None, fault), loaded).error
        return replace(record, error=replace(record.error, span=error.span if error else None))
    return record


def _record_by_replaying(
    saved: Replay, file: Path, targets: Sequence[str], format: Format
) -> Record:
    """Release 0.1 saved only the players' choices, so its games have to be played again."""
    loaded = _packs_as_saved(saved, file, targets, format)
    attempt = play_again(saved, loaded.library)
    if not attempt.is_whole:
        if attempt.told:
            show(
                record_of(attempt.played, until=attempt.told),
                saved.match.seed,
                saved.ending,
                format,
            )
        raise ReplayError(
            f"This game no longer goes as it was saved: it parts ways after {attempt.given} of its"
            f" {len(saved.answers)} decisions, and its log stops there. The cards are the same, so"
            " either the file has been edited, or one of them has been corrected to play as it is"
            f" printed; then the log may be wrong from that card's first use. {_ending(saved)}"
            " Release 0.1 of hexadome shows the game that it saved."
        )
    if attempt.answers != saved.answers:
        _note(
            "The rules now make other offers than when this game was saved. They are taken to be"
            " declined, as every other saved choice then fits and the ending is the same."
        )
    if any(saved.packs.values()):
        _note(
            "This file holds only the players' choices, so the game was played again, to the same"
            " ending. If release 0.1 didn't play one of your cards as printed, the log may differ."
        )
    return explained_record(saved.match, attempt.played, loaded)


def _packs_as_saved(saved: Replay, file: Path, targets: Sequence[str], format: Format) -> Loaded:
    """The packs with the mechanics that the game was played with. Exits if they are not there."""
    packs: list[str | Path] = [*targets, *_other_packs(saved, file, targets)]
    help = "To watch this game, name the pack as it was then: hexadome replay FILE PACK"
    faults: list[list[Diagnostic]] = []
    # The static checks are left out: a check added later must not shut out an old game.
    for load in (load_as_understood, load_packs):
        loaded = load(packs)
        errors = errors_in(loaded.diagnostics) or [
            Diagnostic("error", "content-changed", message, help, _span_of(item, loaded, file))
            for message, item in changes(saved.content, loaded.library)
        ]
        if not errors:
            return loaded
        faults.append(errors)
    return fail(min(faults, key=len), format)


def _ending(saved: Replay) -> str:
    ending = saved.ending
    if isinstance(ending, str):
        return f"It was stopped by `{terminal_safe(ending[:80])}`."
    points, frags = ("{}-{}".format(*pair) for pair in (ending.points, ending.frags))
    return f"It ended in round {ending.rounds}, with points {points} and frags {frags}."


def _note(message: str) -> None:
    click.echo(f"note: {terminal_safe(message)}", err=True)


def _other_packs(saved: Replay, file: Path, targets: Sequence[str]) -> list[Path]:
    """Where the packs are that the user didn't name."""
    named = {pack.manifest.id for pack in load_packs(targets).packs} if targets else set()
    return [_find_pack(id, path, file) for id, path in saved.packs.items() if id not in named]


def _find_pack(id: str, path: str | None, file: Path) -> Path:
    if path is None and (shipped := shipped_packs().get(id)):
        return shipped
    saved = Path(path or id)
    for place in (file.parent / saved, file.parent / saved.name, Path(saved.name)):
        with suppress(UnknownTarget):
            return find_targets(place)[0].path
    message = f"This game needs the pack `{id}`, which can't be found. Say where it is:"
    raise ReplayError(terminal_safe(f"{message} hexadome replay {shell_command(file)} PACK"))


def _span_of(item: Item | None, loaded: Loaded, file: Path) -> Span:
    return loaded.packs[0].locate(item) if item else Span(str(file))
