"""Turns one value into another with the smallest edits, so that the comments in it stay put."""

from hexadome_builder.editing.values import Plain
from hexadome_builder.editing.yaml_file import CannotEdit, KeyPath, YamlFile
from hexadome_builder.loading.nodes import ListNode, MapNode


def rewrite(file: YamlFile, path: KeyPath, old: Plain, new: Plain, inherits: bool) -> None:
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
        elif isinstance(node, ListNode) and _are_alike(old, new, len(node.items)):
            for index, pair in enumerate(zip(old, new, strict=True)):
                rewrite(file, (*path, index), *pair, inherits=False)
            return
    except CannotEdit:
        pass  # Writing it whole may still work.
    file.put(path, new)


def _rewrite_map(file: YamlFile, path: KeyPath, old: Plain, new: Plain, inherits: bool) -> None:
    for key, value in new.items():
        rewrite(file, (*path, key), old.get(key), value, inherits)
    for key in (key for key in old if key not in new):
        if file.node_at((*path, key)):
            file.remove((*path, key))
        else:
            file.put((*path, key), None)


def _are_alike(old: Plain, new: Plain, written: int) -> bool:
    return isinstance(old, list) and isinstance(new, list) and len(old) == len(new) == written
