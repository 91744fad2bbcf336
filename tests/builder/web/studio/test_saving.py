"""Nothing is ever lost: not a byte that wasn't edited, a second edit, or what was undone."""

import os
from copy import deepcopy
from types import SimpleNamespace

import pytest

from builder.web.preview.sample_preview import BLACKOUT, LUMEN
from builder.web.studio.editor import LUMEN_KEY, Tab, contents, page_state
from hexadome_builder.packs import load_packs
from hexadome_builder.web.studio.files.editing import EditedFile
from hexadome_builder.web.studio.files.merging import Merge
from hexadome_builder.web.studio.forms.published_items import shipped


def shipped_files():
    for pack in shipped():
        for key in ("pack", *(f"{file.kind}/{file.name}" for file in pack.files.values())):
            yield EditedFile(SimpleNamespace(loaded=pack), key)


def test_opening_and_saving_any_shipped_item_changes_no_byte():
    files = list(shipped_files())
    assert len(files) > 180
    for file in files:
        assert file.rewritten(deepcopy(file.value), []) == file.data, file.shown


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(entry, (*path, key))
    else:
        yield path, value


def test_changing_any_number_of_a_shipped_item_changes_that_number_alone():
    """HEXADOME_WHOLE_STUDIO=1 tries every number, and not just each item's last."""
    tried = 0
    for file in shipped_files():
        numbers = [(path, n) for path, n in leaves(file.value) if type(n) is int and file.file]
        for path, number in numbers if os.environ.get("HEXADOME_WHOLE_STUDIO") else numbers[-1:]:
            wanted = holder = deepcopy(file.value)
            for step in path[:-1]:
                holder = holder[step]
            holder[path[-1]] = number + 1
            data, tried = file.rewritten(wanted, []), tried + 1
            assert file.value_in(data) == wanted, (file.shown, path)
            if "extends" not in wanted:
                pairs = zip(file.data.splitlines(), data.splitlines(), strict=True)
                assert sum(old != new for old, new in pairs) == 1, (file.shown, path)
    assert tried > 80


def test_an_edit_keeps_comments_spellings_and_the_encoding(files, start):
    text = files.read(LUMEN).replace("speed: 4", "Speed:   4  # über quick")
    before = text.replace("\n", "\r\n").encode("utf-16")
    (files.pack / LUMEN).write_bytes(before)
    tab = Tab(start())
    tab.value["speed"] = 5
    tab.save()
    after = before.decode("utf-16").replace("Speed:   4", "Speed:   5").encode("utf-16")
    assert (files.pack / LUMEN).read_bytes() == after


def test_what_the_loader_refuses_is_kept_through_edits_beside_it(files, start):
    files.write(
        BLACKOUT, "name: B\nwhen: my-activation\ndo: [impose: {stait: x, who: selff}, fly]\n"
    )
    tab = Tab(start(), "tactics/blackout")
    tab.value["do"].insert(0, {"draw": {}})
    tab.save()
    assert "draw: {}" in files.read(BLACKOUT)
    assert all(kept in files.read(BLACKOUT) for kept in ("stait: x", "who: selff", "fly"))


def test_a_half_finished_ability_is_saved_and_marked(files, preview):
    tab = Tab(preview)
    tab.value["skills"]["hunch"] = {"name": "Hunch", "when": "my-frag", "do": [{"may": {"do": []}}]}
    wanted = deepcopy(tab.value)
    tab.save()
    assert Tab(preview).value == wanted
    assert [each["path"][:4] for each in tab.findings] == [["skills", "hunch", "do", 0]]


def test_edits_from_two_tabs_and_an_editor_are_merged(files, preview):
    first, second = Tab(preview), Tab(preview)
    first.value["health"] = 5
    second.value["defense"].append("core/black")
    files.edit(LUMEN, "speed: 4", "speed: 3  # slower")
    first.save()
    second.save()
    lumen = load_packs([files.pack]).library.characters["night-shift/lumen"]
    assert (lumen.health, lumen.speed, lumen.defense[-1]) == (5, 3, "core/black")
    assert "# slower" in files.read(LUMEN)


@pytest.mark.parametrize(("prefer", "health"), [("mine", 5), ("theirs", 6)])
def test_a_conflict_changes_nothing_until_a_side_is_chosen(files, preview, prefer, health):
    tab = Tab(preview)
    tab.value |= {"health": 5, "speed": 3}
    files.edit(LUMEN, "health: 3", "health: 6")
    before = contents(files.pack)
    assert tab.save().json["conflicts"] == [{"path": ["health"], "mine": 5, "theirs": 6}]
    assert contents(files.pack) == before
    tab.save(prefer=prefer)
    assert (tab.value["health"], tab.value["speed"]) == (health, 3)


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        (["a", "b"], ["x", "a", "b"], ["a", "b", "y"], ["x", "a", "b", "y"]),
        (["a", "b", "c"], ["b", "c"], ["a", "b", "z"], ["b", "z"]),
        ([{"n": 1, "m": 1}], [{"n": 2, "m": 1}], [{"n": 1, "m": 2}], [{"n": 2, "m": 2}]),
        (["a"], ["a", "x"], ["a", "y"], None),
        ({"a": {"n": 1}, "b": 1}, {"b": 1}, {"a": {"n": 2}, "b": 1}, None),
        ([{"heal": {}}], [{"draw": {}}], [{"score": {}}], None),
        ([0, 0], [1, 0], [0, 1], None),
    ],
)
def test_merging(base, mine, theirs, merged):
    merge = Merge(base, mine, theirs)
    assert (None if merge.conflicts else merge.value) == merged


def test_what_is_taken_from_a_variant_stays_away(files, start):
    files.write("characters/gata.yaml", "extends: core/gata\nhealth: 3\ncolour: '#112233'\n")
    tab = Tab(start(), "characters/gata")
    del tab.value["colour"], tab.value["actions"]["freerun"]
    tab.value["actions"]["misdirection"]["cost"] = 2
    wanted = deepcopy(tab.value)
    assert tab.save().json["value"] == wanted
    assert "dazzled" not in files.read("characters/gata.yaml"), "the rest is still inherited"


def test_naming_a_shipped_packs_item_requires_that_pack(files, preview):
    tab = Tab(preview, "tactics/blackout")
    tab.value["do"] = [{"put": {"terrain": "team-play/fire", "at": {"range": 1}}}]
    tab.save()
    loaded = load_packs([files.pack])
    assert (loaded.diagnostics, loaded.packs[0].manifest.requires) == ([], ("core", "team-play"))


def test_undo_and_redo_cover_every_kind_of_change_and_outlast_the_server(files, start):
    tab, states = Tab(start()), [contents(files.pack)]
    tab.value["health"] = 4
    for change in (
        tab.save,
        lambda: tab.post("/create", {"word": "state", "name": "Wet"}),
        lambda: tab.post("/rename", {"item": "states/lit-up", "name": "Aglow"}),
        lambda: tab.post("/delete", [LUMEN_KEY, "tactics/blackout"]),
    ):
        assert change().status == 200
        states.append(contents(files.pack))
        assert states[-1] != states[-2]
    tab.preview.close()
    again = start()
    for way, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            again.post("/history", way)
            assert contents(files.pack) == state
        assert page_state(again)["history"][way] is None


def test_undo_keeps_an_editors_change_or_else_refuses(files, preview):
    tab = Tab(preview)
    tab.value["health"] = 4
    tab.save()
    files.write(LUMEN, files.read(LUMEN) + "# A note.\n")
    preview.post("/history", "undo")
    assert ("health: 3" in files.read(LUMEN), "# A note." in files.read(LUMEN)) == (True, True)
    files.edit(LUMEN, "health: 3", "health: 7")
    assert preview.post("/history", "redo").status == 409
    assert "health: 7" in files.read(LUMEN)


def test_typing_is_undone_as_one(files, preview):
    tab, before = Tab(preview), contents(files.pack)
    for name in ("L", "Lu", "Lux"):
        tab.value["name"] = name
        tab.save(gesture="name")
    preview.post("/history", "undo")
    assert contents(files.pack) == before
