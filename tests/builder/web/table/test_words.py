"""The table's locale files."""

import re
from typing import get_args

import pytest

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import read_plain
from hexadome_builder.wording.message_usage import variants
from hexadome_builder.wording.messages import parse
from hexadome_engine.state.ledger import Kind
from hexadome_engine.state.questions import Topic

FOLDER = data_folder("templates") / "table"
ENGLISH = read_plain(FOLDER / "locales/en.yaml")


def slots(message):
    return {slot for each in variants(message) for slot in each.slots}


@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_each_language_has_every_message_with_the_same_arguments(language):
    messages = read_plain(FOLDER / f"locales/{language}.yaml")
    assert messages.keys() == ENGLISH.keys()
    for key, message in messages.items():
        assert all(parse(each.template) for each in variants(message))
        assert slots(message) == slots(ENGLISH[key]), key


def test_every_question_and_every_ledger_entry_has_a_sentence():
    wanted = [f"ask-{topic}" for topic in get_args(Topic)] + [f"log-{k}" for k in get_args(Kind)]
    assert [key for key in wanted if key not in ENGLISH] == []


def test_the_scripts_use_only_messages_that_exist():
    scripts = "".join(file.read_text(encoding="utf-8") for file in FOLDER.rglob("*.js"))
    used = set(re.findall(r'\.t\("([a-z-]+)"', scripts))
    assert len(used) > 50
    assert {key for key in used if f"ui-{key}" not in ENGLISH} == set()
