import pytest


@pytest.mark.parametrize(
    ("name", "encoding"), [("Paweł", "cp1250"), ("Люмен", "cp1251"), ("Yıldız", "cp1254")]
)
def test_one_foreign_word_in_a_long_card_is_read_and_the_guess_is_shown(sample, name, encoding):
    english = (sample.path / "characters/lumen.yaml").read_bytes().decode("ascii", "ignore")
    text = english.replace("name: Lumen", f"name: {name}")
    found = sample.write("characters/lumen.yaml", text.encode(encoding)).fault()
    assert (found.severity, found.code) == ("warning", "bad-encoding")
    assert f"Windows-{encoding[2:]}, which gives `{name}`" in found.message
    assert text.split("\n")[found.span.line - 1] == f"name: {name}"


@pytest.mark.parametrize(
    "name", ["Señal", "Fusée", "Straße", "It’s", "Hélène", "Araña", "Bìxié", "Forêt", "Déjà vu"]
)
def test_one_western_word_is_read_without_a_word(sample, name):
    text = f"name: {name}\nwhen: my-activation\ndo: [draw: {{}}]\n"
    pack = sample.write("tactics/a.yaml", text.encode("cp1252")).load()
    assert [*pack.library.tactics["night-shift/a"].name.by_language.values()] == [name]


def test_one_huge_file_is_named(sample):
    sample.write("tactics/huge.yaml", b"")
    with (sample.path / "tactics/huge.yaml").open("wb") as file:
        file.truncate(60 * 1024 * 1024)
    found = sample.fault()
    assert (found.code, found.span.file.endswith("tactics/huge.yaml")) == ("too-big", True)
