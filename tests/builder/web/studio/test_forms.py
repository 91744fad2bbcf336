"""What the forms are told: sentences, what fits, findings at their fields, and the page's words."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from builder.web.preview.sample_preview import BLACKOUT, LUMEN
from builder.web.studio.editor import Tab, text_of
from hexadome_builder import web
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.schema import shapes
from hexadome_builder.web.page_words import words
from hexadome_builder.web.studio.files.editing import EditedFile
from hexadome_builder.web.studio.forms.offers import Offers
from hexadome_builder.web.studio.forms.published_items import shipped
from hexadome_engine.model.cards import Character, Tactic


def tactic(when, *steps, language="en"):
    value = {"name": "T", "when": when, "do": list(steps)}
    return Offers(shipped()[0], shapes.record_of(Tactic), value, language)


def offered(offers, *path, position=0):
    return {next(iter(each["value"])) for each in offers.steps(path, position)}


@pytest.mark.parametrize(
    ("language", "who"), [("en", "an enemy next to you"), ("fr", "un Ennemi à votre Contact")]
)
def test_each_phrase_of_a_sentence_belongs_to_its_field(language, who):
    step = {"damage": {"who": {"one": "enemies", "range": 1}, "amount": 2}}
    notes = tactic("my-activation", step, language=language).notes([])
    (sentence,) = (note["sentence"] for note in notes if "sentence" in note)
    phrases = {each["field"]: text_of(each["runs"]) for each in sentence}
    assert phrases["amount"] == "2"
    assert phrases["who"].startswith(who)


def test_every_published_step_has_a_sentence():
    for pack in shipped():
        for file in (
            each for each in pack.files.values() if each.kind in ("characters", "tactics")
        ):
            edited = EditedFile(SimpleNamespace(loaded=pack), f"{file.kind}/{file.name}")
            for note in Offers(pack, edited.record, edited.value, "en").notes([]):
                is_step = len(note["path"]) > 2 and isinstance(note["path"][-2], int)
                if is_step and note["path"][-3] in ("do", "may", "always", "on-success", "passive"):
                    assert note.get("sentence"), (file.path, note["path"])


def test_only_what_fits_is_offered():
    assert {"add", "reroll", "prevent"}.isdisjoint(offered(tactic("my-activation"), "do"))
    assert "add" in offered(tactic("before-my-roll"), "do")
    assert "prevent" in offered(tactic("my-damage-incoming"), "do")

    choose, heal = {"choose": {"who": {"one": "allies"}}}, {"heal": {"who": "self"}}
    paths = [("do", 0), ("do", 2)]
    notes = tactic("my-activation", heal, choose, heal).notes(paths)
    before, after = (note["unfit"]["who"] for note in notes if "unfit" in note)
    assert ("target" in after, "chosen" in before, "chosen" in after) == (True, True, False)

    group = tactic("my-activation", {"heal": {"who": {"one": "allies"}}})
    keys = {each["key"] for each in group.fields(("do", 0, "heal", "who"))}
    assert ("range" in keys, keys & {"needs-sight", "up-to", "in-range"}) == (True, set())


def test_every_verb_is_offered_somewhere():
    moments = "my-activation before-my-roll after-my-dice my-damage-incoming rival-plays-tactic"
    found = {word for when in moments.split() for word in offered(tactic(when), "do")}
    action = {"name": "A", "cost": 1, "dice": ["core/red"], "range": 1}
    value = {"attacks": {"a": action}, "skills": {"s": {"name": "S"}}}
    card = Offers(shipped()[0], shapes.record_of(Character), value, "en")
    found |= offered(card, "attacks", "a", "on-success") | offered(card, "skills", "s", "passive")
    assert set(shapes.verbs()) - found == set()


def test_a_finding_stands_at_its_field_with_its_fix(files, start):
    files.edit(LUMEN, "speed: 4", "speeed: 4")
    files.write(
        BLACKOUT, "name: B\nwhen: my-activation\nDo:\n  may: [impose: {state: dazled, who: self}]\n"
    )
    preview = start()
    (finding,) = Tab(preview).findings
    assert (finding["path"], finding["use"]["text"]) == (["speeed"], "speed: 4")
    (finding,) = Tab(preview, "tactics/blackout").findings
    assert finding["path"] == ["do", 0, "may", "do", 0, "impose", "state"]
    assert finding["use"]["text"] == "  may: [impose: {state: dazzled, who: self}]"


def test_a_missing_picture_or_a_renamed_state_gets_no_wild_guess(files):
    files.write("art.md", "Notes")
    files.edit(BLACKOUT, "number:", "art: art.png\nnumber:")
    files.edit(LUMEN, "state: dazzled", "state: frazzled")
    helps = " ".join(finding.help for finding in load_packs([files.pack]).diagnostics)
    assert ("this pack has `lit-up`" in helps, "art.md" in helps) == (True, False)


@pytest.mark.parametrize("language", ["es", "fr"])
def test_the_page_has_all_its_sentences_in_each_language(language):
    folder = data_folder("templates") / "preview"
    sources = [
        path.read_text("utf-8") for kind in ("j2", "js") for path in folder.rglob(f"*.{kind}")
    ]
    sources += [path.read_text("utf-8") for path in Path(web.__file__).parent.glob("preview/*.py")]
    used = {
        found[1] for text in sources for found in re.findall(r"""\b[t_]\(\s*(["'])(.+?)\1""", text)
    }
    table = words(language)["page"]
    assert len(used) > 150
    assert used - set(table) == set()
    for english, translated in table.items():
        assert set(re.findall(r"{\w*}", english)) == set(re.findall(r"{\w*}", translated)), english
