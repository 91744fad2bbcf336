"""Saves print options in a project's file, and leaves the rest of it as it is."""

from pathlib import Path

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.changes import CannotSave, Change, save, writing
from hexadome_builder.packs.edit.saved_text import lines_of, with_lines
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile
from hexadome_builder.packs.edit.yaml_writer import field_lines
from hexadome_builder.printing.base.settings import Written, entries_in, read_settings

_HEADING = b"# Options for `hexadome build`.\n"


def save_settings(written: Written, path: Path) -> None:
    with writing(path):
        before = path.read_bytes() if path.is_file() else None
    saved = {} if before is None else read_settings(path)
    try:
        after = _edited(before or _HEADING, saved, written)
    except CannotEdit:
        problem = f"Saving these options would disturb the rest of `{path}`. Type them into it."
        raise CannotSave(terminal_safe(problem)) from None
    if after != before:
        save([Change(path.resolve() if path.is_symlink() else path, before, after)])


def _edited(data: bytes, saved: Written, written: Written) -> bytes:
    old = lines_of(data)
    if all(line.strip()[:1] in ("", "#") or line.strip() == "---" for line in old):
        kept = old if old[-1] else old[:-1]
        lines = [line for name, value in written.items() for line in field_lines(name, value)]
        return with_lines(data, [*kept, *lines, ""])
    file = YamlFile(data)
    earlier: object = saved.get("size", [])
    for name, value in written.items():
        if name != "size":
            file.put((name,), value)
        elif isinstance(earlier, dict):
            for kind, _, size in (entry.partition("=") for entry in entries_in(value)):
                file.put((name, kind.strip().lower()), size.strip())
        else:
            sizes = entries_in(earlier) + entries_in(value)
            by_kind = {size.partition("=")[0].strip().lower(): size for size in sizes}
            file.put((name,), list(by_kind.values()))
    return file.encoded()
