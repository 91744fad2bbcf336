"""The message format, and the grammar of the shipped languages."""

import pytest

from hexadome_builder.packs import load_packs, parse_part
from hexadome_builder.wording import Wording
from hexadome_builder.wording.messages import parse
from hexadome_builder.wording.phrase_renderer import MessageError, PhraseRenderer
from hexadome_builder.wording.rich_text import plain
from hexadome_engine.common.values import Text
from hexadome_engine.effects.phrases import Named, say
from hexadome_engine.effects.triggers import Skill

FRENCH = {
    "contractions": {"de le": "du"},
    "elisions": {"de": "d’", "le": "l’"},
    "the": "le {noun}",
    "roll": "le Jet de {who}",
    "place": "placez-le {where}",
}


def spoken(messages, key, **args):
    speaker = PhraseRenderer(messages, "xx", lambda named: Text({"": named.id}))
    return plain(speaker.say(key, args))


@pytest.mark.parametrize(
    ("who", "text"),
    [
        (say("the", noun="Sbire"), "le Jet du Sbire"),
        (say("the", noun="Ennemi"), "le Jet de l’Ennemi"),
        ("leur Cible", "le Jet de leur Cible"),
        (Named("characters", "Émile"), "le Jet d’Émile"),
        (Named("characters", "le Loup de le Marais"), "le Jet de le Loup de le Marais"),
    ],
)
def test_words_merge_where_a_slot_begins_but_a_name_is_not_respelt(who, text):
    assert spoken(FRENCH, "roll", who=who) == text


@pytest.mark.parametrize(
    ("amount", "noun"), [(1, "karta"), (3, "karty"), (5, "kart"), (22, "karty")]
)
def test_a_language_with_three_plural_forms(amount, noun):
    messages = {"cards": {"amount.one": "karta", "amount.plural-few": "karty", "else": "kart"}}
    renderer = PhraseRenderer(messages, "pl", lambda named: Text({"": named.id}))
    assert plain(renderer.say("cards", {"amount": amount})) == noun


def test_a_word_after_a_hyphen_is_not_elided():
    assert spoken(FRENCH, "place", where="ici") == "placez-le ici"


def test_a_condition_reaches_inside_an_argument():
    messages = {
        "pick": {"who.noun.feminine": "la", "else": "lo"},
        "pieza": {"tags": "feminine", "else": "pieza"},
    }
    assert spoken(messages, "pick", who=say("one", noun=say("pieza"))) == "la"
    assert spoken(messages, "pick", who=say("one", noun=say("aliado"))) == "lo"
    assert spoken(messages, "pick", who=3) == "lo"


def test_a_form_is_passed_on_only_when_asked():
    messages = {"a": "{@b:far}", "b": "{@c:*} {@c}", "c": {"as-far": "there", "else": "here"}}
    assert spoken(messages, "a") == "there here"


def test_an_optional_stretch_needs_all_its_arguments():
    messages = {"a": "go< from {x} to {y}>< by {x}>"}
    assert spoken(messages, "a", x=1) == "go by 1"


@pytest.mark.parametrize(
    ("template", "why"),
    [
        ("{who", "no argument"),
        ("a > b", "no < before"),
        ("<a", "never closed"),
        ("[sucess]", "no icon"),
        pytest.param("<" * 2000 + ">" * 2000, "nested", id="deep"),
    ],
)
def test_a_template_that_cannot_be_read(template, why):
    with pytest.raises(ValueError, match=why):
        parse(template)


def test_helpers_that_multiply_are_given_up_on():
    messages = {f"m{n}": f"{{@m{n + 1}}}{{@m{n + 1}}}" for n in range(60)} | {"m60": "ha"}
    with pytest.raises(MessageError):
        spoken(messages, "m0")


@pytest.fixture(scope="module")
def core():
    return load_packs(["core"]).packs[0]


@pytest.mark.parametrize(
    ("steps", "spanish", "french"),
    [
        (
            "{may: {do: [{displace: {who: self}}]}}",
            "puedes Desplazarte",
            "vous pouvez vous Déplacer",
        ),
        (
            "{place: {who: {one: pieces}, to: {next-to: {one: enemies}}}}",
            "elige una pieza y Colócala en Contacto con un Enemigo",
            "choisissez un pion et Placez-le au Contact d’un Ennemi",
        ),
        (
            "{damage: {who: active}}",
            "inflige 1 [damage] al Personaje activo",
            "infligez 1 [damage] au Personnage actif",
        ),
        (
            "{clear: {who: {all: allies}, state: [dazzled, immobilized], amount: all}}",
            "quita los Estados Cegado e Inmovilizado a cada Aliado",
            "retirez les États Aveuglé et Immobilisé à chaque Allié",
        ),
        (
            "{displace: {who: {several: obstacles, with-state: [marked, hidden]}}}",
            "Desplaza cualquier número de Obstáculos con el Estado Marcado u Oculto",
            "Déplacez n’importe quel nombre d’Obstacles avec l’État Marqué ou Caché",
        ),
        (
            "{draw: {tactics: {up-to: 1}, if: {none: {one: enemies, next-to: self}}}}",
            "si no hay ningún Enemigo en Contacto contigo, roba hasta 1 Táctica",
            "s’il n’y a aucun Ennemi à votre Contact, piochez jusqu’à 1 Tactique",
        ),
    ],
)
def test_the_shipped_languages_agree_contract_and_elide(core, steps, spanish, french):
    skill = parse_part(Skill, f"{{name: A, when: my-activation, do: [{steps}]}}", core.library)
    for language, expected in (("es", spanish), ("fr", french)):
        (line,) = Wording(core, language, strict=True).skill(skill).lines
        text = plain(line.text).replace("\N{NO-BREAK SPACE}", " ")
        assert text.partition(", ")[2] == f"{expected}."
