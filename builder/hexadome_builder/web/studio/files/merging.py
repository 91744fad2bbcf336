"""Three-way merge of plain values, and so of a file's lines too."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from hexadome_builder.common.diagnostics import FieldPath
from hexadome_builder.packs.edit.yaml_writer import Plain

Side = Literal["mine", "theirs"]

_ABSENT: Any = object()


class Conflict(NamedTuple):
    path: FieldPath
    mine: Plain
    theirs: Plain


class Merge:
    """Where both sides changed one thing differently, `prefer` wins and `conflicts` says so."""

    def __init__(self, base: Plain, mine: Plain, theirs: Plain, prefer: Side = "theirs") -> None:
        self._prefer = prefer
        self.conflicts: list[Conflict] = []
        self.value = self._merged(base, mine, theirs, ())

    def _merged(self, base: Plain, mine: Plain, theirs: Plain, path: FieldPath) -> Plain:
        sides = base, mine, theirs
        if mine in (base, theirs):
            return theirs
        if theirs == base:
            return mine
        # A map that has none of its keys left is another thing, such as a step with a new verb.
        if all(isinstance(each, dict) for each in sides) and _share_a_key(*sides):
            entries = {}
            for key in {**theirs, **mine}:
                old, my, their = (each.get(key, _ABSENT) for each in sides)
                entries[key] = self._merged(old, my, their, (*path, key))
            return {key: entry for key, entry in entries.items() if entry is not _ABSENT}
        if all(isinstance(each, list) for each in sides) and not _is_a_hex(base):
            return self._list(base, mine, theirs, path)
        return self._conflict(mine, theirs, path)

    def _conflict(self, mine: Plain, theirs: Plain, path: FieldPath) -> Plain:
        shown = (None if each is _ABSENT else each for each in (mine, theirs))
        self.conflicts.append(Conflict(path, *shown))
        return mine if self._prefer == "mine" else theirs

    def _list(self, base: Plain, mine: Plain, theirs: Plain, path: FieldPath) -> Plain:
        """As diff3 does: entries that both sides kept divide the lists into stretches."""
        in_mine, in_theirs = _kept(base, mine), _kept(base, theirs)
        anchors = [(at, in_mine[at], in_theirs[at]) for at in in_mine if at in in_theirs]
        merged: list[Plain] = []
        starts = (0, 0, 0)
        for ends in (*anchors, (len(base), len(mine), len(theirs))):
            old, my, their = (
                side[start:end]
                for side, start, end in zip((base, mine, theirs), starts, ends, strict=True)
            )
            if my in (old, their) or their == old:
                merged += my if their == old else their
            elif len(old) == len(my) == len(their):
                for entries in zip(old, my, their, strict=True):
                    merged.append(self._merged(*entries, path=(*path, len(merged))))
            else:
                merged += self._conflict(my, their, path)
            merged += base[ends[0] : ends[0] + 1]
            starts = ends[0] + 1, ends[1] + 1, ends[2] + 1
        return merged


def _share_a_key(base: Plain, mine: Plain, theirs: Plain) -> bool:
    return not base or all(not side or side.keys() & base.keys() for side in (mine, theirs))


def _is_a_hex(value: Sequence[Plain]) -> bool:
    return bool(value) and all(isinstance(each, int) for each in value)


def _kept(base: Sequence[Plain], side: Sequence[Plain]) -> dict[int, int]:
    matcher = SequenceMatcher(None, list(map(repr, base)), list(map(repr, side)), autojunk=False)
    return {a + n: b + n for a, b, size in matcher.get_matching_blocks() for n in range(size)}
