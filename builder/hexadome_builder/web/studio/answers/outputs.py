"""What the page makes to be taken away. The last few are kept, to be looked at and downloaded."""

import mimetypes
import secrets
from collections.abc import Callable
from contextlib import closing
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

import pypdfium2
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hexadome_builder.checks import static_checks
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.exchange.kits import KIT_FILE, KitRequest, make_kit
from hexadome_builder.exchange.spreadsheets.exporting import tables_of
from hexadome_builder.exchange.spreadsheets.workbooks import xlsx_bytes
from hexadome_builder.packs import Loaded, load_packs
from hexadome_builder.packs.load.discovery import shipped_besides
from hexadome_builder.packs.load.loader import load_one
from hexadome_builder.printing.base.options import Extra
from hexadome_builder.printing.documents import MAKERS
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.web.drawing import DRAWING
from hexadome_builder.web.preview.cards_pdf import UnprintableError
from hexadome_builder.web.studio.answers.calls import Answer, Call
from hexadome_builder.web.studio.forms.sentences import Json
from hexadome_builder.wording import Wording

_MOST_KEPT = 6
_SHEET_PIXELS = 640


class Printing(Struct):
    cards: list[str] = []
    options: dict[str, str] = {}
    document: str = ""


class KitWanted(Struct):
    teams: list[str]
    scenario: str
    options: dict[str, str] = {}
    own: list[str] = []
    extras: list[Extra] = []


class Outputs:
    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, bytes]] = {}

    def _keep(self, name: str, data: bytes) -> Json:
        id, pages = secrets.token_urlsafe(12), 0
        self._kept = dict([*self._kept.items(), (id, (name, data))][-_MOST_KEPT:])
        if name.endswith(".pdf"):
            with DRAWING, closing(pypdfium2.PdfDocument(data)) as document:
                pages = len(document)
        return {"id": id, "name": name, "pages": pages}

    def keeping(self, make: Callable[[Call], tuple[str, bytes]]) -> Answer:
        return lambda call: self._keep(*make(call))

    def _named(self, call: Call) -> tuple[str, bytes]:
        if kept := self._kept.get(call.query.get("id", "")):
            return kept
        raise HTTPException(HTTPStatus.NOT_FOUND, "That file is no longer kept. Make it again.")

    def download(self, call: Call) -> Response:
        name, data = self._named(call)
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
        return Response(data, media_type=mimetypes.guess_type(name)[0], headers=headers)

    def sheet(self, call: Call) -> Response:
        (name, data), number, stream = self._named(call), call.query.get("page", ""), BytesIO()
        if not (name.endswith(".pdf") and number.isdecimal()):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        with DRAWING, closing(pypdfium2.PdfDocument(data)) as document:
            page = document[min(int(number[:6]), len(document) - 1)]
            image = page.render(scale=_SHEET_PIXELS / max(page.get_size())).to_pil()
            image.convert("RGB").save(stream, "JPEG", quality=88)
        return Response(stream.getvalue(), media_type="image/jpeg")

    def pdf(self, call: Call) -> Json:
        asked, opened = call.read(Printing), call.opened
        data = opened.live.pdf(asked.cards, call.language, asked.options)
        return self._keep(f"{opened.loaded.manifest.id}-{call.language}.pdf", data)

    def document(self, call: Call) -> Json:
        asked, (pack, *_) = call.read(Printing), playable([call.opened.live.path]).packs
        options, make = call.opened.live.options(asked.options), MAKERS.get(asked.document)
        with DRAWING:
            data = make and make(Job(pack, Wording(pack, call.language), options))
        if not data:
            raise UnprintableError("This pack has nothing for that document.")
        return self._keep(f"{pack.manifest.id}-{call.language}-{asked.document}", data)

    def kit(self, call: Call) -> Json:
        asked, live = call.read(KitWanted), call.opened.live
        loaded = playable([live.path, *shipped_besides([live.path]).values()])
        # A name that is not an id would be taken for a file's.
        if not all(id in loaded.library.teams for id in asked.teams):
            raise UnprintableError("That team is no longer there. Choose again.")
        request = KitRequest(
            asked.teams, asked.scenario, language=call.language, own=asked.own, extras=asked.extras
        )
        with DRAWING:
            made = make_kit(loaded, request, live.options(asked.options))
        return self._keep(f"kit-{call.language}.pdf", made.files[KIT_FILE])

    def export(self, call: Call) -> Json:
        pack = load_one(call.opened.live.path)
        return self._keep(f"{pack.manifest.id}.xlsx", xlsx_bytes(tables_of(pack, True)))


def playable(paths: list[Path]) -> Loaded:
    """As the files are now."""
    loaded = load_packs(paths, shipped_examples=False)
    own = (pack for pack in loaded.packs if not (pack.is_shipped or pack.broken))
    found = [*loaded.diagnostics, *(each for pack in own for each in static_checks(pack))]
    if errors := errors_in(found):
        raise UnprintableError.about(errors[0])
    return loaded
