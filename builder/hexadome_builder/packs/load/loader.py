"""Loads packs, each after those that it requires."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from hexadome_builder.common.diagnostics import Span, closest_match, errors_in
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs.load.discovery import (
    Target,
    find_targets,
    packs_beside,
    packs_called,
    shipped_packs,
)
from hexadome_builder.packs.load.item_reader import ItemReader, Key
from hexadome_builder.packs.load.layout import LOCALES
from hexadome_builder.packs.load.loaded import Loaded, LoadedPack, files_of, library_of
from hexadome_builder.packs.load.manifests import (
    OpenPack,
    open_pack,
    printed_names,
    read_file,
    written,
)
from hexadome_builder.packs.load.pack_files import file_name
from hexadome_builder.packs.load.zips import SeveralPacks
from hexadome_builder.packs.schema.instantiate import SourceMap
from hexadome_builder.packs.schema.scope import PackNames, Scope, as_id
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError, UnknownTarget, quoted
from hexadome_builder.packs.yaml.schemaless import as_plain
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import EXAMPLE_KINDS

CORE = "core"
_LONGEST_CHAIN = 50
_FORMER = "_release-0.1"
"""Where a shipped pack keeps the files whose mechanics have been corrected since."""

_last_shipped: dict[tuple[str, int], tuple[object, LoadedPack]] = {}
"""With and without their examples. A process that reloads, like the preview, builds them once."""


def load_packs(targets: Sequence[str | Path] = (), shipped_examples: bool = True) -> Loaded:
    """Load folders, zips, single files or shipped ids; with none, every shipped pack.

    Faults in the packs come back as diagnostics. Only a target that can't be found raises.
    Without `shipped_examples`, those are read only if another pack extends one.
    """
    found = [each for target in targets for each in find_targets(target)]
    return _Loader(shipped_examples=shipped_examples).load(
        found or [Target(path) for path in shipped_packs().values()]
    )


def load_unsaved(folder: Path, files: Mapping[str, bytes]) -> Loaded:
    """A pack as it would be with these files written, which are given by their paths in it."""
    return _Loader({folder.resolve(): files}).load([Target(folder)])


def load_former(targets: Sequence[str | Path]) -> Loaded:
    """Loads the targets against the shipped packs of release 0.1, for games that it saved."""
    files = {
        path.resolve(): {
            file.relative_to(path / _FORMER).as_posix(): file.read_bytes()
            for file in (path / _FORMER).rglob("*.yaml")
        }
        for path in shipped_packs().values()
    }
    found = [each for target in targets for each in find_targets(target)]
    return _Loader(files, shipped_examples=False).load(found)


class _Loader:
    def __init__(
        self,
        unsaved: Mapping[Path, Mapping[str, bytes]] | None = None,
        shipped_examples: bool = True,
    ) -> None:
        self._shipped_examples = shipped_examples
        self._unsaved = unsaved or {}
        self._faults = Faults()
        self._places: SourceMap = {}
        self._shipped = shipped_packs()
        self._by_path: dict[tuple[Path, str | None], OpenPack | None] = {}
        self._by_id: dict[str, OpenPack] = {}
        self._loaded: dict[OpenPack, LoadedPack] = {}
        self._incomplete: set[LoadedPack] = set()
        self._chain: list[OpenPack] = []
        self._packs_beside = functools.cache(packs_beside)
        self._asked: dict[OpenPack, set[str | None]] = {}

    def load(self, targets: list[Target]) -> Loaded:
        asked = self._asked
        for target in targets:
            for opened in filter(None, self._open_all(target.path)):
                asked.setdefault(opened, set()).add(target.focus)
        for opened, files in asked.items():
            pack = self._load(opened)
            found = [self._item_in(pack, path) for path in files if path]
            pack.focus = found[0] if len(files) == len(found) == 1 else None
        everything = list(self._loaded.values())
        self._warn_of_rival_replacements(everything)
        packs = [pack for pack in everything if pack.opened in asked]
        return Loaded(packs, self._faults.in_order(), library_of(everything))

    def _item_in(self, pack: LoadedPack, path: str) -> Item | None:
        path, source = file_name(path), pack.opened.source
        if path not in source.sizes and not pack.broken:
            # Without this error, the user would think that the file had passed.
            message = "This file is skipped as a draft or a backup, so it was not checked."
            help = "Move it to its kind's folder, and name it like `my-card.yaml`."
            self._faults.error("unread-file", message, help, Span(source.shown(path)))
        return next((file.item for file in pack.files.values() if file.path == path), None)

    def _open_all(self, path: Path) -> list[OpenPack | None]:
        try:
            return [self._open(path)]
        except SeveralPacks as several:
            return [self._open(path, root) for root in several.roots]

    def _open(self, path: Path, root: str | None = None) -> OpenPack | None:
        real = path.resolve(), root
        if real not in self._by_path:
            unsaved = self._unsaved.get(real[0], {})
            opened = open_pack(path, self._faults, root, unsaved)
            first = opened and self._by_id.setdefault(opened.manifest.id, opened)
            if opened and first and first is not opened:
                self._faults.error(
                    "duplicate-pack",
                    f"Two packs have the id {quoted(opened.manifest.id)}: {first.source.label} and"
                    f" {opened.source.label}.",
                    "Give one of them another `id`, or use them one at a time.",
                    opened.locate("id"),
                )
                opened = None
            self._by_path[real] = opened
        return self._by_path[real]

    def _load(self, opened: OpenPack) -> LoadedPack:
        if opened in self._loaded:
            return self._loaded[opened]
        if opened.source.path != self._shipped.get(opened.manifest.id):
            return self._read(opened, *self._requirements_of(opened))
        if not ((opened in self._asked and self._shipped_examples) or self._extends_examples()):
            # Examples are most of a shipped pack's files, and no other pack needs them.
            files = opened.layout.files
            opened.layout.files = {key: files[key] for key in files if key[0] not in EXAMPLE_KINDS}
        return self._read_shipped(opened)

    def _extends_examples(self) -> bool:
        for opened in self._by_id.values():
            is_shipped = opened.source.path == self._shipped.get(opened.manifest.id)
            for (kind, _), path in () if is_shipped else opened.layout.files.items():
                parsed = read_file(opened.source, path, Faults()) if kind in EXAMPLE_KINDS else None
                if parsed and written(parsed.root, "extends"):
                    return True
        return False

    def _read_shipped(self, opened: OpenPack) -> LoadedPack:
        """Takes the items over from the last load, if no file of it or below it has changed."""
        source, paths = opened.source, (opened.layout.manifest or "", *opened.layout.files.values())
        requirements, complete = self._requirements_of(opened)
        try:
            files = tuple((path, source.read(path)) for path in paths)
        except LoadError:
            return self._read(opened, requirements, complete)
        slot = source.label, len(paths)
        version = files, complete, [list(each.files.values()) for each in requirements]
        if (last := _last_shipped.get(slot)) and last[0] == version:
            self._places.update(opened.places | last[1].places)
            pack = replace(last[1], opened=opened, requirements=requirements, places=self._places)
            return self._loaded.setdefault(opened, pack)
        found_before, known = self._faults.count, len(self._places)
        pack = self._read(opened, requirements, complete)
        if not pack.broken and self._faults.count == found_before:
            own = dict(islice(self._places.items(), known, None))
            _last_shipped[slot] = version, replace(pack, places=own, requirements=[])
        return pack

    def _requirements_of(self, opened: OpenPack) -> tuple[list[LoadedPack], bool]:
        """Loads them, and tells whether all were found."""
        self._chain.append(opened)
        direct = [self._requirement(opened, id, span) for id, span in self._wanted(opened).items()]
        self._chain.pop()
        drawn_on = {one for pack in direct if pack for one in (*pack.requirements, pack)}
        requirements = [pack for pack in self._loaded.values() if pack in drawn_on]
        complete = opened.requires_known and all(direct) and not drawn_on & self._incomplete
        return requirements, complete

    def _read(self, opened: OpenPack, requirements: list[LoadedPack], complete: bool) -> LoadedPack:
        errors_before = self._faults.errors
        self._places.update(opened.places)
        names = PackNames(
            opened.manifest.id, printed=functools.cache(functools.partial(printed_names, opened))
        )
        scope = Scope(names, [pack.names for pack in requirements], complete)
        reader = ItemReader(opened, scope, files_of(requirements), self._places, self._faults)
        files = reader.read()
        roots = {
            language: parsed.root
            for (folder, language), path in opened.layout.files.items()
            if folder == LOCALES and (parsed := read_file(opened.source, path, self._faults))
        }
        locales = {
            language: as_plain(root, self._faults, lists=False) for language, root in roots.items()
        }
        broken = (
            opened.broken
            or not complete
            or self._faults.errors > errors_before
            or any(pack.broken for pack in requirements)
        )
        pack = self._loaded[opened] = LoadedPack(
            opened.manifest,
            requirements,
            broken,
            locales,
            opened,
            names,
            files,
            roots,
            self._places,
        )
        if not complete:
            self._incomplete.add(pack)
        return pack

    def _wanted(self, opened: OpenPack) -> dict[str, Span]:
        needs_core = opened.manifest.id != CORE and (CORE in self._shipped or CORE in self._by_id)
        wanted = {CORE: opened.span} if needs_core else {}
        for index, id in enumerate(opened.manifest.requires[:_LONGEST_CHAIN]):
            wanted[self._id_of(id, opened)] = opened.locate("requires", index)
        return wanted

    def _id_of(self, name: str, opened: OpenPack) -> str:
        """A required pack may be given by its printed name."""
        if (id := as_id(name)) in self._by_id or id in self._shipped:
            return id
        folders = {**self._shipped, **self._packs_beside(opened.source.path)}
        found = [] if id in folders else packs_called(name, folders)
        return found[0] if len(found) == 1 else id

    def _requirement(self, opened: OpenPack, id: str, span: Span) -> LoadedPack | None:
        required = self._by_id.get(id)
        if required is None:
            path = self._shipped.get(id) or self._packs_beside(opened.source.path).get(id)
            if path is None:
                self._report_missing(opened, id, span)
                return None
            required = self._open(path)
        if required in self._chain:
            circle = [*self._chain[self._chain.index(required) :], required]
            route = " requires ".join(quoted(pack.manifest.id) for pack in circle)
            help = "Take one of these out of `requires`; move what they share to a pack of its own."
            self._faults.error("circular-requires", f"A pack needs itself: {route}.", help, span)
            return None
        if len(self._chain) > _LONGEST_CHAIN:
            message = f"Packs require each other more than {_LONGEST_CHAIN} deep."
            self._faults.error("too-deep", message, "Join some of them into one pack.", span)
            return None
        return self._load(required) if required else None

    def _report_missing(self, opened: OpenPack, id: str, span: Span) -> None:
        known = {*self._shipped, *self._by_id, *self._packs_beside(opened.source.path)} - {
            opened.manifest.id
        }
        help = "Put that pack's folder beside this pack, or name both packs in the same command."
        if meant := closest_match(id[:100], sorted(known)):
            help = f"Did you mean {quoted(meant)}? If not: {help[0].lower()}{help[1:]}"
        self._faults.error("missing-pack", f"The pack {quoted(id)} can't be found.", help, span)

    def _warn_of_rival_replacements(self, packs: list[LoadedPack]) -> None:
        latest: dict[Key, LoadedPack] = {}
        for pack in packs:
            for key, file in pack.files.items():
                rival = latest.get(key)
                if rival and rival not in pack.requirements and file.extends:
                    self._faults.warning(
                        "rival-replacements",
                        f"{quoted(rival.manifest.id)} also replaces {quoted(file.id)}. Where both"
                        " packs are used, only this file's changes count.",
                        f"Add {quoted(rival.manifest.id)} to `requires` to build on its changes.",
                        file.extends.span,
                    )
                latest[key] = pack


def require_no_errors(loaded: Loaded) -> Loaded:
    if errors := errors_in(loaded.diagnostics):
        raise LoadError(*errors)
    return loaded


def load_one(target: str | Path) -> LoadedPack:
    return only_pack(require_no_errors(load_packs([target])), target)


def only_pack(loaded: Loaded, target: str | Path) -> LoadedPack:
    packs = loaded.packs
    if len(packs) > 1:
        raise UnknownTarget(terminal_safe(f"`{target}` holds several packs. Name one of them."))
    return packs[0]
