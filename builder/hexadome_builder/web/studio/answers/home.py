"""The home page: the served packs, the published ones, and a search of all their cards."""

import re
import unicodedata
from contextlib import suppress
from http import HTTPStatus
from itertools import count
from typing import NamedTuple
from urllib.parse import urlencode

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.authoring.ids_and_numbers import CannotCreate, clean_name, id_for
from hexadome_builder.authoring.new_item import NewItem
from hexadome_builder.authoring.new_pack import new_pack
from hexadome_builder.checks.base.complexity_limits import can_be_worded
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.saving.changes import Change
from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_builder.web.page_words import LANGUAGES, page_language
from hexadome_builder.web.preview.preview_page import rendered
from hexadome_builder.web.studio.answers.calls import Call
from hexadome_builder.web.studio.answers.viewing import one_card
from hexadome_builder.web.studio.forms.published_items import shipped
from hexadome_builder.web.studio.forms.sentences import UNSAYABLE, Json
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.model.items import Card
from hexadome_engine.model.library import EXAMPLE_KINDS

_ICON = re.compile(r"\[([^]]*)]")
_MOST_FOUND = 60


class Tile(NamedTuple):
    name: str
    """The pack's, in addresses."""
    pack: LoadedPack | None
    file: ItemFile | None
    """The item that was found, or the one on the pack's cover."""

    @property
    def key(self) -> str:
        return f"{self.file.kind}/{self.file.name}" if self.file else ""

    @property
    def has_card(self) -> bool:
        return bool(self.file and isinstance(self.file.item, Card))


class Home:
    def __init__(self) -> None:
        self._shown: dict[str, LoadedPack | None] = {}
        """The packs as the last home page had them, for the pictures that it asks for."""

    def page(self, call: Call) -> Response:
        language, wanted = page_language(call.query.get("lang", "")), call.query.get("q", "")
        paths = call.packs.folder.packs()
        own = {name: next(iter(load_packs([path]).packs), None) for name, path in paths.items()}
        published = {pack.manifest.id: pack for pack in shipped() if pack.manifest.id not in own}
        self._shown = everything = {**own, **published}

        def link(path: str, **query: str) -> str:
            kept = {"lang": language} if "lang" in call.query else {}
            return f"{path}?{urlencode(kept | query, safe='/')}".removesuffix("?")

        html = rendered(
            "home.html.j2",
            language,
            own=[Tile(name, pack, _cover(pack)) for name, pack in own.items()],
            published=[Tile(name, pack, _cover(pack)) for name, pack in published.items()],
            found=_search(everything, wanted, language) if wanted.strip() else None,
            wanted=wanted,
            link=link,
            languages=LANGUAGES,
            folder=call.packs.folder,
            studio={"hasSecret": call.has_secret, "folder": call.packs.folder.id},
        )
        return HTMLResponse(html.encode(errors="replace"))

    def cover(self, call: Call) -> Response:
        pack, key = self._shown.get(call.query.get("pack", "")), call.query.get("item", "")
        for file in pack.files.values() if pack else ():
            if pack and f"{file.kind}/{file.name}" == key and isinstance(file.item, Card):
                return one_card(pack, file.item, page_language(call.query.get("lang", "")))
        raise HTTPException(HTTPStatus.NOT_FOUND)


def _sound_files(pack: LoadedPack | None) -> list[ItemFile]:
    if pack is None:
        return []
    index, files = PackIndex(pack), {file.item: file for file in pack.files.values()}
    own = (item for item in pack.items if files[item].kind not in EXAMPLE_KINDS)
    return [files[item] for item in own if pack.is_shipped or can_be_worded(index, item)]


def _cover(pack: LoadedPack | None) -> ItemFile | None:
    cards = (file for file in _sound_files(pack) if isinstance(file.item, Card))
    return min(cards, key=lambda file: file.kind != "characters", default=None)


def _search(packs: dict[str, LoadedPack | None], wanted: str, language: str) -> list[Tile]:
    """Items whose name, number or rules have every word. Those named so come first."""
    words, found = _plain(wanted).split(), []
    for name, pack in packs.items():
        wording = pack and Wording(pack, language)
        for file in _sound_files(pack):
            assert file.item and wording
            title = _plain(
                f"{wording.text(file.item.name)} {getattr(file.item, 'number', '') or ''}"
            )
            text = title
            with suppress(*UNSAYABLE):
                text += _plain(" ".join(["", *transcript(file.item, wording)]))
            # An icon is found by its whole name only, or "heal" would find every [health].
            text = _ICON.sub(lambda icon: icon[1] if icon[1] in words else "", text)
            if all(word in text for word in words):
                found.append((not all(word in title for word in words), Tile(name, pack, file)))
    return [tile for _, tile in sorted(found, key=lambda pair: pair[0])][:_MOST_FOUND]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold().replace("’", "'"))
    return "".join(each for each in letters if not unicodedata.combining(each))


class NewPack(Struct):
    name: str
    character: str = ""
    author: str = ""
    source: str = ""
    """The name of a served pack to copy."""


def create_pack(call: Call) -> Json:
    asked, served = call.read(NewPack), call.packs.folder
    if not served.can_add_packs:
        raise CannotCreate("To add packs, run `hexadome serve` in the folder around this one.")
    name = clean_name(asked.name)
    wanted = id_for(name) if id_for(name).isascii() else ""
    ids = (f"{wanted or 'my-pack'}{f'-{n}' * (n > 1)}" for n in count(1))
    taken = {*shipped_packs(), *(each.name.casefold() for each in served.root.iterdir())}
    folder = served.root / next(id for id in ids if id not in taken)
    source = str(call.packs.named(asked.source).live.path) if asked.source else None
    files = new_pack(folder, name, None, asked.author.strip() or None, source)
    changes, key = [Change(folder / path, None, data) for path, data in files.items()], ""
    if asked.character.strip():
        draft, character = Draft.of_new(folder, files), clean_name(asked.character)
        item = NewItem(draft, "character", character, id_for(character) or "character")
        item.blank()
        item.check()
        changes, key = draft.changes(), f"characters/{item.id}"
    served.save(changes)
    return {"pack": folder.name, "item": key}
