"""Prints packs: card -> `designer` -> `render_queue` -> `imposition` -> `publishing`.

`building.build` does all of that and makes the `documents`. `preflight` only reports what would
stop a build.
"""
