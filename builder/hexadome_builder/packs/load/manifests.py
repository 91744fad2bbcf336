"""Opens a pack: its files and its pack.yaml, before any item is read."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from hexadome_builder.common.diagnostics import Span, closest_match
from hexadome_builder.packs.load.layout import Layout, lay_out
from hexadome_builder.packs.load.pack_files import Folder, Source
from hexadome_builder.packs.load.zips import Zip
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.instantiate import SourceMap, build, span_in
from hexadome_builder.packs.schema.normalise import Normaliser
from hexadome_builder.packs.schema.scope import ABILITIES, ABILITY_MAPS, PackNames, Scope, as_id
from hexadome_builder.packs.schema.typed_tree import Entries, Items, Leaf
from hexadome_builder.packs.schema.validation import validate
from hexadome_builder.packs.yaml import limits, spellings
from hexadome_builder.packs.yaml.load_errors import Faults, LoadError, quoted, refusal
from hexadome_builder.packs.yaml.nodes import MapNode, Node, Scalar
from hexadome_builder.packs.yaml.reader import Parsed, read_yaml
from hexadome_engine.common.names import Printed
from hexadome_engine.common.values import Text
from hexadome_engine.model.items import FORMAT, Pack


@dataclass(eq=False)
class OpenPack:
    source: Source
    layout: Layout
    manifest: Pack
    """If pack.yaml has errors, as much of it as could be read."""
    places: SourceMap
    span: Span
    broken: bool
    requires_known: bool

    def locate(self, field: str, index: int | None = None) -> Span:
        place = self.places.get(self.manifest)
        return span_in(place, field, index) if place else self.span


def open_pack(
    path: Path, faults: Faults, root: str | None, unsaved: Mapping[str, bytes]
) -> OpenPack | None:
    """None, with the reason in `faults`, when nothing in it can be checked.

    Raises SeveralPacks for a zip of several packs, unless `root` picks one.
    """
    found = Faults()
    try:
        is_folder = unsaved or path.is_dir()
        source = Folder(path, found, unsaved) if is_folder else Zip(path, found, root)
        layout = lay_out(source, found)
        if layout.manifest is None:
            raise _no_manifest(source)
        pack = _with_manifest(source, layout, layout.manifest, found)
    except LoadError as error:
        faults.add(*error.diagnostics)
        return None
    faults.add(*found.in_order())
    return pack


def read_file(source: Source, path: str, faults: Faults) -> Parsed | None:
    try:
        return parse_fields(source.read(path, limits.YAML_FILE_BYTES), source.shown(path), faults)
    except LoadError as error:
        faults.add(*error.diagnostics)
        return None


def parse_fields(data: bytes, file: str, faults: Faults) -> Parsed | None:
    parsed = read_yaml(data, file, faults)
    if parsed is None or isinstance(parsed.root, MapNode):
        return parsed
    help = "Write one field to a line, as `field: value`, with no dash before it."
    if isinstance(parsed.root, Scalar) and parsed.root.is_blank:
        faults.error("empty-file", "This file is empty.", f"{help} Or delete it.", parsed.root.span)
    elif not parsed.fixed:
        faults.error("wrong-type", "This file does not hold fields.", help, parsed.root.span)
    return None


def written(root: Node, key: str) -> Node | None:
    """A top-level field's raw node, such as `extends`, before the file is normalised."""
    pairs = root.pairs if isinstance(root, MapNode) else []
    return next((value for name, value in pairs if name.text.strip().lower() == key), None)


def names_in(root: Node) -> list[str]:
    """Its printed name, in each of its languages."""
    name = written(root, "name")
    texts = [text for _, text in name.pairs] if isinstance(name, MapNode) else [name]
    return [text.text for text in texts if isinstance(text, Scalar)]


def extends_in(root: Node) -> Scalar | None:
    extends = written(root, "extends")
    return extends if isinstance(extends, Scalar) and not extends.is_null else None


def _no_manifest(source: Source) -> LoadError:
    help = "Add a pack.yaml with three lines: `format: 1`, `id: my-pack` and `name: My Pack`."
    if similar := closest_match("pack.yaml", (name for name in source.sizes if "/" not in name)):
        help = f"Rename {quoted(similar)} to `pack.yaml`."
    return refusal("no-manifest", "There is no pack.yaml here.", help, Span(source.label))


def _with_manifest(source: Source, layout: Layout, path: str, faults: Faults) -> OpenPack:
    span = Span(source.shown(path))
    places: SourceMap = {}
    errors_before = faults.errors
    value = None
    if parsed := read_file(source, path, faults):
        _refuse_newer_format(parsed.root)
        record = shapes.record_of(Pack)
        value = Normaliser(Scope(PackNames("")), faults).read(parsed.root, None, record)
        validate(value, record, faults)
    if value and faults.errors == errors_before:
        manifest = build(value, "", places, faults)
        assert isinstance(manifest, Pack)
        return OpenPack(source, layout, manifest, places, span, faults.errors > 0, True)
    entries = value.entries if isinstance(value, Entries) else {}
    id, requires = entries.get("id"), entries.get("requires")
    name = as_id(str(id.value) if isinstance(id, Leaf) else source.path.resolve().stem)
    listed = requires.entries if isinstance(requires, Items) else []
    ids = tuple(str(one.value) for one in listed if isinstance(one, Leaf))
    manifest = Pack(format=FORMAT, id=name, name=Text({"": name}), requires=ids)
    known = False
    if isinstance(value, Entries):
        places[manifest] = value
        known = not value.incomplete and len(ids) == len(listed) and bool(listed or not requires)
    return OpenPack(source, layout, manifest, places, span, True, known)


def _refuse_newer_format(root: Node) -> None:
    """Stops early: a newer format would give many errors that are not the author's fault."""
    node = written(root, "format")
    if isinstance(node, Scalar) and (format := spellings.number(node.text) or 0) > FORMAT:
        raise refusal(
            "newer-format",
            f"This pack is in format {format}, and this hexadome reads up to format {FORMAT}.",
            f"Update hexadome. If you meant the pack's own `version`, write `format: {FORMAT}`.",
            node.span,
        )


def printed_names(pack: OpenPack, kind: str) -> Printed:
    """Each item's printed names, by file name or ability id, read before the items are built."""
    kinds = ("characters", "minions") if kind == ABILITIES else (kind,)
    found: defaultdict[str, list[str]] = defaultdict(list)
    for (folder, name), path in pack.layout.files.items():
        if folder in kinds and (parsed := read_file(pack.source, path, Faults())):
            for key, node in (
                _abilities(parsed.root) if kind == ABILITIES else [(name, parsed.root)]
            ):
                found[key] += names_in(node)
    return found


def _abilities(card: Node) -> Iterator[tuple[str, Node]]:
    for side in filter(None, (card, written(card, "reverse"))):
        for abilities in (written(side, key) for key in ABILITY_MAPS):
            if isinstance(abilities, MapNode):
                yield from ((key.text, ability) for key, ability in abilities.pairs)
