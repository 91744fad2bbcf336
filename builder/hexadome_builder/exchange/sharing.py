"""What a forum post needs. `hexadome share` and the studio both call `make_share`."""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from math import sqrt
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from PIL import Image

from hexadome_builder.checks.review import ReviewOptions, review
from hexadome_builder.common import defaults
from hexadome_builder.common.cache import default_folder
from hexadome_builder.common.diagnostics import Diagnostic, errors_in, has_errors
from hexadome_builder.exchange.pages.gallery_page import UnusablePlaytest, gallery_page, verdicts_in
from hexadome_builder.exchange.pages.thumbnails import Thumbnail, thumbnails
from hexadome_builder.packs import Loaded, LoadedPack
from hexadome_builder.packs.load.pack_files import tidy_path
from hexadome_builder.printing import building
from hexadome_builder.printing.base.errors import OptionError, PictureError
from hexadome_builder.printing.base.images import is_drawing, without_metadata
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.cards.render_queue import Progress
from hexadome_builder.printing.documents import MAKERS
from hexadome_builder.printing.pdf.joining import Section, joined
from hexadome_builder.wording.pack_languages import one_language
from hexadome_engine.common.spec import walk, written_fields
from hexadome_engine.model.items import Card
from hexadome_engine.model.library import is_example

_NOTICES = re.compile(
    r"(readme|credits|changelog)(\.\w+)?|(.*/)?[^/]*(licen[cs]e|copying|ofl)[^/.]*(\.(txt|md))?",
    re.IGNORECASE,
)
_EDITORS_PATHS = re.compile(rb'\s(inkscape:export-filename|sodipodi:(absref|docbase))="[^"]*"')
"""Inkscape saves these in a drawing."""
_GAP, _BACKGROUND, _LONGEST_SIDE = 16, "#1c202c", 6000


@dataclass(frozen=True)
class ShareRequest:
    language: str = defaults.LANGUAGE
    playtest: Path | None = None
    """A playtest.json that must fit the pack. If None, the usual one is taken where it does."""
    strict: bool = False
    games: int | None = None
    """How many test games the check plays."""


@dataclass(frozen=True)
class Share:
    diagnostics: Sequence[Diagnostic]
    files: Mapping[str, bytes] = field(default_factory=dict)
    """By name. There are none if the check failed."""
    advice: Sequence[str] = ()


def make_share(
    loaded: Loaded, request: ShareRequest, options: PrintOptions, progress: Progress | None = None
) -> Share:
    """Checks one pack and makes its files, none of which names a path on this computer.

    Writes nothing. There is a Tabletop Simulator table only if `options.tts_url` hosts it.
    """
    if len(loaded.packs) > 1:
        raise OptionError("That holds several packs. Share them one at a time.")
    if options.tts_url and not options.tts_url.lower().startswith(("http://", "https://")):
        raise OptionError("--tts-url: others need a web address, which starts with https://.")
    # One printer's drift would put the backs out on any other.
    options = replace(options, back_offset=(0, 0), exports=("tts",) if options.tts_url else ())
    verdicts, advice = [], []
    if not has_errors(loaded.diagnostics):
        (pack,) = loaded.packs
        pack.focus, language = None, one_language(request.language, [pack])
        usual = Path("dist", "playtest", pack.manifest.id, "playtest.json")
        try:
            if request.playtest or usual.is_file():
                verdicts = verdicts_in(request.playtest or usual, pack)
        except UnusablePlaytest as error:
            if request.playtest:
                raise
            advice.append(f"The page has no verdicts: {error}")
    checking = ReviewOptions(default_folder() / "replays", options, games=request.games)
    found = review(loaded, checking).diagnostics
    if has_errors(found, request.strict):
        return Share(found)
    with tempfile.TemporaryDirectory(prefix="hexadome-") as scratch:
        built = building.build([pack], [language], Path(scratch), options, progress=progress)
        found = list(dict.fromkeys([*found, *errors_in(built.diagnostics)]))
        if not built.outputs:
            return Share(found)
        printed = {n: (out.folder / n).read_bytes() for out in built.outputs for n in out.files}

    version = re.sub(r"[^A-Za-z0-9.]+", "-", pack.manifest.version)[:40].strip(".-")
    stem = "-".join(filter(None, (pack.manifest.id, version)))
    downloads = {f"{stem}.zip": pack_zip(pack)}
    if parts := [
        Section(name, printed[name]) for name in ("cards.pdf", *MAKERS) if name in printed
    ]:
        title = pack.manifest.name.in_language(language)
        downloads[f"{stem}.pdf"] = joined(title, language, parts, options.duplex)
    items = sorted(pack.items, key=lambda item: not isinstance(item, Card))
    looks = thumbnails(pack, [each for each in items if not is_example(each)], options, language)
    page = gallery_page(pack, language, looks, downloads, verdicts)
    files = {f"{stem}.html": page.encode(errors="replace"), **downloads}
    if picture := _all_cards(list(looks.values())):
        files[f"{stem}.jpg"] = picture
    files |= {name: data for name, data in printed.items() if name.startswith("tts/")}
    advice += [
        f"It requires `{each.manifest.id}`, which is not in the zip. Share that too."
        for each in pack.requirements
        if not each.is_shipped
    ]
    return Share(found, files, advice)


def pack_zip(pack: LoadedPack) -> bytes:
    """Its YAML, the files that those name, and its licences: no draft, output or saved option."""
    layout, source = pack.opened.layout, pack.opened.source
    named = {tidy_path(text).casefold() for text in _strings_in(pack)}
    paths = {layout.manifest or "", *layout.files.values()}
    paths |= {path for path in source.sizes if path.casefold() in named or _NOTICES.fullmatch(path)}
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for path in sorted(paths):
            data = _anonymous(path, source.read(path))
            entry = ZipInfo(f"{pack.manifest.id}/{path}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return output.getvalue()


def _anonymous(path: str, data: bytes) -> bytes:
    if is_drawing(path):
        return _EDITORS_PATHS.sub(b"", data)
    try:
        return without_metadata(path, data)
    except PictureError:
        return data


def _strings_in(pack: LoadedPack) -> Iterator[str]:
    for part in (part for root in (pack.manifest, *pack.items) for part in walk(root)):
        for value in (getattr(part, each.name) for each in written_fields(type(part))):
            several = tuple(value.values()) if isinstance(value, Mapping) else value
            entries = several if isinstance(several, tuple) else [several]
            yield from (entry for entry in entries if isinstance(entry, str))


def _all_cards(looks: Sequence[Thumbnail]) -> bytes:
    """Rows of cards, about as wide as a screen is to its height."""
    cards = [
        Image.open(BytesIO(p.data)) for look in looks for p in look.pictures if p.kind != "map"
    ]
    if not cards:
        return b""
    cards.sort(key=lambda card: -card.height)
    area = sum((card.width + _GAP) * (card.height + _GAP) for card in cards)
    widest, x, y, bottom, places = sqrt(area * 16 / 9), _GAP, _GAP, 0, []
    for card in cards:
        if x > _GAP and x + card.width / 2 > widest:
            x, y = _GAP, bottom
        places.append((card, x, y))
        x, bottom = x + card.width + _GAP, max(bottom, y + card.height + _GAP)
    width = max(x + card.width for card, x, _ in places) + _GAP
    scale = min(1, _LONGEST_SIDE / max(width, bottom))
    sheet = Image.new("RGB", (round(width * scale), round(bottom * scale)), _BACKGROUND)
    for card, x, y in places:
        with card:
            size = round(card.width * scale), round(card.height * scale)
            sheet.paste(card.resize(size), (round(x * scale), round(y * scale)))
    output = BytesIO()
    sheet.save(output, "JPEG", quality=88, subsampling=0)
    return output.getvalue()
