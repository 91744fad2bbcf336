"""What the forms are told: sentences, what fits, findings at their fields, and the page's words."""

import ast
import json
import pickle
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from builder.web.preview.sample_preview import BLACKOUT, LUMEN
from builder.web.studio.editor import Tab, text_of
from hexadome_builder import web
from hexadome_builder.checks.base.codes import all_codes
from hexadome_builder.common.data import data_folder
from hexadome_builder.common.translatable import Translatable, in_a_row
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.schema import shapes
from hexadome_builder.simulation.power.measures import MEASURES, TO_LOWER, TO_RAISE
from hexadome_builder.web.page_words import translator, words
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


def deferred_templates():
    """What the power profile and a playtest say."""
    yield from (*TO_LOWER.values(), *TO_RAISE.values(), "strong", "weak", "fair", "and", "or")
    yield from (word for each in MEASURES for word in (each.key, each.meaning) if word != "overall")
    for path in Path(web.__file__).parent.parent.glob("simulation/*/*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Translatable":
                texts = (
                    each.value for each in ast.walk(call.args[0]) if type(each) is ast.Constant
                )
                yield from (text for text in texts if re.search(r"[a-z] | [a-z]", str(text)))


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
    used |= set(deferred_templates())
    table = words(language)["page"]
    assert len(used) > 200
    assert set(words(language)["faults"]) == set(all_codes())
    assert used - set(table) == set()
    for english, translated in table.items():
        assert set(re.findall(r"{\w+", english)) == set(re.findall(r"{\w+", translated)), english


def test_a_verdicts_sentence_crosses_processes_and_is_said_in_the_pages_language():
    more = Translatable("more {noun} than", noun=Translatable("damage"))
    sent = in_a_row(["{Gata}:", "", Translatable("{tip:capital}.", tip=more)])
    received = pickle.loads(pickle.dumps(sent))
    assert json.dumps(received) == '"{Gata}: More damage than."'
    assert translator("es")(received) == "{Gata}: Más daño que."
