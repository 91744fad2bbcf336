"""`hexadome kit`."""

from pathlib import Path
from typing import Any, get_args

import click

from hexadome_builder.checks.printed.before_printing import build_checks
from hexadome_builder.cli.failures import fail, failing_on_load_error
from hexadome_builder.cli.loading import load_with_shipped, remind_of_own_pack
from hexadome_builder.cli.options import force_option, format_option, jobs_option, rules_option
from hexadome_builder.cli.print_options import (
    no_cache_option,
    print_options,
    settings_option,
    sheet_options,
    tts_url_option,
)
from hexadome_builder.common import defaults
from hexadome_builder.common.cache import Cache
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.common.english import counted
from hexadome_builder.common.progress import progress_bar
from hexadome_builder.common.reporting import Format, report, terminal_safe
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.options import LOCAL_TABLE, Extra
from hexadome_builder.printing.base.selection import Selection
from hexadome_builder.printing.publishing import publish_files
from hexadome_builder.simulation.games.game_requests import is_file_in_a_pack, teams_listed_in
from hexadome_builder.wording.pack_languages import one_language


@click.command()
@click.argument("targets", metavar="[PACK]...", nargs=-1)
@click.option(
    "--team",
    multiple=True,
    metavar="ID|FILE|NAMES",
    help="A side's team, or its characters. In two against two, also a player's."
    " [default: the starter teams]",
)
@click.option("--scenario", metavar="ID", help=f"What to play. [default: {defaults.SCENARIO}]")
@rules_option
@click.option("--own", multiple=True, metavar="PACK", help="Leave out what this pack's box holds.")
@click.option(
    "--add",
    multiple=True,
    type=click.Choice([*get_args(Extra), "all"], case_sensitive=False),
    help="Print this too.",
)
@click.option("--lang", metavar="CODE", default=defaults.LANGUAGE, help="[default: en]")
@click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False),
    default="dist/kit",
    help="The folder to write. [default: dist/kit]",
)
@sheet_options
@click.option(
    "--export",
    multiple=True,
    type=click.Choice(["cut", "tts"], case_sensitive=False),
    help="Also write cut lines for a machine, or a Tabletop Simulator table.",
)
@tts_url_option
@settings_option
@no_cache_option
@force_option
@jobs_option
@format_option
def kit(
    targets: tuple[str, ...],
    team: tuple[str, ...],
    scenario: str | None,
    rules: str,
    own: tuple[str, ...],
    add: tuple[str, ...],
    lang: str,
    out: Path,
    force: bool,
    format: Format,
    **flags: Any,
) -> None:
    """Make one PDF with all that one game needs.

    It has a checklist, the scenario, each player's cards, and the tokens and rules that can come
    up. Cards come from the shipped packs, and from any PACK that you name.

    \b
      hexadome kit --scenario conquest --add all
      hexadome kit my-pack --team lumen,gata,maximus,parvati --team orange --own core
      hexadome kit --scenario front-line --team green-pair --team orange-pair
    """
    # Imported late: the PDF libraries would slow `--help`.
    from hexadome_builder.exchange.kits import KIT_FILE, KitRequest, make_kit

    remind_of_own_pack(targets)
    options = print_options(flags)
    team_files = [name for name in teams_listed_in(team, ()) if is_file_in_a_pack(name)]
    loaded = load_with_shipped([*targets, *team_files], format)
    language = one_language(lang, loaded.packs)
    fans = [pack for pack in loaded.packs if not pack.is_shipped]
    found = build_checks(fans, [language], Selection(), Cache(options.cache))
    if errors := errors_in(found):
        fail(errors, format, "Nothing was written")
    extras = [each for each in get_args(Extra) if {each, "all"} & set(add)]
    request = KitRequest(team, scenario, rules, language, own, extras)
    try:
        with failing_on_load_error(format), progress_bar("Printing") as progress:
            made = make_kit(loaded, request, options, out, progress)
    except PrintError as error:
        fail(error.diagnostics, format, "Nothing was written")
    publish_files(made.files, out, force)

    rows = [row._asdict() for row in made.checklist]
    summary = {"folder": str(out), "files": list(made.files), "sheets": made.sheets}
    report([*found, *made.warnings], format, {**summary, "checklist": rows, "advice": made.advice})
    if format == "text":
        lines = [f"{out / KIT_FILE}: {counted(made.sheets, 'sheet')}. Page 1 is a checklist."]
        for row in made.checklist:
            pages = f"{row.first}-{row.last}" if row.last > row.first else str(row.first)
            lines.append(f"  {pages:>7}  {row.title}")
        folders = dict.fromkeys(name.partition("/")[0] for name in made.files if "/" in name)
        lines += [f"Also written: {out / name}" for name in folders]
        lines += [LOCAL_TABLE] if "tts" in folders and not options.tts_url else []
        click.echo("\n".join(map(terminal_safe, (*lines, *made.advice))))
