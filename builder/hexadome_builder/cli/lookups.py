"""What the commands that look things up share: fan packs on top of the shipped ones."""

from collections.abc import Sequence
from pathlib import Path

import click

from hexadome_builder.cli.common import load_playable
from hexadome_builder.loading import Loaded
from hexadome_builder.loading.finding import shipped_packs
from hexadome_builder.reporting import Format

pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar="PACK",
    help="A pack of your own to draw on, beside the shipped ones. Can be repeated.",
)


def load_with_shipped(packs: Sequence[str], format: Format) -> Loaded:
    """A folder named like a shipped pack is a working copy of it, and takes its place."""
    named = {Path(pack).name for pack in packs}
    shipped = [str(path) for id, path in shipped_packs().items() if id not in named]
    return load_playable([*packs, *shipped], format)
