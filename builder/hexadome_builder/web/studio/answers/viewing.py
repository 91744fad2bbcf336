"""The pages and pictures of one pack."""

import re
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from io import BytesIO

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from hexadome_builder.common.cache import default_folder
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_builder.printing.base.fonts import missing_glyphs
from hexadome_builder.printing.base.icons import DieLook, die_svg
from hexadome_builder.printing.base.images import open_picture
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import kinds_of
from hexadome_builder.web.drawing import DRAWING
from hexadome_builder.web.preview.board_view import map_of
from hexadome_builder.web.preview.gallery import Gallery
from hexadome_builder.web.preview.pack_snapshot import Entry, PackSnapshot, Version
from hexadome_builder.web.preview.preview_page import Page, rendered
from hexadome_builder.web.studio.answers.calls import Call
from hexadome_builder.web.studio.files.editing import MANIFEST, EditedFile
from hexadome_builder.web.studio.files.field_findings import at_fields
from hexadome_builder.web.studio.forms.declaration import choices, declaration
from hexadome_builder.web.studio.forms.sentences import UNSAYABLE, Json
from hexadome_engine.model.cards import Character
from hexadome_engine.model.items import Card

_LONG_POLL_SECONDS = 120
_DPI = {"small": 150, "large": 220}
_SVG = "image/svg+xml"
_THUMBNAIL = (480, 480)
# A report holds its style and script, and narrows this with a policy of its own.
SELF_CONTAINED = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:;"
        " font-src data:; frame-ancestors 'none'; sandbox allow-scripts allow-downloads"
    )
}
IMMUTABLE = {"Cache-Control": "max-age=31536000, immutable"}


def names_a_pack(call: Call) -> bool:
    return "pack" in call.query or call.packs.folder.is_one_pack


def page(call: Call) -> Response:
    opened, folder = call.opened, call.packs.folder
    shown = Page(opened.live, call.query, opened.is_editable and call.has_secret)
    mine = [
        name for name, path in folder.packs().items() if path.is_dir() and folder.may_write(path)
    ]
    studio: Json = {
        "pack": opened.name,
        "folder": folder.id,
        "hasSecret": call.has_secret,
        "isMine": opened.is_editable,
        "mine": mine,
        "served": list(folder.packs()),
        "canAddPacks": folder.can_add_packs,
        "history": opened.history.labels() if shown.can_edit else {},
        "names": shown.names_version,
        "item": shown.entry and {"key": shown.entry.key, "name": shown.entry.title(shown.language)},
        "id": shown.entry and shown.entry.good and shown.entry.good.item.id,
        "version": shown.entry and shown.entry.good and shown.entry.good.serial,
        "file": _file_state(call, shown) if shown.tab in ("design", "settings", "text") else None,
    }
    return HTMLResponse(shown.html(studio).encode(errors="replace"))


def _file_state(call: Call, shown: Page) -> Json | None:
    try:
        file = EditedFile(call.opened, shown.entry.key if shown.entry else MANIFEST)
        found = at_fields(file, shown.findings)
        return {"key": file.key, "value": file.value, "lines": file.lines, "findings": found}
    except HTTPException:
        return None  # It has just gone, and the next page will say so.


def changes(call: Call) -> Response:
    """A long poll: it answers once the page has changed, so that an idle tab costs nothing."""
    changed = call.opened.live.wait_for_change(call.query.get("after", ""), _LONG_POLL_SECONDS)
    return PlainTextResponse("yes" if changed else "no")


def card(call: Call) -> Response:
    dpi = _DPI.get(call.query.get("size", ""))
    if dpi and (jpeg := call.opened.live.jpeg(call.query.get("key", ""), dpi)):
        return Response(jpeg, media_type="image/jpeg", headers=IMMUTABLE)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def character(call: Call) -> Response:
    """The card of any character that the pack can name, for a team's page."""
    pack = call.opened.loaded
    if item := pack.library.characters.get(call.query.get("id", "")):
        return one_card(pack, item, call.language)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def one_card(pack: LoadedPack, item: Card, language: str) -> Response:
    version = Version(item, pack, Counter([(kinds_of(item)[0], item)]))
    entry = Entry("", "", "", "", version, is_current=True)
    gallery = Gallery(language, PrintOptions(cache=default_folder()))
    with DRAWING, suppress(MissingPango, *UNSAYABLE):
        (sides,) = (
            gallery.render(PackSnapshot(pack, {entry.key: entry})).pictures[entry.key].values()
        )
        return Response(sides[0].jpeg(_DPI["small"]), media_type="image/jpeg")
    raise HTTPException(HTTPStatus.NOT_FOUND)


def scenario_map(call: Call) -> Response:
    entry = call.opened.live.now.snapshot.entries.get(call.query.get("item", ""))
    if entry and entry.good and (drawing := map_of(entry.good)):
        return Response(maps.board_svg(drawing), media_type=_SVG)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def die(call: Call) -> Response:
    look = DieLook(call.query.get("letter", "")[:20], call.query.get("colour", ""))
    with DRAWING:
        if re.fullmatch(r"#[0-9a-fA-F]{6}", look.colour) and not missing_glyphs(look.letter):
            return Response(die_svg(look), media_type=_SVG, headers=IMMUTABLE)
    raise HTTPException(HTTPStatus.NOT_FOUND)


def picture(call: Call) -> Response:
    """One of the pack's pictures, drawn anew: the file itself is never sent."""
    name, stream = call.query.get("file", ""), BytesIO()
    image = open_picture(name, call.opened.loaded.read(name))
    image.thumbnail(_THUMBNAIL)
    image.save(stream, "WEBP", quality=80, method=0)
    return Response(stream.getvalue(), media_type="image/webp")


def report(call: Call) -> Response:
    key, playtests = call.query.get("item", ""), call.opened.live.playtests
    if call.query.get("finished") and (finished := playtests.finished(key)):
        return HTMLResponse(finished, headers=SELF_CONTAINED)
    test = playtests.latest.get(key)
    if test is None or test.result is None:
        raise HTTPException(HTTPStatus.NOT_FOUND, "There is no report here now. Run a playtest.")
    return HTMLResponse(test.result.html.encode(errors="replace"), headers=SELF_CONTAINED)


def power(call: Call) -> Response:
    """Apart from the page, so that the card never waits for it."""
    shown = Page(call.opened.live, call.query, can_edit=True)
    version = shown.entry and shown.entry.good
    if not (version and isinstance(version.item, Character)):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return HTMLResponse(rendered("power.html.j2", shown.language, page=shown, version=version))


def forms(call: Call) -> Json:
    return declaration()


def pack_choices(call: Call) -> Json:
    return choices(call.opened.loaded, call.language)
