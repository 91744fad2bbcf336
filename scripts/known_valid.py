"""Validates the shipped items, and lists their checksums so that the loader need not again."""

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.loader import load_packs, require_no_errors
from hexadome_builder.packs.schema.validation import KNOWN_VALID, checksum

FILE = data_folder("schemas") / KNOWN_VALID


def text_of(loaded: Loaded) -> str:
    values = [pack.places[part] for pack in loaded.packs for part in (pack.manifest, *pack.items)]
    return "".join(sorted({f"{checksum(value, value.shape)}\n" for value in values}))


if __name__ == "__main__":
    FILE.write_bytes(b"")  # so that this load validates everything
    FILE.write_bytes(text_of(require_no_errors(load_packs())).encode())
