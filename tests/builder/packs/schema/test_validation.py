"""Validation is skipped only for items that are exactly as they were shipped."""

import runpy
import shutil
from pathlib import Path

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.schema import validation

SCRIPT = Path(__file__).parents[4] / "scripts" / "known_valid.py"


def test_the_list_holds_the_shipped_items_and_they_pass_the_validator(monkeypatch):
    monkeypatch.setattr(validation, "_known_valid", frozenset)
    script, loaded = runpy.run_path(str(SCRIPT)), load_packs()
    assert loaded.diagnostics == []
    is_current = script["FILE"].read_text("ascii") == script["text_of"](loaded)
    assert is_current, "run `make generated`"


def test_of_a_copy_of_core_only_the_edited_item_is_validated(tmp_path, monkeypatch):
    core = shutil.copytree(data_folder("content") / "core", tmp_path / "core")
    gata = core / "characters" / "gata.yaml"
    gata.write_bytes(gata.read_bytes().replace(b"health: 2", b"health: 0", 1))
    validated, validator = [], validation._validator
    monkeypatch.setattr(
        validation, "_validator", lambda shape: validated.append(shape) or validator(shape)
    )
    (found,) = load_packs([core]).diagnostics
    assert (found.code, Path(found.span.file)) == ("out-of-range", gata)
    assert len(validated) == 1
