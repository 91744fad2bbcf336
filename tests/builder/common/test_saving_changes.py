"""A save is all or nothing."""

from pathlib import Path

import pytest

from hexadome_builder.common.saving.changes import CannotSave, Change, save


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tree():
    return {str(path): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_a_failed_rename_undoes_everything(monkeypatch):
    for name in "ab":
        Path(name).write_bytes(b"old")
    before, real = tree(), Path.replace

    def locked(path, target):
        if target.name == "b":
            raise PermissionError(13, "Permission denied")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    changes = [Change(Path(name), b"old", b"new") for name in "ab"]
    with pytest.raises(CannotSave, match="`b` can't be written: Permission denied"):
        save([Change(Path("deep/er/c"), None, b"new"), *changes])
    assert tree() == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (Change(Path("a"), b"stale", b"new"), "edited in the meantime"),
        (Change(Path("a"), None, b"new"), "already exists"),
        (Change(Path("A"), None, b"new"), "already exists"),
    ],
)
def test_nothing_unseen_is_overwritten(change, reason):
    Path("a").write_bytes(b"old")
    with pytest.raises(CannotSave, match=reason):
        save([Change(Path("first"), None, b"new"), change])
    assert tree() == {"a": b"old"}
