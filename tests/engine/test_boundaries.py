"""The engine stands alone: standard library only, no I/O, and no card's name."""

import ast
import re
import sys
from pathlib import Path

import hexadome_engine
from hexadome_builder.packs import load_packs
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Action

ENGINE = Path(hexadome_engine.__file__).parent
SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in ENGINE.rglob("*.py")}
INPUT_AND_OUTPUT = {"os", "io", "sys", "pathlib", "socket", "subprocess", "shutil", "logging"}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_it_imports_only_itself_and_the_standard_library_without_io():
    packages = {name.partition(".")[0] for tree in SOURCES.values() for name in imports(tree)}
    assert packages - (sys.stdlib_module_names - INPUT_AND_OUTPUT) == {"hexadome_engine"}


def test_it_neither_prints_nor_opens():
    names = (node for tree in SOURCES.values() for node in ast.walk(tree))
    assert not {n.id for n in names if isinstance(n, ast.Name)} & {"print", "open", "input"}


def test_no_string_in_it_is_an_item_or_an_action():
    library, kinds = (
        load_packs().library,
        ("characters", "tactics", "states", "terrain", "scenarios"),
    )
    items = [item for kind in kinds for item in library.of_kind(kind).values()]
    actions = {part.key for item in items for part in walk(item) if isinstance(part, Action)}
    ids = {*actions, *(short_id(item.id) for item in items)}
    strings = {
        re.sub(r"^[a-z-]+/", "", node.value)
        for tree in SOURCES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    # These are words of the language too.
    assert strings & ids == {"blocked-hex", "own-action", "track"}
