"""Edits change one value and no other byte."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hexadome_builder.packs.edit.minimal_edits import rewrite
from hexadome_builder.packs.edit.yaml_file import CannotEdit, YamlFile
from hexadome_builder.packs.edit.yaml_writer import field_lines, inline

GONE = object()


def edited(data, path, value):
    file = YamlFile(data)
    steps = tuple(int(step) if step.isdigit() else step for step in path.split("."))
    file.remove(steps) if value is GONE else file.put(steps, value)
    return file.encoded()


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   1   # why\nb: 2\n", "a", 5, "a:   5   # why\nb: 2\n"),
        ("Defence: green blue\n", "defense", ["red"], "Defence: [red]\n"),
        ("a: {x: 1,  y: 2} # c\n", "a.y", "p, q", 'a: {x: 1,  y: "p, q"} # c\n'),
        ("a: {x: 1}\n", "a.y", 2, "a: {x: 1, y: 2}\n"),
        ("a: {}\n", "a.y", 2, "a: {y: 2}\n"),
        ("a: {x: 1, y: 2}\n", "a.x", GONE, "a: {y: 2}\n"),
        ("a: {x: 1, y: 2}\n", "a.y", GONE, "a: {x: 1}\n"),
        ("a: 1", "b", 2, "a: 1\nb: 2"),
        ("a: 1\nb: 2", "b", GONE, "a: 1"),
        ("a: 1\n\n# on d\nd:\n  - x: 1\n", "b", 2, "a: 1\nb: 2\n\n# on d\nd:\n  - x: 1\n"),
        ("a: 1 # why\nb: 2\n", "a", GONE, "# why\nb: 2\n"),
        ("a:\n  - x # one\n  # two\n  - y\nb: 2\n", "a", ["z"], "# one\n# two\na: [z]\nb: 2\n"),
        ("a: |\n  one\n  # two\n\nb: 2\n", "a", "x", "a: x\n\nb: 2\n"),
        ("a: one\n  two\nb: 2\n", "a", "x", "a: x\nb: 2\n"),
        ("a:\nb: 2\n", "a.x", 1, "a: {x: 1}\nb: 2\n"),
        ("a: 1\n", "b.c.d", 1, "a: 1\nb: {c: {d: 1}}\n"),
        (
            "a:\n    x: 1\n# end\n",
            "a.y",
            [{"v": {}}],
            "a:\n    x: 1\n    y:\n      - v: {}\n# end\n",
        ),
        ("a:\n  - v: {n: 1} # c\n", "a.0.v.n", 2, "a:\n  - v: {n: 2} # c\n"),
        ("a:\n  - p: 1\n    q: 2\n", "a.0.p", GONE, "a:\n  - \n    q: 2\n"),
        ("a: &d [x]\nb: *d\n", "b", ["y"], "a: &d [x]\nb: [y]\n"),
        (
            "a: &d {x: 1}\nb:\n  <<: *d\n  y: 2\n",
            "b.x",
            3,
            "a: &d {x: 1}\nb:\n  <<: *d\n  y: 2\n  x: 3\n",
        ),
        ("é: 1\r\nb: 2\n", "é", 2, "é: 2\r\nb: 2\n"),
        ("a: 1 #\u00a0x\r\nb: 2\r\n", "c", 3, "a: 1 #\u00a0x\r\nb: 2\r\nc: 3\r\n"),
    ],
)
def test_an_edit(before, path, value, after):
    assert edited(before.encode(), path, value).decode() == after


STEPS = "a:  # all\n  # on x\n  - x: 1  # one\n    # more\n  - y: 2  # two\n\n# on b\nb: 2\n"
X, Y, Z = {"x": 1}, {"y": 2}, {"z": 3}


@pytest.mark.parametrize(
    ("before", "new", "after"),
    [
        (STEPS, [Z, X, Y], STEPS.replace("  # on x", "  - z: 3\n  # on x")),
        (STEPS, [X, Z, Y], STEPS.replace("  - y", "  - z: 3\n  - y")),
        (STEPS, [X, {"y": 5}, Z], STEPS.replace("2  # two", "5  # two\n  - z: 3")),
        (STEPS, [X, Z], STEPS.replace("y: 2", "{z: 3}")),
        (STEPS, [X], STEPS.replace("- y: 2  ", "")),
        (
            STEPS,
            [Y, X],
            "a:  # all\n  - y: 2  # two\n  # on x\n  - x: 1  # one\n    # more\n\n# on b\nb: 2\n",
        ),
        ("a: x  # why\n", [X, Y], "a:  # why\n  - x: 1\n  - y: 2\n"),
        ("a:\n  # on x\n  x: 1 # one\n", [Z, X], "a:\n  - z: 3\n  # on x\n  - x: 1 # one\n"),
        (
            "a: [ # all\n  {x: 1}, # one\n  {y: 2} # two\n]\n",
            [X, Z, Y],
            "a: # all\n  - x: 1 # one\n  - z: 3\n  - y: 2 # two\n",
        ),
        ("a: # why\n  - p\n", "q", "a: q # why\n"),
        ("a: {\n  x: 1, # one\n  y: 2 # two\n}\n", Y, "a: {\n  # one\n  y: 2 # two\n}\n"),
    ],
)
def test_comments_stay_with_their_lines(before, new, after):
    file = YamlFile(before.encode())
    rewrite(file, ("a",), yaml.safe_load(before)["a"], new, inherits=False)
    assert file.encoded().decode() == after


@pytest.mark.parametrize("path", ["a.x", "b.x", "a"])
def test_a_value_that_an_alias_repeats_is_not_changed_for_both(path):
    with pytest.raises(CannotEdit):
        edited(b"a: &d {x: 1}\nb: *d\n", path, 2)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_encoding_is_kept(encoding):
    before = "# Fusée\r\nname: Old\r\n".encode(encoding)
    assert edited(before, "name", "Éclair") == "# Fusée\r\nname: Éclair\r\n".encode(encoding)


@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "cp1250"), ("\ufeff", "utf-16-be"), ("\ufeff", "utf-32-be")]
)
def test_untouched_bytes_are_kept(mark, encoding):
    text = mark + "name: Paweł\r\nspeed: {}\r\nhealth: 3\n"
    assert edited(text.format(4).encode(encoding), "speed", 5) == text.format(5).encode(encoding)


def test_a_letter_that_the_encoding_lacks_makes_the_file_utf8():
    before = "# Fusée\r\nname: Old\r\n".encode("cp1252")
    assert edited(before, "name", "Łuk") == "# Fusée\r\nname: Łuk\r\n".encode()


TRAPS = ["No", "null", "009", "1:30", "1.10", "1e3", "Roll #2", "Code: Red", "a, b", "~", "<<", "="]
TEXTS = st.sampled_from(TRAPS) | st.text("aé0 -:#,'\"[]{}&*!?|>%@`\\\n._", max_size=6)
VALUES = st.recursive(
    TEXTS | st.integers(-9, 9) | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(VALUES)
def test_a_stock_reader_gets_back_what_was_written(value):
    assert yaml.safe_load("\n".join(field_lines("k", value))) == {"k": value}
    assert yaml.safe_load(f"k: {inline(value)}") == {"k": value}
