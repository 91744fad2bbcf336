"""Reads the bundled templates, fonts and icons, and nothing outside their folder."""

from hexadome_builder.common.data import data_folder
from hexadome_builder.printing.base.errors import TemplateError


def read_asset(relative_path: str) -> bytes:
    folder = data_folder("templates").resolve()
    path = (folder / relative_path).resolve()
    if not path.is_relative_to(folder):
        raise TemplateError(f"`{relative_path}` is outside hexadome's templates.")
    try:
        return path.read_bytes()
    except OSError as error:
        raise TemplateError(
            f"hexadome's own file `{relative_path}` can't be read: install hexadome again."
        ) from error
