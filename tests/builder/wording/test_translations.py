"""A pack that brings a language, the gaps that `check` lists, and the shipped locales' health."""

import re
from collections import Counter

import pytest

from generating import KINDS, Generator, lab, printed
from hexadome_builder.checks.printed.translations import KeyRecorder, translation_checks
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import load_packs, read_plain
from hexadome_builder.wording import Wording, message_usage
from hexadome_builder.wording.messages import shipped_languages, shipped_messages
from hexadome_builder.wording.rich_text import plain
from hexadome_builder.wording.transcript import transcript

DUCK = """\
name: {en: Duck, de: Ducken}
when: before-my-roll
do:
  - add: {dice: [blue]}
"""
GERMAN = """\
sentence: {heading: "{body}", else: "{body}."}
self: du
when-before-roll: "vor {roll:dative}"
roll-of: "{@wurf:*}< ({kinds})>< mit {action}>< gegen {against}>"
the-roll: "{@wurf:*}"
wurf:
  who.you: {as-dative: deinem Wurf, else: dein Wurf}
  else: "dem Wurf von {who}"
add: "füge {roll:dative} {dice} hinzu"
"""


@pytest.fixture
def make(tmp_path):
    def make(german=GERMAN, duck=DUCK, **more):
        files = {"pack": "format: 1\nid: ducks\nname: Ducks\n", "tactics/duck": duck}
        files |= {f"locales/{code}": text for code, text in {"de": german, **more}.items() if text}
        for name, text in files.items():
            path = tmp_path / "ducks" / f"{name}.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        loaded = load_packs([tmp_path / "ducks"])
        assert loaded.diagnostics == []
        return loaded.packs[0]

    return make


def faults(pack):
    return [found for found in translation_checks(pack) if found.severity != "note"]


def duck_in(pack, language):
    return transcript(pack.items[0], Wording(pack, language))


def test_a_pack_brings_a_language(make):
    pack = make()
    assert duck_in(pack, "de") == ["(Vor deinem Wurf)", "Füge deinem Wurf [blue] hinzu."]
    (note,) = translation_checks(pack)
    assert (note.severity, note.code) == ("note", "missing-translation")
    assert "other cards need" in note.message
    assert note.span.file.endswith("locales/de.yaml")


def test_a_paragraph_falls_back_whole_and_its_gap_is_listed_first(make):
    pack = make(GERMAN.replace('the-roll: "{@wurf:*}"\n', ""))
    assert duck_in(pack, "de") == ["(Vor deinem Wurf)", "Add [blue] to your roll."]
    needed, _ = translation_checks(pack)
    assert needed.message.endswith("lacks 1 message that this pack's cards need: the-roll.")


def test_a_pack_rewords_a_shipped_language(make):
    pack = make(None, DUCK.replace("de:", "es:"), es='add: "suma {dice} a {roll}"\n')
    assert duck_in(pack, "es")[1] == "Suma [blue] a tu Tirada."
    assert translation_checks(pack) == []


def test_rewording_a_helper_is_judged_by_the_messages_that_call_it(make):
    (found,) = faults(make(es="victima: un Enemigo\n"))
    assert "`when-frag` can leave out `against`" in found.message
    assert found.span.source_line.startswith("victima")


@pytest.mark.parametrize(("flavor", "notes"), [("{en: Mind your head.}", 1), ("Quack", 0)])
def test_a_text_that_lacks_a_language_in_use(make, flavor, notes):
    found = translation_checks(make(duck=f"{DUCK}flavor: {flavor}\n"))
    in_card = [each for each in found if each.span.file.endswith("duck.yaml")]
    expected = ("note", 5, "This `flavor` has no text in de.")
    assert [(each.severity, each.span.line, each.message) for each in in_card] == [expected] * notes


def test_an_inherited_text_is_reported_in_the_packs_own_file(make):
    found = translation_checks(make(duck="extends: core/dodge\n"))
    texts = [each for each in found if "has no text in de" in each.message]
    assert {each.span.file.rpartition("/")[2] for each in texts} == {"duck.yaml"}


def test_a_text_in_a_language_without_a_locale(make):
    (found,) = translation_checks(make(german=None))
    assert (found.severity, found.code, found.span.line) == ("warning", "unknown-language", 1)
    assert "locales/de.yaml" in found.help


@pytest.mark.parametrize(
    ("lines", "code", "words"),
    [
        ('choose: "wähle {who"', "bad-message", "can't be read"),
        ('choose: "wähle< {who}"', "bad-message", "never closed"),
        ('choose: "wähle {who} [damge]"', "bad-message", "Did you mean `damage`"),
        ('choose: "wähle {woh}"', "bad-message", "Did you mean `who`"),
        ('choose: {figur.you: dich, else: "{who}"}', "bad-message", "no argument `figur`"),
        ('choose: "{who} {@x}"\nx: "{nichts}"', "bad-message", "no argument `nichts`"),
        ('choose: "wähle {who} {@wruf}"', "bad-message", "Did you mean `wurf`"),
        ('choose: "{who} {@x}"\nx: "{@choose}"', "bad-message", "never ends"),
        ("contractions: zum", "bad-message", "has to map"),
        ('chooes: "wähle {who}"', "unused-message", "Did you mean `choose`"),
        ("choose: wähle", "incomplete-message", "leave out `who`"),
        ('choose: {who.one: wähle, else: "wähle {who}"}', "incomplete-message", "leave out `who`"),
        ('draw: "ziehe {tactics}"', "incomplete-message", "leave out `rival`"),
        ('choose: {who.you: "wähle dich"}', "incomplete-message", "no `else`"),
    ],
)
def test_a_fault_in_a_message(make, lines, code, words):
    found = faults(make(f"{GERMAN}{lines}\n"))
    assert {each.code for each in found} == {code}
    assert any(words in f"{each.message} {each.help}" for each in found)
    assert all(each.span.line > GERMAN.count("\n") for each in found)


def test_a_fault_points_at_its_variant(make):
    (found,) = faults(make(GERMAN.replace("von {who}", "von {wer}")))
    assert (found.severity, found.span.source_line.split()[0]) == ("error", "else:")


def test_the_shipped_packs_have_no_gaps():
    assert [found for pack in load_packs().packs for found in translation_checks(pack)] == []


@pytest.mark.parametrize("language", shipped_languages())
def test_a_shipped_locale_would_pass_as_a_packs_own(make, language):
    pack = make(german="self: du\n")
    pack.locales = {"de": shipped_messages(language)}
    assert [found.message for found in translation_checks(pack)] == []


@pytest.fixture(scope="module")
def samples():
    pack = lab()
    generator = Generator(pack.library, 0)
    return pack, [generator.ability(kind) for kind in KINDS * 25]


def test_no_message_that_the_engine_says_is_taken_for_a_helper(samples):
    pack, abilities = samples
    recorder = KeyRecorder(pack)
    for ability in abilities:
        printed(ability, recorder)
    assert recorder.keys - set(message_usage.spoken_keys()) == set()


@pytest.mark.parametrize("joint", ["and", "both", "also"])
@pytest.mark.parametrize(("word", "link"), [("ignoras", "e"), ("Hilo", "e"), ("hielo", "y")])
def test_spanish_and_follows_the_next_sound(samples, joint, word, link):
    said = Wording(samples[0], "es").say(f"list-{joint}", a="x", b=word, last=True)
    assert plain(said).endswith(f" {link} {word}")


SLIPS = {
    "es": r"\b(a|de) el\b|\bcon ti\b|\by [Ii]|\bo [Oo]|\ba a\b|\bun pieza|\bhasta hasta\b| [:;]",
    "fr": r"(?<!-)\b((de|à) les?\b|(de|que|ne|le|la) [aeiouéAEIOUÉ]|si il|à jusqu)|[^\xa0][:;]",
}


@pytest.mark.parametrize("language", SLIPS)
def test_any_ability_is_worded_without_fallback_or_a_common_slip(samples, language):
    pack, abilities = samples
    wording = Wording(pack, language, strict=True)
    for ability in abilities:
        # The labels that `printed` puts before each line are not the locale's.
        text = re.sub(r"\| [a-z-]+ [^ :]*: ", "| ", printed(ability, wording))
        assert not re.search(rf"{SLIPS[language]}|[a-z]  | [,.)]", text)


@pytest.mark.parametrize(
    ("when", "text"),
    [
        ("ally-frag", "After an ally frags an enemy"),
        ("enemy-frag", "After an enemy frags an ally"),
        ("any-frag", "After a character or minion frags a character"),
    ],
)
def test_a_frag_names_the_side_of_its_victim(make, when, text):
    pack = make(german=None, duck=f"name: Duck\nwhen: {when}\ndo: [{{draw: {{}}}}]\n")
    assert plain(Wording(pack).tactic(pack.library.tactics["ducks/duck"]).timing) == text


@pytest.mark.parametrize("language", shipped_languages())
def test_no_file_of_a_shipped_locale_overrides_another(language):
    files = (data_folder("templates") / "locales" / language).glob("*.yaml")
    keys = Counter(key for file in files for key in read_plain(file))
    assert [key for key, times in keys.items() if times > 1] == []
