"""Which packs are served, and where a route may write."""

import pytest

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.saving.changes import CannotSave, Change
from hexadome_builder.web.served_folder import ServedFolder


def test_it_lists_its_packs_or_is_one(tmp_path):
    assert ServedFolder(tmp_path).packs() == {}
    for name in ("mine", "_draft"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.yaml").touch()
    (tmp_path / "notes").mkdir()
    for root in (tmp_path, tmp_path / "mine"):
        assert ServedFolder(root).packs() == {"mine": tmp_path / "mine"}


@pytest.mark.parametrize("way_out", ["../out.yaml", "link/out.yaml"])
def test_nothing_is_written_if_any_file_is_outside(tmp_path, way_out):
    root = tmp_path / "served"
    root.mkdir()
    (root / "link").symlink_to(tmp_path)
    inside = Change(root / "in.yaml", None, b"x")
    with pytest.raises(CannotSave, match="No file was changed"):
        ServedFolder(root).save([inside, Change(root / way_out, None, b"x")])
    assert (inside.path.exists(), (tmp_path / "out.yaml").exists()) == (False, False)
    ServedFolder(root).save([inside])
    assert inside.path.read_bytes() == b"x"


def test_a_shipped_pack_is_never_writable():
    core = data_folder("content") / "core"
    for root in (core, core.parent, core.parent.parent):
        assert not ServedFolder(root).may_write(core / "pack.yaml")
