"""The documents that are printed beside a pack's cards."""

from collections.abc import Mapping

from hexadome_builder.loading import LoadedPack
from hexadome_builder.printing.options import PrintOptions
from hexadome_builder.wording import Wording


def documents(pack: LoadedPack, wording: Wording, options: PrintOptions) -> Mapping[str, bytes]:
    """Each document by its file name. `printing.typesetter` turns a template into one.

    Raises `PrintError` for a fault in the content.
    """
    return {}
