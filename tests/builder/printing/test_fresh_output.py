"""What a build leaves matches the pack and the options, and is never the user's loss."""

import json
from pathlib import Path

import pytest

import hexadome
from builder.checks.drafts import hexadome as command
from builder.printing.workshop import Workshop, tactic
from hexadome_builder.common.saving.changes import CannotSave
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import Selection
from hexadome_builder.printing.building import build
from hexadome_builder.printing.publishing import BUILD_RECORD

CHANGED = Selection(changed=True)


@pytest.mark.parametrize("name", ["cards.pdf", "corpus.json", "calibration.pdf"])
def test_a_build_stops_at_an_edited_stale_or_foreign_file(shop: Workshop, name: str) -> None:
    shop.print(exports=("json",))
    (shop.folder / name).write_bytes(b"mine")
    before = shop.snapshot()
    with pytest.raises(CannotSave, match=f"{name}`.*--force"):
        shop.build(backs="long-edge")
    assert shop.snapshot() == before
    options = PrintOptions(cache=shop.cache, backs="long-edge")
    build([shop.load()], ["en"], shop.out, options, force=True)
    assert b"mine" not in shop.snapshot().values()


def test_changed_refreshes_the_documents_when_no_card_has_changed(shop: Workshop) -> None:
    shop.print()
    shop.write("tactics/feint.yaml", tactic("Sly Feint", "F2") + "character: vex\n")
    shop.print(CHANGED)
    shop.write("pack.yaml", "{format: 1, id: fan, name: Fan Pack, version: 2.0.0}")
    assert shop.print(CHANGED).fronts() == [("tactic", "feint")]
    assert (shop.folder / "reference.pdf").read_bytes() == b"2.0.0"


@pytest.mark.parametrize("options", [{"low_ink": True}, {"exports": ("json", "pdf")}])
def test_changed_follows_new_options_in_a_folder_built_by_0_1(shop: Workshop, options) -> None:
    shop.print(**options)
    expected = shop.snapshot()
    shop.print()
    ledger = json.loads((shop.folder / BUILD_RECORD).read_bytes())
    del ledger["omitted"]
    (shop.folder / BUILD_RECORD).write_text(json.dumps(ledger), "utf-8")
    assert shop.snapshot() != expected
    shop.print(CHANGED, **options)
    assert shop.snapshot() == expected


def test_changed_drops_a_deleted_card(shop: Workshop) -> None:
    shop.print()
    (shop.pack / "tactics/brace.yaml").unlink()
    assert {id for _, id in shop.print(CHANGED).fronts()} == {"vex", "feint"}


def small_pack(files: dict[str, str]) -> None:
    for path, text in {"pack.yaml": "{format: 1, id: own, name: Own}", **files}.items():
        Path("own", path).parent.mkdir(parents=True, exist_ok=True)
        Path("own", path).write_text(text, "utf-8")


HOP = "name: Hop\nwhen: my-activation\ndo: [place: {who: self, to: {next-to-hex: {range: 1}}}]\n"
NOT_NOW = """name: Hop waits for a roll
home: {characters: {gata: [0, 0]}, hand: [hop]}
script: [not-offered: [play hop], stop]
"""


@pytest.mark.usefixtures("shop")
def test_a_build_stops_once_a_rule_example_fails() -> None:
    manifest = "{format: 1, id: own, name: Own, requires: [core]}"
    later = HOP.replace("my-activation", "before-my-roll")
    small_pack({"pack.yaml": manifest, "tactics/hop.yaml": later, "examples/hop.yaml": NOT_NOW})
    before = {file: file.read_bytes() for file in hexadome.build("own").files}
    Path("own/tactics/hop.yaml").write_text(HOP, "utf-8")
    result = command("build", "own", "--jobs", "1")
    assert result.exit_code == 1 and "examples/hop.yaml" in result.output
    with pytest.raises(hexadome.PackError):
        hexadome.build("own")
    assert before == {file: file.read_bytes() for file in before}


@pytest.mark.usefixtures("shop")
def test_a_build_says_what_is_untranslated() -> None:
    names = {"a": "{en: Hop, es: Salto}", "b": "{en: Skip}", "c": "Jump"}
    small_pack({f"tactics/{id}.yaml": HOP.replace("Hop", name) for id, name in names.items()})
    found = hexadome.build("own", lang=["en", "es"]).diagnostics
    (note,) = (each for each in found if each.code == "missing-translation")
    assert note.message.endswith("in `es`: `Own`, `Skip`, `Jump`.")
