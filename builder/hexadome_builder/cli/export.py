"""`hexadome export`."""

from pathlib import Path

import click

from hexadome_builder.cli.failures import failing_on_load_error
from hexadome_builder.cli.options import force_option
from hexadome_builder.common.english import counted
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.shell import shell_command
from hexadome_builder.exchange.spreadsheets.exporting import tables_of
from hexadome_builder.exchange.spreadsheets.sheet_files import is_workbook, write_tables
from hexadome_builder.packs.load.loader import load_one


@click.command()
@click.argument("pack")
@click.argument("sheet", type=click.Path(path_type=Path), required=False)
@click.option(
    "--separator",
    type=click.Choice([",", ";"]),
    default=",",
    help="Between a CSV file's cells. Where decimals have a comma, Excel expects a semicolon.",
)
@force_option
def export(pack: str, sheet: Path | None, separator: str, force: bool) -> None:
    """Write a pack's characters and tactics to a spreadsheet.

    SHEET ends in .xlsx or .csv, and is the pack's id with .xlsx if you name none. Change it in
    Excel, LibreOffice or Google Sheets, and bring it back with `import`.

    \b
      hexadome export my-pack cards.xlsx
      hexadome export core published.csv --separator ";"
    """
    if sheet and _is_a_sheet(Path(pack)) and not _is_a_sheet(sheet):
        pack, sheet = str(sheet), Path(pack)  # in the order that `import` takes
    if sheet and not _is_a_sheet(sheet):
        raise click.BadParameter("end its name in .xlsx or .csv.", param_hint="SHEET")
    with failing_on_load_error():
        source = load_one(pack)
    sheet = sheet or Path(f"{source.manifest.id}.xlsx")
    tables = tables_of(source, is_workbook(sheet))
    write_tables(tables, sheet, separator, force)
    rows = sum(len(table.rows) for table in tables)
    click.echo(terminal_safe(f"Wrote {sheet}, with {counted(rows, 'row')}."))
    if not source.is_shipped and source.opened.source.path.is_dir():
        command = shell_command("hexadome", "import", sheet, source.opened.source.path)
        click.echo(terminal_safe(f"To bring your changes back: {command}"))


def _is_a_sheet(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".csv")
