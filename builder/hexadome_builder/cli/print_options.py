"""The options of the commands that print. It imports little, so that workers can start early."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from hexadome_builder.common import defaults
from hexadome_builder.common.process_pool import cores
from hexadome_builder.printing.base.options import PAPERS, Backs, Guides, PrintOptions

Command = TypeVar("Command", bound=Callable[..., Any])


def one_of(choices: object) -> str:
    return f"[{'|'.join(get_args(choices))}]"


_SHEET_OPTIONS = (
    click.option(
        "--paper", metavar="NAME|WxH", help=f"{', '.join(PAPERS)}, or a size. [default: a4]"
    ),
    click.option(
        "--margin", metavar="MM", help="The edge that your printer can't reach. [default: 5]"
    ),
    click.option(
        "--size", multiple=True, metavar="KIND=WxH", help="A card size: tactic=63.5x88.9."
    ),
    click.option("--bleed", metavar="MM", help="Colour past the cut. [default: 0]"),
    click.option("--guides", metavar=one_of(Guides), help="Cut guides. [default: marks]"),
    click.option("--backs", metavar=one_of(Backs), help="How backs are printed. [default: none]"),
    click.option("--back-offset", metavar="X,Y", help="Move the backs right and down, in mm."),
    click.option("--low-ink/--no-low-ink", default=None, help="Outlines only, and no pictures."),
    click.option("--hex-size", metavar="MM", help="The board's hexes, side to side. [default: 30]"),
)
tts_url_option = click.option(
    "--tts-url", metavar="URL", help="Where the Tabletop Simulator files will be hosted."
)
settings_option = click.option(
    "--settings",
    type=click.Path(path_type=Path, dir_okay=False),
    help="The file of saved options. [default: hexadome.yaml, if there is one]",
)
no_cache_option = click.option(
    "--no-cache", is_flag=True, help="Render everything afresh, and keep nothing."
)


def sheet_options(command: Command) -> Command:
    for option in reversed(_SHEET_OPTIONS):
        command = option(command)
    return command


def print_options(flags: dict[str, Any], with_saved: bool = True) -> PrintOptions:
    """From the options above and `--jobs`, over those that are saved."""
    # Imported late, while a worker imports what it needs.
    from hexadome_builder.common.cache import default_folder
    from hexadome_builder.printing.base import settings as saved

    flags = dict(flags)
    settings, save_settings = flags.pop("settings", None), flags.pop("save_settings", False)
    cache, jobs = None if flags.pop("no_cache") else default_folder(), flags.pop("jobs") or cores()
    written = {
        name.replace("_", "-"): list(value) if isinstance(value, tuple) else str(value)
        for name, value in flags.items()
        if value not in (None, ())
    }
    file = settings or Path(defaults.PROJECT_FILE)
    must_exist = settings is not None and not save_settings
    is_read = with_saved and (must_exist or file.is_file())
    options = saved.options_from(written, file if is_read else None)
    if save_settings:
        from hexadome_builder.authoring.saved_settings import save_settings as save

        save(written, file)
    if with_saved and file.is_file():
        click.echo(f"Using the options saved in {file}.", err=True)
    return replace(options, cache=cache, jobs=jobs)
