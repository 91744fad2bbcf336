"""Every report says which cards of other packs a pack replaces, and how."""

from pathlib import Path

import pytest

import hexadome as api
from builder.checks.drafts import Draft, checked, hexadome

pytestmark = pytest.mark.usefixtures("no_documents")


@pytest.fixture
def buff():
    """Gata has 2 health, and names in French."""
    pack = Draft("buff").write("pack.yaml", "{format: 1, id: buff, name: {en: Buff, es: Mejora}}")
    pack.write("tactics/duck.yaml", "{extends: core/dodge, number: B1}")
    return pack.write("characters/gata.yaml", "extends: core/gata\nhealth: 4\n").path


def test_json_and_the_api(buff):
    document = checked(buff, "--games", 0)
    (told,), (found,) = document["replaced"], api.check(buff, games=0).replaced
    assert told == {
        **{"pack": "buff", "kind": "characters", "id": "core/gata", "title": "Gata (004)"},
        "changes": [{"label": "Health", "old": "2", "new": "4"}],
        "file": "buff/characters/gata.yaml",
    }
    assert vars(found) == told | {"changes": tuple(told["changes"])}
    # The pack has no French of its own, so none is asked of it.
    assert document["diagnostics"] == []


def test_the_terminal_and_the_page(buff):
    result = hexadome("check", buff, "--games", 0, "--strict", "--jobs", 1, "--html", "page.html")
    assert result.exit_code == 0
    assert "replaces Gata (004), `core/gata`:\n  - Health: 2 -> 4\n" in result.stdout
    assert "<li>Health: 2 → 4</li>" in Path("page.html").read_text(encoding="utf-8")


def test_github_is_told_even_of_a_pack_with_errors(buff):
    Draft(buff).write("tactics/duck.yaml", "nmae: Duck")
    last = hexadome("check", buff, "--format", "github").stdout.splitlines()[-1]
    assert last.startswith("::notice file=buff/characters/gata.yaml,line=1,")
    assert last.endswith("`core/gata`:%0AHealth: 2 -> 4")
