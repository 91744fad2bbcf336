"""Characters and tactics to and from spreadsheets.

Out: `exporting` -> `sheet_files`. In: `sheet_files` -> `rows` -> `matching` -> `merging`, all
driven by `importing`.
"""
