"""Files that the page sends: a picture or a font for a pack, a spreadsheet, and a pack's zip."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path, PurePosixPath
from typing import cast

from hexadome_builder.authoring.ids_and_numbers import CannotCreate, id_for
from hexadome_builder.common.cache import digest
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.local_paths import LocalPaths
from hexadome_builder.common.saving.changes import Change
from hexadome_builder.exchange.spreadsheets.importing import SheetImport, as_lines
from hexadome_builder.exchange.spreadsheets.merging import Side
from hexadome_builder.packs import LoadError, load_packs
from hexadome_builder.packs.load.loader import require_no_errors
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import Faults
from hexadome_builder.printing.base.errors import PictureError
from hexadome_builder.printing.base.images import screen
from hexadome_builder.web.served_folder import RECEIVED
from hexadome_builder.web.studio.answers.calls import Call
from hexadome_builder.web.studio.forms.sentences import Json

_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_FONT_STARTS = (b"\0\1\0\0", b"OTTO", b"ttcf", b"true", b"wOFF", b"wOF2")
_PICTURES = "png jpg jpeg webp avif heic heif gif bmp tif tiff svg svgz"


def _safe_name(call: Call, otherwise: str) -> PurePosixPath:
    """Made of the sent name's letters alone, so that it can lead nowhere."""
    sent = PurePosixPath(call.query.get("name", "").replace("\\", "/"))
    suffix = id_for(sent.suffix)[:5]
    return PurePosixPath(f"{id_for(sent.stem) or otherwise}{f'.{suffix}' * bool(suffix)}")


def _place_for(wanted: Path, data: bytes) -> Path:
    """A free name, or that of a file which holds just this already."""
    paths = (wanted.with_stem(f"{wanted.stem}{f'-{n}' * (n > 1)}") for n in count(1))
    return next(p for p in paths if not p.exists() or (p.is_file() and p.read_bytes() == data))


def add_file(call: Call) -> Json:
    opened, name, data = call.opened, _safe_name(call, "picture"), call.body
    is_font = name.suffix in _FONTS and data.startswith(_FONT_STARTS)
    if not is_font:
        # A bitmap is read by what it holds, and a name such as `a.yaml` would be read as an item.
        name = name if name.suffix[1:] in _PICTURES.split() else name.with_suffix(".png")
        try:
            screen(name.name, data)
        except PictureError as error:
            raise CannotCreate(f"That file {error}. {error.help}") from None
    with opened.history.lock:
        sizes = opened.draft().folder.sizes
        if len(sizes) >= limits.FILES or sum(sizes.values()) + len(data) > limits.UNZIPPED_BYTES:
            raise CannotCreate("The pack is full. Take out pictures that no card uses.")
        path = _place_for(opened.live.path / ("fonts" if is_font else "art") / name, data)
        if not path.exists():
            label = {"did": "edit", "name": name.name, "item": call.query.get("item", "")}
            gesture = f"{label['item']} {call.query.get('gesture', '')}"
            opened.save([Change(path, None, data)], label, gesture)
    return {"file": path.relative_to(opened.live.path).as_posix()}


@contextmanager
def as_a_file(call: Call, otherwise: str) -> Iterator[Path]:
    """What was sent, in a temporary folder."""
    with tempfile.TemporaryDirectory(prefix="hexadome-") as scratch:
        path = Path(scratch, _safe_name(call, otherwise))
        path.write_bytes(call.body)
        yield path


def import_sheet(call: Call) -> Json:
    """It only says what would change, unless `agreed` is the `token` of those very changes."""
    opened, prefer, faults = call.opened, call.query.get("prefer"), Faults()
    side = cast(Side, prefer) if prefer in ("sheet", "pack") else None
    with opened.history.lock, as_a_file(call, "sheet") as sheet:
        draft = opened.draft()
        try:
            require_no_errors(draft.loaded)
            lines = list(as_lines(SheetImport(draft, sheet, side, faults).plan()))
        except LoadError as error:
            return {"lines": [], "findings": [_said(each, sheet) for each in error.diagnostics]}
        lines = [line.removeprefix(f"{draft.folder.label}/") for line in lines]
        token = digest(ascii(lines).encode())
        if is_agreed := call.query.get("agreed") == token:
            opened.save(draft.changes(), {"did": "import", "name": sheet.name, "item": ""})
    found = [_said(each, sheet) for each in faults.in_order()]
    return {"lines": lines, "findings": found, "token": token, "isSaved": is_agreed}


def _said(finding: Diagnostic, sheet: Path) -> Json:
    local = LocalPaths([sheet]).finding(finding)
    place = f"{local.span.file.rpartition('/')[2]}:{local.span.line}" if local.span else ""
    words = {"message": local.message, "help": local.help}
    return {"severity": local.severity, "code": local.code, "place": place, **words}


def open_zip(call: Call) -> Json:
    served = call.packs.folder
    if not served.can_add_packs:
        raise CannotCreate("To add packs, run `hexadome serve` in the folder around this one.")
    with as_a_file(call, "pack") as file:
        loaded = load_packs([file.rename(file.with_suffix(".zip"))])
    if not loaded.packs:
        raise CannotCreate(f"{loaded.diagnostics[0].message} {loaded.diagnostics[0].help}")
    if len(loaded.packs) > 1:
        raise CannotCreate("The zip holds several packs. Unzip it into the folder that is served.")
    path = _place_for(served.root / RECEIVED / file.with_suffix(".zip").name, call.body)
    served.save([] if path.exists() else [Change(path, None, call.body)])
    return {"pack": path.name}
