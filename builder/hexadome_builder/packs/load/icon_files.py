"""What an item's `icon` names: one of the bundled icons, or a picture in its pack."""

from functools import cache

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.diagnostics import Span
from hexadome_builder.packs.load.pack_files import Source
from hexadome_builder.packs.yaml.load_errors import quoted, refusal, suggestion


@cache
def bundled_icons() -> list[str]:
    return sorted(path.stem for path in (data_folder("templates") / "icons").glob("*.svg"))


def read_icon(icon: str, source: Source) -> bytes:
    """Empty for a bundled icon. Raises `LoadError`."""
    if icon in bundled_icons():
        return b""
    if "." in icon:
        if data := source.read(icon):
            return data
        message, help = f"The file {quoted(icon)} is empty.", "Save the picture again."
        raise refusal("unreadable", message, help, Span(source.label))
    help = f"{suggestion(icon, bundled_icons())} Or give a picture's path, such as art/ice.svg."
    raise refusal("missing-file", f"There is no icon {quoted(icon)}.", help, Span(source.label))
