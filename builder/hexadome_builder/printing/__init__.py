"""Prints packs: card -> `designer` -> `render_queue` -> `imposition` -> `publishing`.

`building.build` does all of that and makes the `documents`. `print_checks` only reports what would
stop a build.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hexadome_builder.common.diagnostics import Diagnostic
    from hexadome_builder.packs import LoadedPack
    from hexadome_builder.printing.base.options import PrintOptions


def print_checks(
    pack: "LoadedPack", languages: Sequence[str], options: "PrintOptions | None" = None
) -> "list[Diagnostic]":
    """Finds text that overflows, letters that the fonts lack and pictures that can't be used.

    The pack must have loaded without errors. What is rendered goes into the user's cache, so a
    `build` that follows is quick. Without Pango, a note says that fit was not checked.
    Pass `options` with `jobs` to use more than this process.
    """
    # Imported late: the PDF libraries would slow the start of every other command.
    from hexadome_builder.common.cache import default_folder
    from hexadome_builder.printing.base.options import PrintOptions
    from hexadome_builder.printing.runs.preflight import check_print

    return check_print(pack, languages, options or PrintOptions(cache=default_folder()))
