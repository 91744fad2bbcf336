"""What the commands that look things up share: fan packs on top of the shipped ones."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hexadome_builder.checks import static_checks
from hexadome_builder.checks.cards import TACTIC_COUNT
from hexadome_builder.diagnostics import errors_in
from hexadome_builder.loading import Loaded, load_packs
from hexadome_builder.loading.finding import shipped_packs
from hexadome_builder.reporting import Format, report

pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar="PACK",
    help="A pack of your own to draw on, beside the shipped ones. Can be repeated.",
)


def load_with_shipped(packs: Sequence[str], format: Format) -> Loaded:
    """Like `load_playable`, but a character may still lack its tactics: no deck is dealt here."""
    # A folder named like a shipped pack is a working copy of it, and takes its place.
    named = {Path(pack).name for pack in packs}
    shipped = {id: path for id, path in shipped_packs().items() if id not in named}
    loaded = load_packs([*packs, *shipped.values()], shipped_examples=False)
    own = [pack for pack in loaded.packs if not pack.broken and pack.manifest.id not in shipped]
    found = [*loaded.diagnostics, *(each for pack in own for each in static_checks(pack))]
    if errors := [each for each in errors_in(found) if each.code != TACTIC_COUNT.name]:
        report(errors, format)
        sys.exit(1)
    return loaded
