"""How much a pack may hold. Each is far above real use, and keeps a stranger's pack harmless."""

KB = 1024
MB = 1024 * KB

FILES = 10_000
YAML_FILE_BYTES = 256 * KB
YAML_PACK_BYTES = 8 * MB
ASSET_BYTES = 50 * MB
UNZIPPED_BYTES = 1024 * MB
ZIP_INDEX_BYTES = 4 * MB
PACKS_IN_ZIP = 20
NESTING = 32
VALUES_IN_FILE = 20_000
ALIASED_VALUES_IN_FILE = 10_000
ALIASED_VALUES_IN_PACK = 100_000
ERRORS_IN_FILE = 50


def in_words(size: int) -> str:
    return f"{size // MB} MB" if size >= MB else f"{size // KB} KB"
