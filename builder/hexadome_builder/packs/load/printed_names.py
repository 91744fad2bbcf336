"""Reads the printed names from a pack's files, before its items are built."""

from collections import defaultdict
from collections.abc import Iterator

from hexadome_builder.packs.load.manifests import OpenPack, names_in, read_file, written
from hexadome_builder.packs.schema.names import ABILITIES, ABILITY_MAPS
from hexadome_builder.packs.yaml.faults import Faults
from hexadome_builder.packs.yaml.nodes import MapNode, Node
from hexadome_engine.common.printed_names import Printed


def printed_names(pack: OpenPack, kind: str) -> Printed:
    """By file name, or by an ability's id. The files' faults are left to the loader."""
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
