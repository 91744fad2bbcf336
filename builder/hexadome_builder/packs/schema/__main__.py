"""Rewrites the published schemas."""

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs.schema.json_schema import as_file, generate


def main() -> None:
    folder = data_folder("schemas")
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("*.schema.json"):
        stale.unlink()
    for name, schema in generate().items():
        (folder / name).write_text(as_file(schema), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
