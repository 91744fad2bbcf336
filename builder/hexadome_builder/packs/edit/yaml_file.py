"""Changes values in a YAML file by the loader's positions, and touches nothing else.

A library that reads and rewrites YAML would respace every line. Here each edit replaces a stretch
of text, and is kept only if the file then reads as before but for that one value.
"""

import re
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

from hexadome_builder.common.diagnostics import FieldPath
from hexadome_builder.packs.edit.saved_text import lines_of, with_lines
from hexadome_builder.packs.edit.yaml_writer import Plain, field_lines, inline, item_lines
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.packs.yaml.load_errors import LoadError
from hexadome_builder.packs.yaml.nodes import Document, ListNode, MapNode, Node, Scalar, walk_nodes
from hexadome_builder.packs.yaml.parser import BadSyntax, parse
from hexadome_engine.common.errors import HexadomeError

Position = tuple[int, int]


class CannotEdit(HexadomeError):
    """The edit would change more than was asked, as when an alias repeats the value."""


class _Splice(NamedTuple):
    start: Position
    end: Position
    text: str


class YamlFile:
    def __init__(self, data: bytes) -> None:
        self._original = data
        self._lines = lines_of(data)
        try:
            self._root = _parsed(self._lines)
        except BadSyntax:
            raise CannotEdit from None

    def encoded(self) -> bytes:
        return with_lines(self._original, self._lines)

    def node_at(self, path: FieldPath) -> Node | None:
        node: Node | None = self._root
        for step in path:
            if isinstance(step, int):
                items = node.items if isinstance(node, ListNode) else []
                node = items[step] if step < len(items) else None
            else:
                node = pair[1] if (pair := _pair(node, step)) else None
        return node

    def put(self, path: FieldPath, value: Plain, beside: str = "") -> None:
        """Maps on the way are made if they are missing. A new key follows the key `beside`."""
        parent, last = self.node_at(path[:-1]), path[-1]
        if isinstance(last, int):
            assert isinstance(parent, ListNode)
            item, text = parent.items[last], inline(value, _in_brackets(parent))
            self._apply(_Splice(_start(item), self._end(item), text), path, value)
        elif not isinstance(parent, MapNode):
            self.put(path[:-1], {last: value})
        elif (pair := _pair(parent, last)) and pair in _own_pairs(parent):
            self._apply(self._replacing(parent, *pair, value), path, value)
        else:
            self._apply(self._adding(parent, last, value, beside), path, value)

    def remove(self, path: FieldPath) -> None:
        parent = self.node_at(path[:-1])
        pair = _pair(parent, str(path[-1]))
        if pair is None or not isinstance(parent, MapNode):
            return
        if len(parent.pairs) == 1 and path[:-1]:
            self.put(path[:-1], {})
            return
        start, end = _start(pair[0]), self._value_end(*pair)
        own = _own_pairs(parent)
        if _in_brackets(parent) and pair in own[:-1]:
            splice = _Splice(start, _start(own[own.index(pair) + 1][0]), "")
        elif _in_brackets(parent) and pair in own[1:]:
            splice = _Splice(self._value_end(*own[-2]), end, "")
        elif not self._lines[start[0]][: start[1]].strip():
            splice = _Splice((start[0], 0), (end[0] + 1, 0), "")
        else:
            splice = _Splice(start, end, "")
        self._apply(splice, path, _GONE)

    def rearrange(
        self, path: FieldPath, sources: Sequence[int | None], values: list[Plain]
    ) -> None:
        """Makes a list of the entries at `sources`, each with its comments.

        Where a source is None, the entry is new, and is the one of `values` in that place.
        """
        node, lines = self.node_at(path), self._lines
        if not isinstance(node, ListNode) or _in_brackets(node) or not sources:
            raise CannotEdit
        bounds = [node.line]
        while lines[bounds[0] - 1].lstrip().startswith("#"):
            bounds[0] -= 1
        for item in node.items:
            bounds.append(self._end(item)[0] + 1)
            # A comment that is indented under an entry is about that one, not the next.
            while re.match(f" {{{node.column + 1},}}#", "".join(lines[bounds[-1] :][:1])):
                bounds[-1] += 1
        spans = list(pairwise(bounds))
        blocks = [
            item_lines(value, node.column) if source is None else lines[slice(*spans[source])]
            for source, value in zip(sources, values, strict=True)
        ]
        for gone in (at for at in reversed(range(len(spans))) if at not in sources):
            notes = [note.lstrip() for _, note in self._split(*spans[gone]) if note]
            earlier = [at for at, each in enumerate(sources) if each is not None and each < gone]
            place = earlier[-1] + 1 if earlier else 0
            blocks += [[]] if place == len(blocks) else []
            blocks[place] = [*(" " * node.column + note for note in notes), *blocks[place]]
        typed = _as_typed(node)
        result = [new if at is None else typed[at] for at, new in zip(sources, values, strict=True)]
        self._commit([*lines[: bounds[0]], *chain(*blocks), *lines[bounds[-1] :]], path, result)

    def _replacing(self, parent: MapNode, key: Scalar, old: Node, value: Plain) -> _Splice:
        start, end = self._after_colon(key), self._value_end(key, old)
        if _in_brackets(parent) or (old.end_line == key.line and _in_brackets(old)):
            text = inline(value, _in_brackets(parent))
        else:
            lines = field_lines("k", value, key.column)
            text = "\n".join(lines).lstrip().removeprefix("k:").removeprefix(" ")
        if text.startswith("\n"):
            return _Splice(start, end, text)
        if old.line == key.line and _start(old) > start:
            return _Splice(_start(old), end, text)
        return _Splice(start, end, f" {text}")

    def _adding(self, parent: MapNode, key: str, value: Plain, beside: str) -> _Splice:
        own = _own_pairs(parent)
        if _in_brackets(parent):
            at = self._value_end(*own[-1]) if own else (parent.line, parent.column + 1)
            return _Splice(at, at, (", " if own else "") + inline({key: value})[1:-1])
        # A simple field joins the simple ones, above the abilities and effects.
        lines = field_lines(key, value, own[0][0].column if own else parent.column)
        simple = [pair for pair in own if self._value_end(*pair)[0] == pair[0].line]
        after = [pair for pair in own if pair[0].text == beside]
        after = after or (simple if len(lines) == 1 and simple else own)
        last = self._value_end(*after[-1])[0] if after else parent.line
        at = last, len(self._lines[last])
        return _Splice(at, at, "".join(f"\n{line}" for line in lines))

    def _apply(self, splice: _Splice, path: FieldPath, value: Plain) -> None:
        lines, (first, column), (last, end) = [*self._lines, ""], splice.start, splice.end
        changed = (lines[first][:column] + splice.text + lines[last][end:]).split("\n")
        if first < last and end == 0:  # whole lines go
            changed = [*with_comments([], self._split(first, last)), *changed]
        elif first < last or (len(changed) > 1 and column < len(lines[first])):
            old = self._split(first, last + 1)
            changed[-1] = changed[-1].removesuffix(old[-1][1])
            changed = with_comments(changed, old)
        self._commit([*lines[:first], *changed, *lines[last + 1 :]][:-1], path, value)

    def _commit(self, lines: list[str], path: FieldPath, value: Plain) -> None:
        try:
            root = _parsed(lines)
            expected = _changed(_as_typed(self._root), self._as_keyed(path), value)
        except (BadSyntax, LoadError):
            raise CannotEdit from None
        if _as_typed(root) != expected:
            raise CannotEdit
        self._lines, self._root = lines, root

    def _as_keyed(self, path: FieldPath) -> FieldPath:
        """With each key as the file spells it."""
        pairs = (_pair(self.node_at(path[:at]), str(step)) for at, step in enumerate(path))
        return tuple(pair[0].text if pair else step for pair, step in zip(pairs, path, strict=True))

    def _split(self, first: int, stop: int) -> list[tuple[str, str]]:
        """Each line's YAML, and its comment with the spaces before it."""
        scalars = (node for node in walk_nodes(self._root) if isinstance(node, Scalar))
        texts = [(_start(node), self._end(node)) for node in scalars]
        halves = []
        for index, line in enumerate(self._lines[first:stop], start=first):
            signs = (found.start() for found in re.finditer(r"(?<!\S)#", line))
            free = (at for at in signs if not any(a <= (index, at) < b for a, b in texts))
            code = line if (at := next(free, None)) is None else line[:at].rstrip()
            halves.append((code, line[len(code) :]))
        return halves

    def _after_colon(self, key: Scalar) -> Position:
        return key.end_line, key.end_column + key.rest_of_line.find(":") + 1

    def _value_end(self, key: Scalar, value: Node) -> Position:
        line, column = after = self._after_colon(key)
        # An alias has the position of the value that it repeats.
        if alias := re.match(r" *\*[^\s,\]}]+", self._lines[line][column:]):
            return line, column + alias.end()
        return after if isinstance(value, Scalar) and value.is_blank else self._end(value)

    def _end(self, node: Node) -> Position:
        """The parser ends a block where the next thing starts, past any comments."""
        if isinstance(node, MapNode) and not _in_brackets(node):
            own = _own_pairs(node)
            return self._value_end(*own[-1]) if own else (node.line, len(node.typed) + node.column)
        if isinstance(node, ListNode) and not _in_brackets(node):
            return self._end(node.items[-1])
        end = node.end_line, node.end_column
        if isinstance(node, Scalar) and node.typed[:1] in ("|", ">"):
            while end[0] > node.line and not node.document.line(end[0])[: end[1]].strip():
                end = end[0] - 1, len(node.document.line(end[0] - 1))
        return end


_GONE = object()


def _parsed(lines: Sequence[str]) -> Node:
    return parse("\n".join(lines), Document("", lines)).root


def _start(node: Node) -> Position:
    return node.line, node.column


def _in_brackets(node: Node) -> bool:
    return not isinstance(node, Scalar) and bool(re.match(r"(&\S+ +)?[\[{]", node.typed))


def _pair(node: Node | None, key: str) -> tuple[Scalar, Node] | None:
    pairs = {pair[0].text: pair for pair in node.pairs} if isinstance(node, MapNode) else {}
    return pairs.get(key) or pairs.get(spellings.word(key, pairs) or key)


def _own_pairs(node: MapNode) -> list[tuple[Scalar, Node]]:
    """Those that `<<` brings are written further up."""
    return [pair for pair in node.pairs if _start(pair[0]) >= _start(node)]


def _as_typed(node: Node) -> Any:
    if isinstance(node, MapNode):
        return {key.text: _as_typed(value) for key, value in node.pairs}
    if isinstance(node, ListNode):
        return [_as_typed(item) for item in node.items]
    assert isinstance(node, Scalar)
    return None if node.is_null else node.text


def _changed(tree: Any, path: FieldPath, value: Plain) -> Any:
    holder = tree
    for step in path[:-1]:
        holder = holder[step]
    if value is _GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = _as_typed(_parsed([inline({"k": value})]))["k"]
    return tree


def with_comments(new: Sequence[str], old: Sequence[tuple[str, str]]) -> list[str]:
    """`old` has each line's YAML and its comment. Those whose line is gone go above the rest."""
    known = [words(line) for line in new]
    free, homes = list(range(len(new))), {}
    # A line is known by all of its words or, once they have changed, by the first.
    for length in (None, 1):
        for index, (code, _) in enumerate(old):
            alike = (at for at in free if known[at][:length] == words(code)[:length])
            if code.strip() and index not in homes and (home := next(alike, None)) is not None:
                homes[index] = free.pop(free.index(home))
    blocks = [[line] for line in new]
    orphans: list[str] = []
    above: list[str] = []
    for index, (code, comment) in enumerate(old):
        if index in homes:
            line = new[homes[index]]
            blocks[homes[index]] = [*_level_with(line, above), line + comment]
            above = []
        else:
            above += [comment] if comment else []
            if code.strip():
                orphans, above = orphans + above, []
    return [*_level_with(old[0][0], orphans + above), *(line for each in blocks for line in each)]


def words(line: str) -> list[str]:
    """Numbers are left out: they are what an edit most often changes."""
    return re.findall(r"[^\W\d]+", line)


def _level_with(line: str, comments: Sequence[str]) -> list[str]:
    return [re.sub(r"\S.*", "", line) + comment.lstrip() for comment in comments]
