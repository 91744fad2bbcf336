"""Faults in a spreadsheet that is being imported."""

from hexadome_builder.checks.base.codes import Code

BAD_SHEET = Code(
    "bad-sheet",
    ("error", "warning", "note"),
    """A spreadsheet, or a cell in it, can't be imported as it stands.

    `hexadome import` reads XLSX, ODS, XLS and CSV. It needs a row of headings with `id` or `name`,
    and then one row for each character, ability or tactic. `hexadome export` writes a sheet
    to start from. After an error no file is changed. A warning tells of a value that the
    spreadsheet program seems to have changed, such as a range that became a date. A conflict is a
    field that was changed both in the sheet and in the pack: make them agree, or add `--prefer`.
    """,
    acceptable=False,
)
