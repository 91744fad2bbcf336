"""`hexadome replay`."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from hexadome_builder.cli.options import format_option
from hexadome_builder.diagnostics import Diagnostic, Span, errors_in
from hexadome_builder.loading import Loaded, UnknownTarget, load_packs
from hexadome_builder.loading.finding import find_target, shipped_packs
from hexadome_builder.playing.findings import fault_diagnostic
from hexadome_builder.playing.matches import Fault, Played
from hexadome_builder.playing.replay_files import read_replay
from hexadome_builder.playing.replays import Replay, ReplayError, changes, play_again
from hexadome_builder.playing.showing import show
from hexadome_builder.reporting import Format, harmless, report
from hexadome_builder.shell import typed
from hexadome_builder.user_files import in_this_locale
from hexadome_engine.content.items import Item


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("targets", metavar="[PACK]...", nargs=-1)
@format_option
def replay(file: Path, targets: tuple[str, ...], format: Format) -> None:
    """Watch a saved game again.

    `play --save FILE` saves one. Name a PACK only if it has moved since.

    \b
      hexadome replay game.json
    """
    show(replayed(file, targets, format)[0], format, None)


def replayed(file: Path, targets: Sequence[str], format: Format) -> tuple[Played, Loaded]:
    """A saved game that ends as games do. Otherwise says why not, and exits with status 1."""
    saved = read_replay(file)
    # The static checks are left out: a check added later must not shut out an old game.
    loaded = load_packs([*targets, *_other_packs(saved, file, targets)])
    library = loaded.library
    errors = errors_in(loaded.diagnostics)
    help = "To watch this game, name the pack as it was then: hexadome replay FILE PACK"
    errors = errors or [
        Diagnostic("error", "content-changed", message, help, _place(item, loaded, file))
        for message, item in changes(saved, library)
    ]
    if errors:
        report(errors, format)
        sys.exit(1)
    played = play_again(saved, library)
    if isinstance(played.ending, Fault):
        setup = saved.match.setup(library)
        found = fault_diagnostic(
            played.ending, setup.scenario, setup.edition, loaded.packs, library
        )
        show(played, format, found)
        sys.exit(1)
    return played, loaded


def _other_packs(saved: Replay, file: Path, targets: Sequence[str]) -> list[Path]:
    """Where the packs are that the user didn't name."""
    named = {pack.manifest.id for pack in load_packs(targets).packs} if targets else set()
    return [_find(id, path, file) for id, path in saved.packs.items() if id not in named]


def _find(id: str, path: str | None, file: Path) -> Path:
    if path is None and (shipped := shipped_packs().get(id)):
        return shipped
    saved = in_this_locale(Path(path or id))
    for place in (file.parent / saved, file.parent / saved.name, Path(saved.name)):
        with suppress(UnknownTarget):
            return find_target(place).path
    message = f"This game needs the pack `{id}`, which can't be found. Say where it is:"
    raise ReplayError(harmless(f"{message} hexadome replay {typed(file)} PACK"))


def _place(item: Item | None, loaded: Loaded, file: Path) -> Span:
    return loaded.packs[0].locate(item) if item else Span(str(file))
