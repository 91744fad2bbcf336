"""Reads every item of one pack, given the packs that it requires."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from hexadome_builder.common.diagnostics import Span
from hexadome_builder.packs.load.icon_files import read_icon
from hexadome_builder.packs.load.layout import LOCALES
from hexadome_builder.packs.load.manifests import OpenPack, extends_in, parse_fields, read_file
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.inherit import inherit, no_single_base
from hexadome_builder.packs.schema.instantiate import SourceMap, build
from hexadome_builder.packs.schema.normalise import Normaliser
from hexadome_builder.packs.schema.scope import Scope
from hexadome_builder.packs.schema.typed_tree import Entries, Leaf
from hexadome_builder.packs.schema.validation import validate
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError, listed, quoted, suggestion
from hexadome_builder.packs.yaml.nodes import Node, Scalar
from hexadome_engine.common.values import short_id
from hexadome_engine.model.items import Item, WithIcon
from hexadome_engine.model.library import KINDS

Key = tuple[str, str]
"""An item's kind and `pack/id`."""


@dataclass(eq=False)
class ItemFile:
    kind: str
    name: str
    id: str
    path: str
    extends: Scalar | None = None
    base_id: str | None = None
    replaces: bool = False
    failed: bool = False
    abilities_named: list[Leaf] = field(default_factory=list)
    root: Node | None = None
    fields: Entries | None = None
    """Its own fields at first; with the inherited ones once it is built."""
    item: Item | None = None


class ItemReader:
    def __init__(
        self,
        pack: OpenPack,
        scope: Scope,
        inherited: Mapping[Key, ItemFile],
        places: SourceMap,
        faults: Faults,
    ) -> None:
        self._pack = pack
        self._scope = scope
        self._inherited = inherited
        self._places = places
        self._faults = faults
        self._aliased_values = 0

    def read(self) -> dict[Key, ItemFile]:
        """Every item file by the id that it stands for. One that failed has no `item`."""
        layout, own = self._pack.layout, self._scope.own
        for kind, name in (*layout.files, *sorted(layout.set_aside)):
            if kind != LOCALES:
                own.ids[kind][name] = f"{own.pack}/{name}"
        own.all_abilities_known = layout.set_aside <= layout.files.keys()
        files = [
            ItemFile(kind, name, own.ids[kind][name], path, failed=True)
            for (kind, name), path in layout.files.items()
            if kind != LOCALES
        ]
        for file in files:
            self._parse(file)
        # A replacement takes its base's id, so all are found before any name is resolved.
        for file in files:
            self._claim_id_if_replacement(file)
        for file in files:
            self._find_base(file)
            self._normalise(file)
        self._check_abilities(files)
        by_id = {(file.kind, file.id): file for file in files}
        for file in self._bases_first(by_id):
            if self._inherit(file, base := self._base_of(file, by_id)):
                self._build(file, base)
        return by_id

    def read_again(
        self, old: ItemFile, data: bytes, own: Mapping[Key, ItemFile], only_fields: bool
    ) -> ItemFile:
        """One of the pack's files with new contents. It keeps its id."""
        file = ItemFile(old.kind, old.name, old.id, old.path, failed=True)
        if parsed := parse_fields(data, self._pack.source.shown(old.path), self._faults):
            file.root, file.extends = parsed.root, extends_in(parsed.root)
            file.failed = parsed.fixed or only_fields
        if old.replaces and file.extends and old.extends and file.extends.text == old.extends.text:
            file.base_id, file.replaces = old.base_id, True
        self._find_base(file)
        self._normalise(file)
        self._check_abilities([file])
        if self._inherit(file, base := self._base_of(file, own)) and not only_fields:
            self._build(file, base)
        return file

    @property
    def _has_too_many_aliases(self) -> bool:
        return self._aliased_values > limits.ALIASED_VALUES_IN_PACK

    def _parse(self, file: ItemFile) -> None:
        if self._has_too_many_aliases:
            return
        source, layout = self._pack.source, self._pack.layout
        if parsed := read_file(source, file.path, self._faults):
            self._aliased_values += parsed.aliased_values
            file.root = parsed.root
            file.failed = parsed.fixed or (file.kind, file.name) in layout.set_aside
            file.extends = extends_in(parsed.root)
        if self._has_too_many_aliases:
            message = f"This pack's aliases repeat over {limits.ALIASED_VALUES_IN_PACK:,} values."
            help = "Use fewer aliases (`*name`)."
            self._faults.error("too-many-aliases", message, help, Span(source.shown(file.path)))

    def _bases_named(self, file: ItemFile, extends: Scalar) -> list[str]:
        """`extends: gata` in gata.yaml means a required pack's, if one has it."""
        found = self._scope.named(file.kind, extends.text)
        if found == [file.id]:
            return self._scope.named(file.kind, extends.text, own_first=False) or found
        return found

    def _claim_id_if_replacement(self, file: ItemFile) -> None:
        found = self._bases_named(file, file.extends) if file.extends else []
        if len(found) == 1 and found[0] != file.id and short_id(found[0]) == file.name:
            file.id = file.base_id = self._scope.own.ids[file.kind][file.name] = found[0]
            file.replaces = True

    def _find_base(self, file: ItemFile) -> None:
        if not file.extends or file.replaces:
            return
        found = self._bases_named(file, file.extends)
        if len(found) == 1:
            file.base_id = found[0]
            return
        file.failed = True
        if found or self._scope.complete:
            others = self._scope.without(file.kind, file.name)
            self._faults.add(no_single_base(file.kind, file.extends, found, others))

    def _normalise(self, file: ItemFile) -> None:
        if file.root and not self._has_too_many_aliases:
            errors_before = self._faults.errors
            normaliser = Normaliser(self._scope, self._faults)
            record = shapes.record_of(KINDS[file.kind])
            partial = file.extends is not None
            try:
                value = normaliser.read(file.root, None, record, partial)
                file.fields = value if isinstance(value, Entries) else None
            except LoadError as error:
                self._faults.add(*error.diagnostics)
            file.abilities_named = normaliser.abilities_named
            self._scope.own.abilities.update(normaliser.abilities_declared)
            file.failed |= self._faults.errors > errors_before
        if file.fields is None or file.fields.incomplete:
            self._scope.own.all_abilities_known = False

    def _check_abilities(self, files: Iterable[ItemFile]) -> None:
        known = self._scope.abilities()
        certain = self._scope.complete and all(one.all_abilities_known for one in self._scope.packs)
        for file in files:
            unknown = resolve_abilities(file.abilities_named, known, self._scope)
            file.failed |= bool(unknown)
            for node in unknown[: limits.ERRORS_IN_FILE] if certain else ():
                report_unknown_ability(node, known, self._scope, self._faults)

    def _base_of(self, file: ItemFile, own: Mapping[Key, ItemFile]) -> ItemFile | None:
        if file.base_id is None:
            return None
        key = (file.kind, file.base_id)
        return own[key] if key in own and not file.replaces else self._inherited.get(key)

    def _bases_first(self, own: Mapping[Key, ItemFile]) -> list[ItemFile]:
        ordered: dict[ItemFile, None] = {}
        for first in own.values():
            chain: dict[ItemFile, None] = {}
            file: ItemFile | None = first
            while file and file not in ordered and own.get((file.kind, file.id)) is file:
                if file in chain:
                    self._report_circle(list(chain)[list(chain).index(file) :])
                    break
                chain[file] = None
                file = self._base_of(file, own)
            ordered.update(dict.fromkeys(reversed(chain)))
        return list(ordered)

    def _report_circle(self, circle: list[ItemFile]) -> None:
        assert circle[0].extends
        route = " extends ".join(quoted(file.name) for file in (*circle[:10], circle[0]))
        self._faults.error(
            "circular-extends",
            f"This item is built on itself: {route}.",
            "Write one of them out in full, or extend another pack's item as `pack/id`.",
            circle[0].extends.span,
        )

    def _inherit(self, file: ItemFile, base: ItemFile | None) -> bool:
        """Whether the file now has all the fields that it ever will."""
        fields = file.fields
        # With an unusable `extends`, its missing fields may be inherited ones.
        if fields is None or (file.extends is None and "extends" in fields.entries):
            return False
        if file.extends:
            if base is None or base.item is None or base.fields is None:
                return False
            if isinstance(named := fields.entries.get("extends"), Leaf):
                named.value = file.base_id
            errors_before = self._faults.errors
            merged = inherit(base.fields, fields, file.replaces, self._faults)
            assert isinstance(merged, Entries)
            file.fields = merged
            file.failed |= self._faults.errors > errors_before
        return True

    def _build(self, file: ItemFile, base: ItemFile | None) -> None:
        fields, errors_before = file.fields, self._faults.errors
        assert fields
        validate(fields, fields.shape, self._faults)
        if not file.failed and self._faults.errors == errors_before:
            item = build(fields, file.id, self._places, self._faults)
            assert isinstance(item, Item)
            if isinstance(item, WithIcon) and item.icon:
                item = self._with_icon_file(item, fields, base)
            file.item = item if self._faults.errors == errors_before else None

    def _with_icon_file(self, item: WithIcon, fields: Entries, base: ItemFile | None) -> WithIcon:
        """An item carries its icon's file, so that a map can be drawn from a library alone."""
        icon, data = fields.entries["icon"], b""
        if base and base.fields and icon is base.fields.entries.get("icon"):
            assert isinstance(base.item, WithIcon)
            data = base.item.icon_file
        else:
            try:
                data = read_icon(item.icon or "", self._pack.source)
            except LoadError as error:
                self._faults.add(*(replace(found, span=icon.span) for found in error.diagnostics))
        whole = replace(item, icon_file=data)
        self._places[whole] = self._places.pop(item)
        return whole


def resolve_abilities(leaves: Iterable[Leaf], known: set[str], scope: Scope) -> list[Scalar]:
    """Replaces printed names by ids. Returns those that match no ability, or several."""
    unknown = []
    for leaf in leaves:
        assert isinstance(leaf.node, Scalar)
        if len(found := scope.abilities_named(leaf.node.text, known)) == 1:
            leaf.value = leaf.json = found[0]
        else:
            unknown.append(leaf.node)
    return unknown


def report_unknown_ability(node: Scalar, known: set[str], scope: Scope, faults: Faults) -> None:
    if found := scope.abilities_named(node.text, known):
        message = f"More than one ability is called {quoted(node.text)}."
        faults.error("ambiguous-reference", message, f"Write {listed(found)}.", node.span)
        return
    message = f"No character has an attack, action or skill with the id {quoted(node.text)}."
    faults.error("unknown-reference", message, suggestion(node.text, sorted(known)), node.span)
