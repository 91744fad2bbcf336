import pytest

from hexadome_builder.common.plurals import plural_form


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", "other one other other other"),
        ("fr", "one one other other other"),
        ("pl", "many one few many few"),
        ("pt-BR", "one one other other other"),
        ("qqq", "other one other other other"),
    ],
)
def test_each_language_has_its_own_plurals(language, forms):
    assert [plural_form(number, language) for number in (0, 1, 2, 12, 22)] == forms.split()
