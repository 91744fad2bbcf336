import pytest

from hexadome_builder.packs import load_packs

CARD = "when: my-activation\nname: {}\ndo: [draw: {{}}]\n"


def read(sample, text, encoding):
    """The card's name, and the one finding."""
    loaded = load_packs([sample.write("tactics/a.yaml", text.encode(encoding)).path])
    (found,) = loaded.diagnostics
    assert (found.code, "UTF-8" in found.help) == ("bad-encoding", True)
    return loaded.library.tactics["night-shift/a"].name.in_language("en"), found


@pytest.mark.parametrize(
    ("name", "encoding", "severity"),
    [
        ("Paweł", "cp1250", "warning"),
        ("Люмен", "cp1251", "warning"),
        ("Yıldız", "cp1254", "warning"),
        *((name, "cp1252", "note") for name in ("Fusée", "Straße", "It’s")),
    ],
)
def test_a_windows_encoding_is_read_and_the_guess_is_shown(sample, name, encoding, severity):
    got, found = read(sample, CARD.format(name), encoding)
    assert (got, found.severity, found.span.line) == (name, severity, 2)
    assert f"Windows-{encoding[2:]}, it has `{name}`." in found.message


@pytest.mark.parametrize(
    ("name", "encoding"), [("Doğan", "cp1254"), ("Señal", "cp1252"), ("Paweł", "cp1250")]
)
def test_a_doubtful_name_is_shown_as_it_will_print(sample, name, encoding):
    english = "flavor: " + "The crowd roars for more of the same. " * 9
    got, found = read(sample, CARD.format(name) + english, encoding)
    assert f"`{got}`" in found.message


def test_each_accented_letter_is_shown_once(sample):
    _, found = read(sample, CARD.format("Canción") + "flavor: Acción, señal y más.\n", "cp1252")
    assert found.message.endswith("it has `Canción`, `señal` and `más`.")


def test_an_accent_at_the_end_of_a_long_file_is_read(sample):
    text = "# a remark\n" * 20_000 + CARD.format("Señal")
    pack = sample.write("tactics/a.yaml", text).load()
    assert pack.library.tactics["night-shift/a"].name.in_language("en") == "Señal"


def test_one_huge_file_is_named(sample):
    sample.write("tactics/huge.yaml", b"")
    with (sample.path / "tactics/huge.yaml").open("wb") as file:
        file.truncate(60 * 1024 * 1024)
    found = sample.fault()
    assert (found.code, found.span.file.endswith("tactics/huge.yaml")) == ("too-big", True)
