"""Creates, renames and deletes a pack's items, each as one step of its history."""

from http import HTTPStatus
from itertools import count

from starlette.exceptions import HTTPException

from hexadome_builder.authoring.copies import Original
from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.authoring.file_text import from_fields, has_template
from hexadome_builder.authoring.ids_and_numbers import (
    KINDS_BY_WORD,
    CannotCreate,
    clean_name,
    id_for,
)
from hexadome_builder.authoring.new_item import NewItem, require_printable
from hexadome_builder.authoring.references import references, repointed
from hexadome_builder.common.saving.changes import CannotSave, Change
from hexadome_builder.packs import LoadedPack, load_packs
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile
from hexadome_builder.packs.edit.yaml_writer import scope_of, shortest_in
from hexadome_builder.packs.load.item_reader import ItemFile
from hexadome_builder.packs.load.manifests import written
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.yaml.nodes import MapNode
from hexadome_builder.web.studio.files.open_packs import OpenedPack
from hexadome_builder.web.studio.forms.published_items import shipped
from hexadome_builder.web.studio.forms.starters import Starters
from hexadome_builder.web.studio.forms.values import as_written
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.library import KINDS


def create(opened: OpenedPack, word: str, name: str, source: str, owner: str) -> str:
    """A blank item, or a copy of `source`, which is a full id. Gives its key."""
    if word not in KINDS_BY_WORD:
        raise HTTPException(HTTPStatus.BAD_REQUEST, "There is no such kind of item.")
    draft, kind, name = opened.draft(), KINDS_BY_WORD[word], clean_name(name)
    id = _free_id(draft.pack, kind, name, word)
    item = NewItem(draft, word, name, id, draft.pack.library.characters.get(owner))
    if source:
        item.copy(_original(opened, draft.pack, kind, source))
        item.check()
    elif kind == "teams":
        item.team("")
        item.check()
    elif has_template(word):
        item.blank()
        item.check()
    else:
        # It is left unfinished, for its form to say what it lacks.
        record, names = shapes.record_of(KINDS[kind]), shortest_in(scope_of(draft.pack))
        blank = Starters(draft.pack.library).required(record, frozenset()) | {"name": name}
        fields = as_written(blank, record, names)
        draft.files[item.path] = from_fields(fields, KINDS[kind], item.path, "")
    key = f"{kind}/{item.id}"
    opened.save(draft.changes(), {"did": "create", "name": name, "item": key})
    return key


def _free_id(pack: LoadedPack, kind: str, name: str, otherwise: str, own: str = "") -> str:
    """Never a required pack's either, which it would hide from the files that name that."""
    wanted = id_for(name) or otherwise
    known = {*scope_of(pack).names(kind), *(n for each in shipped() for n in each.names.ids[kind])}
    ids = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(id for id in ids if id == own or id not in known)


def _original(opened: OpenedPack, own: LoadedPack, kind: str, id: str) -> Original:
    def holding(packs: list[LoadedPack]) -> Original | None:
        found = (
            Original(p.library.of_kind(kind)[id], p)
            for p in packs
            if (kind, id) in p.files
            if id in p.library.of_kind(kind)
        )
        return next(found, None)

    if found := holding([own, *own.requirements, *shipped()]) or holding(_served(opened)):
        return found
    raise CannotCreate("That item can't be copied while it has errors.")


def _served(opened: OpenedPack) -> list[LoadedPack]:
    """One by one, since two of them may have the same id."""
    return [pack for path in opened.folder.packs().values() for pack in load_packs([path]).packs]


def _with_dependants(opened: OpenedPack, draft: Draft) -> list[LoadedPack]:
    """The pack, and the served packs that require it."""
    here = opened.live.path

    def requires_it(pack: LoadedPack) -> bool:
        return any(each.opened.source.path.resolve() == here for each in pack.requirements)

    others = _served(opened) if len(opened.folder.packs()) > 1 else []
    return [draft.pack, *filter(requires_it, others)]


def _file(draft: Draft, key: str) -> ItemFile:
    for file in draft.pack.files.values():
        if f"{file.kind}/{file.name}" == key:
            return file
    raise HTTPException(HTTPStatus.GONE, "This item has been renamed or deleted.")


def rename(opened: OpenedPack, key: str, name: str, language: str) -> str:
    """Its printed name and its file's, and every reference to it. Gives its new key."""
    draft, name = opened.draft(), clean_name(name)
    require_printable(name)
    file, packs = _file(draft, key), _with_dependants(opened, draft)
    if unread := next((f for p in packs for f in p.files.values() if f.fields is None), None):
        raise CannotSave(f"Mend `{unread.path}` first: it can't be read, and may name this item.")
    # A correction of another pack's item is known by having its file's name.
    id = file.name if file.replaces else _free_id(draft.pack, file.kind, name, file.name, file.name)
    path, before = draft.folder.path_of(file.path), draft.original(file.path) or b""
    changes = {each.path: each for each in repointed(packs, file.kind, file.id, id)}
    own = changes.pop(path, Change(path, before, before)).after
    assert isinstance(own, bytes) and file.root
    try:
        text = YamlFile(own)
        is_translated = isinstance(written(file.root, "name"), MapNode)
        text.put(("name", language) if is_translated else ("name",), name)
    except CannotEdit:
        raise CannotSave(
            "The file repeats its name with `&` and `*`. Rename it under Text."
        ) from None
    moves = [Change(path, before, text.encoded())]
    if id != file.name:
        moves = [Change(path, before, None), Change(path.with_stem(id), None, text.encoded())]
    new = f"{file.kind}/{id}"
    label = {"did": "rename", "name": name, "item": new, "earlier": key}
    opened.save([each for each in (*moves, *changes.values()) if each.before != each.after], label)
    return new


def dependants(opened: OpenedPack, key: str, language: str) -> list[dict[str, object]]:
    """What names an item. Those that are its `own`, a character's tactics, can go with it."""
    draft = opened.draft()
    file = _file(draft, key)
    return [
        {
            "key": f"{each.kind}/{each.name}",
            "name": each.item.name.in_language(language) if each.item else each.name,
            "pack": "" if pack is draft.pack else pack.manifest.name.in_language(language),
            "own": pack is draft.pack and _belongs_to(each, file),
        }
        for pack in ([] if file.replaces else _with_dependants(opened, draft))
        for each in references(pack, file.kind, file.id)
        if each is not file
    ]


def _belongs_to(card: ItemFile, owner: ItemFile) -> bool:
    is_its = isinstance(card.item, Tactic) and card.item.character == owner.id
    return is_its and owner.kind == "characters"


def delete(opened: OpenedPack, keys: list[str]) -> None:
    draft = opened.draft()
    files = [_file(draft, key) for key in dict.fromkeys(keys)]
    paths = [draft.folder.path_of(each.path) for each in files]
    name = files[0].item.name.in_language("") if files[0].item else files[0].name
    changes = [Change(path, path.read_bytes(), None) for path in paths]
    opened.save(changes, {"did": "delete", "name": name, "item": "", "earlier": keys[0]})
