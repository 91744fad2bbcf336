"""Sorts a pack's files into its manifest, items and locales, and reports misplaced ones."""

import re
from dataclasses import dataclass, field

from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Span, closest_match
from hexadome_builder.packs.load.pack_files import Source, is_manifest
from hexadome_builder.packs.schema.json_schema import LANGUAGE_CODE
from hexadome_builder.packs.schema.scope import as_id
from hexadome_builder.packs.yaml import limits, spellings
from hexadome_builder.packs.yaml.load_errors import Faults, listed, quoted, refusal
from hexadome_engine.model.library import KINDS

LOCALES = "locales"
_FOLDERS = (*KINDS, LOCALES)
_YAML = re.compile(r"(.*)\.ya?ml", re.IGNORECASE | re.DOTALL)
_NEARLY_YAML = re.compile(
    r"([^.]*)(\.ya?ml\..*|\.(ya[ml]|yaml.|ymal|yalm|ym|txt|json)|)", re.IGNORECASE
)
_NOTES = re.compile(r"readme|licen[cs]e|notes?|todo|credits|changelog", re.IGNORECASE)
_ID = re.compile(r"\w+(-\w+)*")


@dataclass
class Layout:
    manifest: str | None = None
    files: dict[tuple[str, str], str] = field(default_factory=dict)
    """Each file's path, by its folder and its id or language."""
    set_aside: set[tuple[str, str]] = field(default_factory=set)
    """Files with a wrong name or folder. Others may refer to them, but they don't load."""


def lay_out(source: Source, faults: Faults) -> Layout:
    layout = Layout()
    meant: dict[str, str | None] = {}
    # A well-named file sorts first, so that the error falls on its duplicate.
    for path in sorted(source.sizes, key=lambda path: (not path.endswith(".yaml"), path)):
        top, _, rest = path.partition("/")
        span = Span(source.shown(path))
        is_yaml = bool(_YAML.fullmatch(path))
        if is_manifest(path):
            if layout.manifest:
                _report_duplicate("pack", source.shown(layout.manifest), span, faults)
            layout.manifest = layout.manifest or path
        elif rest and top.lower() in _FOLDERS:
            _add(layout, source, top.lower(), path, faults)
        elif is_yaml and top not in meant and path != defaults.PROJECT_FILE:
            meant[top] = closest_match(top, _FOLDERS) if rest else None
            _report_misplaced(top, bool(rest), meant[top], span, faults)
        if is_yaml and (folder := meant.get(top)):
            _add(layout, source, folder, path, faults, misplaced=True)
    # A file that is over its own limit is never read, and is refused by name.
    sizes = (source.sizes[path] for path in layout.files.values())
    if sum(size for size in sizes if size <= limits.YAML_FILE_BYTES) > limits.YAML_PACK_BYTES:
        message = f"This pack's YAML is over {limits.in_words(limits.YAML_PACK_BYTES)} in all."
        raise refusal("too-big", message, "Split it into several packs.", Span(source.label))
    return layout


def _add(
    layout: Layout, source: Source, folder: str, path: str, faults: Faults, misplaced: bool = False
) -> None:
    file = path.rpartition("/")[2]
    span = Span(source.shown(path))
    found = _YAML.fullmatch(file)
    if not found:
        found = _NEARLY_YAML.fullmatch(file)
        if not found or _NOTES.fullmatch(found[1]):
            return
        message = f"{quoted(file)} would not be read, as its name does not end in `.yaml`."
        help = f"Rename it {quoted(found[1] + '.yaml')}, or move it out of {folder}/."
        faults.error("bad-file-name", message, help, span)
        layout.set_aside.add((folder, as_id(found[1])))
        return
    name = spellings.language(found[1]) if folder == LOCALES else as_id(found[1])
    if folder == LOCALES and not re.fullmatch(LANGUAGE_CODE, name):
        message = f"{quoted(found[1])} is not a language's code."
        faults.error("bad-file-name", message, "Name it like `de.yaml` or `pt-BR.yaml`.", span)
    elif not _ID.fullmatch(name):
        plain = "-".join(re.findall(r"\w+", name)) or "my-card"
        message = f"A file's name is its id, and {quoted(found[1])} has signs that an id can't."
        help = f"Rename it {quoted(plain + '.yaml')}, or delete it if it is a spare copy."
        faults.error("bad-file-name", message, help, span)
        layout.set_aside.add((folder, plain))
    elif (folder, name) in layout.files:
        _report_duplicate(name, source.shown(layout.files[folder, name]), span, faults)
    else:
        layout.files[folder, name] = path
        if misplaced:
            layout.set_aside.add((folder, name))


def _report_duplicate(name: str, first: str, span: Span, faults: Faults) -> None:
    message = f"Two files have the id {quoted(name)}: {first} and {span.file}."
    faults.error("duplicate-id", message, "Rename or delete one of them.", span)


def _report_misplaced(
    top: str, is_folder: bool, meant: str | None, span: Span, faults: Faults
) -> None:
    if meant:
        message = f"A pack has no folder {quoted(top + '/')}."
        faults.error("unknown-folder", message, f"Did you mean `{meant}/`? Rename it.", span)
        return
    what = f"The YAML files in {quoted(top + '/')} are" if is_folder else f"{quoted(top)} is"
    help = (
        f"Items go in {listed(f'{kind}/' for kind in KINDS)}."
        " To keep a draft in the pack, start its name or its folder's with `_`."
    )
    faults.warning("unread-file", f"{what} not read.", help, span)
