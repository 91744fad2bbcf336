"""Each fault gets one message, with its place and its fix."""

import pytest

from hexadome_builder.packs import load_packs

FLARE = "{en: Flare, es: Bengala, fr: Fusée}"


@pytest.mark.parametrize(
    ("old", "new", "code", "place", "fix"),
    [
        ("speed: 4", "speeed: 4", "unknown-field", (4, 1), "`speed`"),
        ("state: dazzled", "state: dazled", "unknown-reference", (25, 29), "`dazzled`"),
        ("state: dazzled", "state: core/lit-up", "unknown-reference", (25, 29), "night-shift/"),
        ("[red, orange, yellow]", "[oragne]", "unknown-reference", (20, 12), "`orange`"),
        ("[red, orange, yellow]", "red oragne", "unknown-reference", (20, 15), "`orange`"),
        ("[block, special]", "[block, speical]", "unknown-word", (12, 20), "`special`"),
        ("- heal:", "- hael:", "unknown-verb", (42, 9), "`heal`"),
        ("- heal:", "- move:", "unknown-verb", (42, 9), "`displace`"),
        ("health: 3", "HP: 3", "unknown-field", (6, 1), "Did you mean `health`"),
        ("who: self, amount", "who: enemy, amount", "unknown-word", (42, 21), "{one: enemies"),
        ("{who: self, amount: 1}", "2", "wrong-type", (42, 15), "{who: ..., amount: 2}"),
        ("[green, blue]", "[2 green]", "unknown-reference", (7, 11), "[red, red]"),
        ("[green, blue]", "[shield]", "unknown-reference", (7, 11), "Did you mean `block`"),
        ("amount: 1}", "amount: 1}\n flavor: Hi", "bad-indent", (43, 2), "no spaces"),
        ("- heal:", "- teleport:", "unknown-verb", (42, 9), "docs/language.md"),
        ("- heal:", "- stun:", "unknown-verb", (42, 9), "impose: {state: stunned"),
        (
            "who: self, amount: 1",
            "who: {one: pieces, is: smoke}",
            "unknown-word",
            (42, 39),
            "`in: ",
        ),
        ("who: self, amount: 1}", "who: self}\n        amount: 1", "one-verb", (43, 9), "indent"),
        ("health: 3", "health: 3\nSpeed: 5", "duplicate-key", (7, 1), "lumen.yaml:4:1"),
        ("health: 3", "health: 3\nid: lumen", "unknown-field", (7, 1), "name of its file"),
        ("  afterglow:", "  flare:", "duplicate-id", (38, 3), "another id"),
        ("  flare:", "  Mk.2:", "bad-id", (28, 3), "mk-2:"),
        ("health: 3", "health: 0", "out-of-range", (6, 9), "at least 1"),
        ("health: 3", "health: three", "wrong-type", (6, 9), "whole number"),
        ("health: 3\n", "", "missing-field", (1, 1), "`health:`"),
        ("needs-sight: false", "needs-sight:", "missing-value", (33, 5), "`true` or `false`"),
        ("health: 3", "health: 3\ncolour: teal", "wrong-form", (7, 9), "#RRGGBB"),
        ("health: 3", "health: 3\ncolour: #008080", "needs-quotes", (7, 9), 'colour: "#008080"'),
        ("[special, special]", "!!", "symbol-as-sign", (23, 16), "- spend: [special, special]"),
        ("[block, special]", "[block, !]", "symbol-as-sign", (12, 12), "[block, special]"),
        ("Lumen", "[success] Lumen", "needs-quotes", (1, 7), 'name: "[success] Lumen"'),
        ("Lumen", "[success]", "needs-quotes", (1, 7), 'name: "[success]"'),
        ("Lumen", "Code: Red", "needs-quotes", (1, 7), 'name: "Code: Red"'),
        ("Lumen", "Roll #2", "needs-quotes", (1, 12), 'name: "Roll #2"'),
        ("Lumen", "&co Lumen", "needs-quotes", (1, 7), 'name: "&co Lumen"'),
        ("Lumen", "!Boom now", "needs-quotes", (1, 7), 'name: "!Boom now"'),
        ("Lumen", "*Star*", "needs-quotes", (1, 7), 'name: "*Star*"'),
        ("Lumen", "{{ 7*7 }}", "needs-quotes", (1, 7), 'name: "{{ 7*7 }}"'),
        ("Lumen", '"Big" Lu', "needs-quotes", (1, 7), "name: '\"Big\" Lu'"),
        ("Lumen", '"Lumen', "unclosed-quote", (1, 7), 'name: "Lumen"'),
        ("Lumen", '"\\e[31mLumen"', "bad-text", (1, 7), "single quotes"),
        (FLARE, "{en: Stop, go, es: Ya}", "needs-quotes", (29, 22), '{en: "Stop, go", es: Ya}'),
        (FLARE, "{en: Roll #2, es: Ya}", "needs-quotes", (29, 11), '{en: "Roll #2", es: Ya}'),
        (FLARE, "{en: Code: Red}", "needs-quotes", (29, 11), '{en: "Code: Red"}'),
        (FLARE, "{english: Flare}", "bad-language-code", (29, 12), "`en`"),
        ("    cost: 3", "\tcost: 3", "tab-indent", (19, 1), "`    cost: 3`"),
        ("    cost: 3", "     cost: 3", "bad-indent", (19, 6), "4 spaces"),
        ("speed: 4", " speed: 4", "bad-indent", (4, 2), "no spaces"),
        ("speed: 4", "speed:4", "missing-space", (4, 6), "speed: 4"),
        ("speed: 4", "speed 4", "missing-colon", (4, 6), "speed: 4"),
        ("amount: 1", "amount:1", "missing-space", (42, 27), "amount: 1}"),
        ("self, amount", "self amount", "missing-comma", (42, 15), "self, amount"),
        ("[green, blue]", "[green, blue", "unclosed-bracket", (7, 10), "[green, blue]"),
        ("\nskills:", "---\nskills:", "several-documents", (37, 1), "own file"),
    ],
)
def test_one_fault_one_message(sample, old, new, code, place, fix):
    found = sample.edit(old, new).fault()
    assert (found.severity, found.code) == ("error", code)
    assert found.span.file == f"{sample.path}/characters/lumen.yaml"
    assert (found.span.line, found.span.column) == place
    assert fix in found.help


def test_a_misspelt_field_excuses_only_itself(sample):
    found = sample.edit("speed:", "speeed:").edit("health: 3\n", "").faults()
    assert [one.message for one in found] == [
        "This character lacks `health`.",
        "There is no field `speeed` here.",
    ]


def test_a_file_indented_with_tabs_is_one_fault(sample):
    file = sample.path / "characters/lumen.yaml"
    file.write_bytes(file.read_bytes().replace(b"  ", b"\t"))
    assert sample.fault().code == "tab-indent"


def test_all_faults_of_all_files_in_one_run(sample):
    sample.edit("Lumen", "Code: Red").edit("speed:", "speeed:").edit("cost: 3", "cost: -1")
    sample.edit("by: -2", "by: lots", "states/lit-up.yaml")
    sample.edit("dazzled", "dazled", "tactics/blackout.yaml")
    sample.edit("orange", "oragne", "tactics/overcharge.yaml")
    sample.write("tactics/second-wind.yaml", "# later\n")
    loaded = load_packs([sample.path])
    assert [(one.span.file.rpartition("/")[2], one.span.line) for one in loaded.diagnostics] == [
        *(("lumen.yaml", 1), ("lumen.yaml", 4), ("lumen.yaml", 19), ("lit-up.yaml", 5)),
        *(("blackout.yaml", 7), ("overcharge.yaml", 6), ("second-wind.yaml", 1)),
    ]
    assert loaded.packs[0].broken
    assert [item.id for item in loaded.packs[0].items] == ["night-shift/short-circuit"]


@pytest.mark.parametrize(
    ("old", "new", "code", "fix"),
    [
        ("characters", "charcters", "unknown-folder", "`characters/`"),
        ("characters/lumen.yaml", "characters/lumen.yaml.txt", "bad-file-name", "`lumen.yaml`"),
        ("tactics/blackout.yaml", "tactics/blackout (1).yaml", "bad-file-name", "blackout-1.yaml"),
        ("tactics/blackout.yaml", "blackout.yaml", "unread-file", "`tactics/`"),
        ("pack.yaml", "pack.yaml.txt", "no-manifest", "Rename `pack.yaml.txt`"),
    ],
)
def test_a_misplaced_file_is_never_skipped_in_silence(sample, old, new, code, fix):
    (sample.path / old).rename(sample.path / new)
    found = sample.fault()
    assert found.code == code
    assert fix in found.help


def test_one_id_twice_names_both_files(sample):
    found = sample.write("tactics/old/Blackout.yml", "name: Again\n").fault()
    assert found.code == "duplicate-id"
    assert "tactics/blackout.yaml and " in found.message
    assert found.span.file.endswith("tactics/old/Blackout.yml")


@pytest.mark.parametrize(
    "data", [b"name: Caf\xc3\xa9 de Par\xeds", b"{\\rtf1 name: x}", b"PK\3\4\0\0", b"name: a\x07"]
)
def test_an_encoding_that_would_be_misread(sample, data):
    assert sample.write("characters/lumen.yaml", data).fault().code == "bad-encoding"


def test_a_faulty_manifest_does_not_hide_other_faults(sample):
    sample.edit("version", "verison", "pack.yaml").edit("speed:", "sped:")
    assert [found.help for found in sample.faults()] == [
        "Did you mean `speed`?",
        "Did you mean `version`?",
    ]
