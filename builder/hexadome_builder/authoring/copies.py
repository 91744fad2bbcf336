"""`new --from`: finds an item, and copies it so that its references work in another pack."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.authoring.ids_and_numbers import CannotCreate
from hexadome_builder.checks.static.card_rules import TACTIC_COUNT
from hexadome_builder.common import defaults
from hexadome_builder.packs import Loaded, LoadedPack, load_packs
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile
from hexadome_builder.packs.edit.yaml_writer import Plain, Translations, fields_of, shortest_in
from hexadome_builder.packs.load.discovery import packs_beside, shipped_packs
from hexadome_builder.packs.load.loaded import files_of
from hexadome_builder.packs.load.loader import require_no_errors
from hexadome_builder.packs.load.lookup import UnknownItem, find_among, is_an_id
from hexadome_builder.packs.schema.json_schema import noun
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.wording import languages
from hexadome_engine.common.values import Text, short_id
from hexadome_engine.model.items import Item, WithIcon
from hexadome_engine.model.library import KINDS

_NOT_COPIED = ("extends", "number", "art", "initiative-card", "standee")


class Copier:
    def __init__(
        self, draft: Draft, source: LoadedPack, scope: Scope, claim: Callable[[str, str], str]
    ) -> None:
        """`scope` is the draft's. `claim` gives a free id of a kind, like the wanted one."""
        self._draft, self._source, self._claim = draft, source, claim
        self._packs = {pack.manifest.id: pack for pack in (*source.requirements, source)}
        self._files = files_of(self._packs.values())
        self._scope = scope
        self._languages = languages(draft.pack)
        self.renamed: dict[tuple[str, str], str] = {}
        """What to write instead of an id, by its kind and that id."""
        self.required: list[str] = []
        self.brought_along: list[tuple[str, str, Item]] = []
        """Items to copy too, as their pack can't be required. Copying them may add more."""

    def fields(self, kind: str, item: Item) -> dict[str, Plain]:
        fields = fields_of(self._files[kind, item.id], cache(self._name))
        fields.get("accept", {}).pop(TACTIC_COUNT.name, None)
        # A picture stays in its own pack.
        fields.get("reverse", {}).pop("art", None)
        if isinstance(item, WithIcon) and item.icon_file:
            del fields["icon"]
        left_out = (*_NOT_COPIED, *([] if fields.get("accept") else ["accept"]))
        kept: dict[str, Plain] = self._adapted(
            {k: v for k, v in fields.items() if k not in left_out}
        )
        return kept

    def _adapted(self, value: Plain) -> Plain:
        """Drops `stand-in` marks, and keeps only the languages of the destination pack."""
        if isinstance(value, Translations):
            if self._languages == [defaults.LANGUAGE]:
                return Text(value).in_language(defaults.LANGUAGE)
            return Translations({code: Text(value).in_language(code) for code in self._languages})
        if isinstance(value, dict):
            return {key: self._adapted(entry) for key, entry in value.items() if key != "stand-in"}
        return [self._adapted(entry) for entry in value] if isinstance(value, list) else value

    def _name(self, kind: str, id: str) -> str:
        if (kind, id) in self.renamed:
            return self.renamed[kind, id]
        pack = self._packs[id.partition("/")[0]]
        if self._is_available(pack):
            return shortest_in(self._scope)(kind, id)
        if pack.manifest.id in self.required or self._can_require(pack):
            self.required.append(pack.manifest.id)
            return short_id(id) if self._has_no_namesake(kind, id) else id
        item = self._source.library.of_kind(kind)[id]
        if kind == "characters":
            raise CannotCreate(
                f"This belongs with `{id}`, whose pack is not beside yours. Put it there, or give"
                " a tactic to a character of your own with `--character ID`."
            )
        new = self.renamed[kind, id] = self._claim(kind, short_id(id))
        self.brought_along.append((kind, new, item))
        return new

    def _has_no_namesake(self, kind: str, id: str) -> bool:
        """Among the shipped packs too: a later `new mission` may add one to `requires`."""
        pack, _, name = id.partition("/")
        coming = [each.names for each in self._packs.values()]
        scope = replace(self._scope, required=[*self._scope.required, *coming])
        others = (folder for other, folder in shipped_packs().items() if other != pack)
        is_shipped_too = any((folder / kind / f"{name}.yaml").exists() for folder in others)
        return scope.matches(kind, name) == [id] and not is_shipped_too

    def _is_available(self, pack: LoadedPack) -> bool:
        home = self._draft.pack
        return _place(pack) in map(_place, (home, *home.requirements))

    def _can_require(self, pack: LoadedPack) -> bool:
        """Whether the loader would find this very pack, with no circle."""
        home = self._draft.pack
        findable = packs_beside(home.opened.source.path) | shipped_packs()
        return all(
            each.manifest.id != home.manifest.id
            and (path := findable.get(each.manifest.id)) is not None
            and str(path.resolve()) == _place(each)
            for each in (pack, *pack.requirements)
        )


def _place(pack: LoadedPack) -> str:
    return str(pack.opened.source.path.resolve())


def require(draft: Draft, packs: Iterable[str]) -> None:
    """Adds to pack.yaml those that the pack doesn't require yet."""
    pack = draft.pack
    present = {each.manifest.id for each in (pack, *pack.requirements)}
    wanted = [id for id in dict.fromkeys(packs) if id not in present]
    if not wanted:
        return
    path = pack.opened.layout.manifest or ""
    try:
        manifest = YamlFile(draft.original(path) or b"")
        manifest.put(("requires",), [*pack.manifest.requires, *wanted])
    except CannotEdit:
        raise CannotCreate(f"First add {', '.join(wanted)} to `requires` in pack.yaml.") from None
    draft.files[path] = manifest.encoded()


class Original(NamedTuple):
    item: Item
    pack: LoadedPack
    """A pack whose library has the item."""


def find_original(named: str, kind: str, own: Loaded) -> Original:
    """An id, `pack/id` or a file. The pack can be one beside the user's, or any folder or zip."""
    what, home = noun(KINDS[kind]), own.packs[0]
    if named.lower().endswith((".yaml", ".yml")):
        pack = require_no_errors(load_packs([named])).packs[0]
        if not isinstance(pack.focus, KINDS[kind]):
            raise CannotCreate(f"`{named}` is not a {what}'s file.")
        return Original(pack.focus, pack)
    place, _, name = named.replace("\\", "/").rpartition("/")
    if not place or place in (each.manifest.id for each in (home, *home.requirements)):
        if any(file.name == name and not file.item for file in home.files.values()):
            require_no_errors(own)
        # A printed name here must not hide an id in another pack.
        if is_an_id(known := home.library.of_kind(kind), named):
            with suppress(UnknownItem):
                return Original(find_among(known, what, named), home)
    beside = packs_beside(home.opened.source.path)
    elsewhere = place if place in shipped_packs() or Path(place).exists() else beside.get(place)
    packs = require_no_errors(load_packs([elsewhere or place] if place else [])).packs
    holders = {
        item: pack
        for pack in (*packs, *([] if place else [home]))
        for item in pack.items
        if isinstance(item, KINDS[kind])
    }
    item = find_among({item.id: item for item in holders}, what, name)
    return Original(item, holders[item])
