"""Loading with a cache gives what loading without one does, whatever has changed in between."""

from pathlib import Path

import pytest

from hexadome_builder.checks import static_report
from hexadome_builder.common.cache import Cache
from hexadome_builder.packs import Loaded, load_packs
from hexadome_builder.packs.load import item_reader, memo
from hexadome_builder.packs.schema.typed_tree import as_json
from hexadome_builder.wording import Wording
from hexadome_builder.wording.memo import RememberingWording
from hexadome_engine.common.spec import walk, written_fields

JAB = "name: Jab\nwhen: my-activation\ndo: [impose: {state: wet, who: {one: enemies}}]\n"
FILES = {
    "pack.yaml": "{format: 1, id: fan, name: Fan}",
    "states/wet.yaml": "name: Wet\nred: {passive: [modify: {attribute: speed, by: -1}]}\n",
    "tactics/jab.yaml": JAB,
    "tactics/daze.yaml": JAB.replace("Jab", "Daze").replace("wet", "dazzled"),
    "tactics/roll.yaml": "name: Roll\nwhen: my-activation\nunscripted: Roll [pink].\n",
}
DIE = "{name: Pink, letter: P, colour: '#FF80C0', faces: [[], [], [], [], [], [block]]}"


def write(folder: Path, files: dict[str, str | None]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            (folder / name).unlink()
        else:
            (folder / name).write_bytes(text.encode())
    return folder


def told(targets: list, cache: Cache | None, language: str = "en") -> list:
    """The findings, every value of every item, and each tactic's wording."""
    loaded = load_packs(targets, cache=cache)
    found: list = [static_report(loaded)]
    for pack in loaded.packs:
        found += map(repr, pack.items)
        if not pack.broken:
            words = RememberingWording(pack, language, cache) if cache else Wording(pack, language)
            found += [words.tactic(tactic) for tactic in pack.library.tactics.values()]
            if cache:
                words.save()
    return found


def spans(loaded: Loaded) -> list:
    return [
        pack.locate(part, field.name)
        for pack in loaded.packs
        for item in pack.items
        for part in walk(item)
        for field in written_fields(type(part))
    ] + [as_json(file.fields) for pack in loaded.packs for file in pack.files.values()]


def test_the_shipped_packs_come_back_whole_and_know_their_lines(tmp_path: Path) -> None:
    cache, expected = Cache(tmp_path), told([], None, "fr")
    assert told([], cache, "fr") == expected
    assert told([], cache, "fr") == expected
    assert spans(load_packs(cache=cache)) == spans(load_packs())


def test_only_an_edited_file_is_parsed_and_worded_again(tmp_path: Path, monkeypatch) -> None:
    pack, cache = write(tmp_path / "fan", FILES), Cache(tmp_path)
    told([pack], cache)
    write(pack, {"tactics/jab.yaml": JAB + "flavor: Ouch.\n"})
    parsed, worded, parse, word = [], [], item_reader.parse_fields, Wording.tactic
    monkeypatch.setattr(item_reader, "parse_fields", lambda *a: parsed.append(a[1]) or parse(*a))
    monkeypatch.setattr(Wording, "tactic", lambda *a: worded.append(a[1].id) or word(*a))
    told([pack], cache)
    assert [Path(file).name for file in parsed if file.startswith(pack.as_posix())] == ["jab.yaml"]
    assert [id for id in worded if id.startswith("fan/")] == ["fan/jab"]


@pytest.mark.parametrize(
    "change",
    [
        {"tactics/jab.yaml": JAB.replace("enemies", "allies")},
        {"tactics/jab.yaml": None, "tactics/hook.yaml": JAB},
        {"states/wet.yaml": FILES["states/wet.yaml"].replace("Wet", "Soaked")},
        {"states/wet.yaml": None},
        {"states/wet.yaml": "name: [\n"},
        {"states/dazzled.yaml": FILES["states/wet.yaml"].replace("Wet", "Ours")},
        {"states/dazzled.yaml": "extends: dazzled\nname: Blinded\n"},
        {"states/dazzled.yaml": '"\\x65xtends": dazzled\nname: Blinded\n'},
        {"tactics/heir.yaml": "extends: jab\nname: Heir\n"},
        {"dice/pink.yaml": DIE},
        {"locales/en.yaml": "sentence: '{body}!'\n"},
        {"pack.yaml": "{format: 1, id: other, name: Fan}"},
        {"pack.yaml": "{format: 1, id: fan, name: Fan, requires: [absent]}"},
        {"tactics/jab.yaml": JAB + "number: F1\n", "tactics/b.yaml": JAB + "\nnumber: F1\n"},
        {"tactics/jab.yaml": JAB + "flavour: Ouch.\ncopies: 0\n"},
    ],
    ids=lambda change: " ".join(change),
)
def test_no_change_goes_unseen_and_no_finding_is_told_only_once(tmp_path: Path, change) -> None:
    pack, cache = write(tmp_path / "fan", FILES), Cache(tmp_path)
    before = told([pack], cache)
    expected = told([write(pack, change)], None)
    assert expected != before
    assert [told([pack], cache) for _ in range(2)] == [expected] * 2


def test_an_ability_that_is_gone_is_missed_by_a_file_that_has_not_changed(tmp_path: Path) -> None:
    pack = write(tmp_path / "fan", FILES)
    body = "name: Vex\nhealth: 3\ninitiative: 5\nspeed: 4\nenergy: 5\n"
    body += "defense: []\nbrawn: []\nagility: []\n"
    body += "actions: {hum: {name: Hum, cost: 1, always: [draw: {}]}}"
    uses = "name: Cue\nwhen: my-activation\ndo: [perform: {action: hum, who: {one: allies}}]\n"
    write(pack, {"characters/vex.yaml": body, "tactics/cue.yaml": uses})
    for _ in range(2):
        assert load_packs([pack], cache=Cache(tmp_path)).diagnostics == []
    write(pack, {"characters/vex.yaml": body.replace("hum", "purr").replace("Hum", "Purr")})
    (fault,) = load_packs([pack], cache=Cache(tmp_path)).diagnostics
    assert (fault.code, Path(fault.span.file).name) == ("unknown-reference", "cue.yaml")


def test_a_file_with_a_warning_is_never_remembered(tmp_path: Path, monkeypatch) -> None:
    def fussy(value, shape, faults) -> None:
        faults.warning("fussy", "Hm.", "", value.span)

    monkeypatch.setattr(item_reader, "validate", fussy)
    pack = write(tmp_path / "fan", FILES)
    first, second = (load_packs([pack], cache=Cache(tmp_path)).diagnostics for _ in range(2))
    assert first and second == first


def test_another_version_of_the_loader_recalls_nothing(tmp_path: Path, monkeypatch) -> None:
    pack = write(tmp_path / "fan", FILES)
    load_packs([pack], cache=Cache(tmp_path))
    monkeypatch.setattr(memo, "_loader_fingerprint", lambda: ("newer",))
    monkeypatch.delattr(memo, "made_from")
    assert load_packs([pack], cache=Cache(tmp_path)).diagnostics == []
