"""Turns one value into another with the smallest edits, so that the comments in it stay put."""

from difflib import SequenceMatcher

from hexadome_builder.common.diagnostics import FieldPath
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile, words
from hexadome_builder.packs.edit.yaml_writer import Plain, inline
from hexadome_builder.packs.yaml.nodes import ListNode, MapNode


def rewrite(file: YamlFile, path: FieldPath, old: Plain, new: Plain, inherits: bool) -> None:
    """With `inherits`, `old` may hold keys that come from the item that this one extends."""
    if old == new:
        return
    node = file.node_at(path)
    try:
        if (
            isinstance(old, dict)
            and isinstance(new, dict)
            and (inherits or old.keys() & new.keys())
        ):
            if isinstance(node, MapNode) or (node is None and inherits):
                _rewrite_map(file, path, old, new, inherits)
                return
        elif isinstance(node, ListNode) and _are_lists(old, new, len(node.items)):
            sources = _sources(old, new)
            if sources != list(range(len(old))):
                file.rearrange(path, sources, new)
            for index, source in enumerate(sources):
                if source is not None:
                    rewrite(file, (*path, index), old[source], new[index], inherits=False)
            return
    except CannotEdit:
        pass  # Writing it whole may still work.
    file.put(path, new)


def _rewrite_map(file: YamlFile, path: FieldPath, old: Plain, new: Plain, inherits: bool) -> None:
    for key, value in new.items():
        rewrite(file, (*path, key), old.get(key), value, inherits)
    for key in (key for key in old if key not in new):
        if file.node_at((*path, key)):
            file.remove((*path, key))
        else:
            file.put((*path, key), None)


def _are_lists(old: Plain, new: Plain, written: int) -> bool:
    return isinstance(old, list) and isinstance(new, list) and len(old) == written


def _sources(old: list[Plain], new: list[Plain]) -> list[int | None]:
    """For each new entry, the index of the old one: equal, most similar, or in its place."""
    before, after = ([inline(entry) for entry in side] for side in (old, new))
    runs = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    found = {run.b + step: run.a + step for run in runs for step in range(run.size)}
    gone = [at for at in range(len(old)) if at not in found.values()]
    pairs = [
        (-SequenceMatcher(None, words(before[a]), words(after[b])).ratio(), b, a)
        for a in gone
        for b in range(len(new))
        if b not in found and _verb(before[a]) == _verb(after[b])
    ]
    for _, b, a in (*sorted(pairs), *((0, at, at) for at in gone if len(old) == len(new))):
        if b not in found and a not in found.values():
            found[b] = a
    return [found.get(index) for index in range(len(new))]


def _verb(entry: str) -> str:
    return entry.partition(":")[0]
