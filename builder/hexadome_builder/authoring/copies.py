"""Takes items out of one pack's library, so that they mean the same in another pack."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.authoring.naming import CannotCreate
from hexadome_builder.checks.static.cards import TACTIC_COUNT
from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.values import Plain, Translations, fields_of, shortest_in
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile
from hexadome_builder.packs.load.finding import packs_beside, shipped_packs
from hexadome_builder.packs.load.loaded import files_of
from hexadome_builder.packs.schema.names import Scope
from hexadome_builder.wording import languages
from hexadome_engine.common.values import Text, short_id
from hexadome_engine.model.items import Item

_THE_ORIGINALS_OWN = ("extends", "number", "art")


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
        self._renamed: dict[tuple[str, str], str] = {}
        self.required: list[str] = []
        self._along: list[tuple[str, str, Item]] = []

    def rename(self, kind: str, old: str, new: str) -> None:
        self._renamed[kind, old] = new

    def fields(self, kind: str, item: Item) -> dict[str, Plain]:
        fields = fields_of(self._files[kind, item.id], self._name)
        fields.get("accept", {}).pop(TACTIC_COUNT.name, None)
        left_out = (*_THE_ORIGINALS_OWN, *([] if fields.get("accept") else ["accept"]))
        kept: dict[str, Plain] = self._ours({k: v for k, v in fields.items() if k not in left_out})
        return kept

    def brought_along(self) -> Iterator[tuple[str, str, Item]]:
        """What the copies name in a pack that can't be required. Copying these may add more."""
        return iter(self._along)

    def _ours(self, value: Plain) -> Plain:
        """A fan's card stands in for nothing, and needs only the languages of its own pack."""
        if isinstance(value, Translations):
            if self._languages == [defaults.LANGUAGE]:
                return Text(value).in_language(defaults.LANGUAGE)
            return Translations({code: Text(value).in_language(code) for code in self._languages})
        if isinstance(value, dict):
            return {key: self._ours(entry) for key, entry in value.items() if key != "stand-in"}
        return [self._ours(entry) for entry in value] if isinstance(value, list) else value

    def _name(self, kind: str, id: str) -> str:
        if (kind, id) in self._renamed:
            return self._renamed[kind, id]
        pack = self._packs[id.partition("/")[0]]
        if self._is_drawn_on(pack):
            return shortest_in(self._scope)(kind, id)
        if self._can_require(pack):
            self.required.append(pack.manifest.id)
            return short_id(id) if self._has_no_namesake(kind, id) else id
        item = self._source.library.of_kind(kind)[id]
        if kind == "characters":
            raise CannotCreate(
                f"This belongs with `{id}`, whose pack is not beside yours. Put it there, or give"
                " a tactic to a character of your own with `--character ID`."
            )
        new = self._renamed[kind, id] = self._claim(kind, short_id(id))
        self._along.append((kind, new, item))
        return new

    def _has_no_namesake(self, kind: str, id: str) -> bool:
        """Among the shipped packs too: a later `new mission` may add one to `requires`."""
        pack, _, name = id.partition("/")
        coming = [each.names for each in self._packs.values()]
        scope = replace(self._scope, required=[*self._scope.required, *coming])
        others = (folder for other, folder in shipped_packs().items() if other != pack)
        is_shipped_too = any((folder / kind / f"{name}.yaml").exists() for folder in others)
        return scope.matches(kind, name) == [id] and not is_shipped_too

    def _is_drawn_on(self, pack: LoadedPack) -> bool:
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
    """Adds to pack.yaml those that the pack doesn't draw on yet."""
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
