"""`hexadome import`."""

import sys
from pathlib import Path

import click

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.cli.failures import failing_on_load_error
from hexadome_builder.cli.options import format_option
from hexadome_builder.common.english import counted
from hexadome_builder.common.reporting import Format, report, terminal_safe
from hexadome_builder.common.shell import shell_command
from hexadome_builder.exchange.spreadsheets.grids import SheetFaults
from hexadome_builder.exchange.spreadsheets.importing import SheetImport, as_json, as_lines
from hexadome_builder.exchange.spreadsheets.merging import Side
from hexadome_builder.packs.load.loader import require_no_errors


@click.command("import")
@click.argument("sheet", type=click.Path(path_type=Path, exists=True))
@click.argument("pack", required=False)
@click.option("--yes", "-y", is_flag=True, help="Make the changes without asking.")
@click.option("--dry-run", is_flag=True, help="Only show the changes.")
@click.option(
    "--prefer",
    type=click.Choice(["sheet", "pack"]),
    help="Whose value to keep where both have changed. [default: stop, and show both]",
)
@format_option
def import_(
    sheet: Path, pack: str | None, yes: bool, dry_run: bool, prefer: Side | None, format: Format
) -> None:
    """Create or update characters and tactics from a spreadsheet.

    SHEET is an XLSX, ODS, XLS or CSV file. You see the changes, and are asked before they are made.
    What you have edited in the pack since the export stays, as do comments, and no card is ever
    deleted. If any row is at fault or in conflict, no file is changed.

    \b
      hexadome import cards.xlsx my-pack
      hexadome import cards.csv my-pack --dry-run
    """
    if sheet.is_dir() and pack and Path(pack).is_file():
        sheet, pack = Path(pack), str(sheet)  # in the order that `export` takes
    if sheet.is_dir():
        raise click.BadParameter("this is a folder. Name a spreadsheet.", param_hint="SHEET")
    with failing_on_load_error(format):
        draft = Draft.of(pack)
        require_no_errors(draft.loaded)
        faults = SheetFaults()
        changes = SheetImport(draft, sheet, prefer, faults).plan()
    diagnostics = faults.in_order()
    if format == "text":
        for line in [*as_lines(changes), ""] if changes else ():
            click.echo(terminal_safe(line))
        report(diagnostics)
    count = sum(path.lower().endswith((".yaml", ".yml")) for path in draft.files)
    files = counted(count, "file")
    # A program that reads JSON can't be asked.
    agreed = bool(changes) and not dry_run and (yes or (format == "text" and _agrees(files)))
    if agreed:
        draft.save()
    if format == "json":
        report(diagnostics, format, {"changes": list(map(as_json, changes)), "written": agreed})
    elif agreed:
        click.echo(
            terminal_safe(f"Wrote {files}. Next: hexadome check {shell_command(draft.folder.path)}")
        )
    else:
        click.echo("Nothing was written." if changes else "The sheet has no changes to bring in.")


def _agrees(files: str) -> bool:
    try:
        return click.confirm(f"Write these changes to {files}?")
    except click.Abort:
        click.echo("\nNothing was written. To go ahead without being asked, add --yes.", err=True)
        sys.exit(2)
