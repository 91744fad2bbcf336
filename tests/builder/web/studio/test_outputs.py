"""What the studio makes for others, and the changes that a playtest suggests."""

import json
import shutil
from copy import deepcopy
from types import SimpleNamespace

import pytest

from builder.web.preview.sample_preview import BLACKOUT, LUMEN
from builder.web.studio.editor import LUMEN_KEY
from hexadome_builder.common import defaults
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.mechanics import mechanics
from hexadome_builder.simulation.playtest.tweaks import is_sound, tweaks_of
from hexadome_builder.web.preview.playtests import Playtest


def lumen_in(files):
    library = load_packs([files.pack]).library
    return library.characters["night-shift/lumen"], library.editions[defaults.RULES]


def test_each_sort_of_suggestion_gives_the_card_that_was_tested(files, preview):
    text, snapshot = files.read(LUMEN), preview.live.now.snapshot
    sound = (tweak for tweak in tweaks_of(*lumen_in(files)) if is_sound(tweak.card))
    sorts = {(type(tweak.old), type(tweak.new)): tweak for tweak in sound}
    assert len(sorts) >= 5
    asked = {"item": LUMEN_KEY, "character": "lumen", "number": 0}
    for tweak in sorts.values():
        files.write(LUMEN, text)
        values = {"field_path": list(tweak.path), "old": tweak.old, "new": deepcopy(tweak.new)}
        suggestions = [{"changes": [{"item": "night-shift/lumen", **values}]}]
        summary = {"characters": {"lumen": {"name": "Lumen", "suggestions": suggestions}}}
        test = Playtest(LUMEN_KEY, snapshot, result=SimpleNamespace(summary=summary))
        preview.live.playtests.latest = {LUMEN_KEY: test}
        assert preview.post("/playtest/apply", asked).status == 200
        assert mechanics(lumen_in(files)[0]) == mechanics(tweak.card), tweak.label
    assert b"has changed since" in preview.post("/playtest/apply", asked).body


@pytest.mark.parametrize("path", ["/share", "/kit", "/document"])
def test_nothing_is_made_of_a_pack_with_an_error(files, preview, path):
    files.edit(BLACKOUT, "dazzled", "dazled")
    refusal = preview.post(path, {"teams": [], "scenario": "", "document": "tokens.pdf"})
    assert (refusal.status, b"blackout.yaml" in refusal.body) == (409, True)


def test_the_changes_since_a_zip_are_a_page(files, preview, tmp_path):
    earlier = tmp_path / shutil.make_archive(str(tmp_path / "earlier"), "zip", files.pack)
    files.edit(LUMEN, "name: Lumen", "name: Lux")
    made = json.loads(preview.ask("/diff?name=earlier.zip", earlier.read_bytes()).body)
    page = preview.ask(f"/download?id={made['id']}").body.decode()
    assert ("Lumen" in page, "Lux" in page, str(tmp_path) in page) == (True, True, False)
    assert preview.ask("/diff?name=a.zip", b"words").status == 409
