"""A finding names its field by the keys and indexes that its author wrote."""

import json

import pytest
from click.testing import CliRunner

import hexadome
from hexadome_builder.checks import static_report
from hexadome_builder.cli import main
from hexadome_builder.packs import load_packs

BODY = "initiative: 5\nspeed: 4\nenergy: 5\nhealth: 3\ndefense: []\nbrawn: []\nagility: []\n"
JAB = "name: Ox\n" + BODY + "Attacks:\n  jab:\n    name: Jab\n    range: 1\n"
TACTIC, CHARACTER = "tactics/it.yaml", "characters/it.yaml"


@pytest.mark.parametrize(
    ("file", "text", "code", "path"),
    [
        (TACTIC, "name: A\nwhne: any\n", "unknown-field", ("whne",)),
        (TACTIC, "name: A\ndo:\n  - draw: {}\n  - hael: 1\n", "unknown-verb", ("do", 1, "hael")),
        (TACTIC, "name: A\ndo: [draw, impose]\n", "missing-field", ("do", 1)),
        (TACTIC, "do: [draw]\n", "missing-field", ()),
        (TACTIC, "name:\n  en: Plan #2\n", "needs-quotes", ("name", "en")),
        (TACTIC, "name:\n  en: Look: a bird\n", "needs-quotes", ("name", "en")),
        (TACTIC, "name:\n\ten: A\n", "tab-indent", ("name", "en")),
        (CHARACTER, JAB + "    dice: red\n", "missing-field", ("Attacks", "jab")),
        (
            CHARACTER,
            JAB + "    dice: red\n    COST: -1\n",
            "out-of-range",
            ("Attacks", "jab", "COST"),
        ),
        (
            CHARACTER,
            JAB + "    cost: 1\n    dice: [red, rde]\n",
            "unknown-reference",
            ("Attacks", "jab", "dice", 1),
        ),
        (
            CHARACTER,
            JAB + "    cost: 1\n    dice: red rde\n",
            "unknown-reference",
            ("Attacks", "jab", "dice"),
        ),
        (CHARACTER, "name: Ox\nbrawn: &a [rde]\nagility: *a\n", "unknown-reference", ("brawn", 0)),
    ],
)
def test_a_load_error_has_its_path(new_pack, file, text, code, path):
    found = new_pack("mine").write(file, text).faults()
    assert [each.span.field_path for each in found if each.code == code] == [path]


def test_a_static_check_has_its_path(new_pack):
    pack = new_pack("mine").write(CHARACTER, JAB + "    dice: red\n    cost: 6\n")
    found = static_report(load_packs([pack.path]))
    assert ("Attacks", "jab", "cost") in [each.span.field_path for each in found]


def test_the_command_and_the_api_give_it(new_pack):
    pack = new_pack("mine").write(TACTIC, "name: A\ndo:\n  - hael: 1\n")
    result = CliRunner().invoke(main, ["check", str(pack.path), "--format", "json"])
    (printed,) = json.loads(result.stdout)["diagnostics"]
    (returned,) = hexadome.check(pack.path).diagnostics
    assert printed["field_path"] == ["do", 0, "hael"]
    assert returned.field_path == ("do", 0, "hael")
