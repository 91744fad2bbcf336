"""Characters and tactics to and from spreadsheets.

Out: `exporting` -> `files`. In: `files` -> `tables` -> `matching` -> `merging` -> `importing`.
"""
