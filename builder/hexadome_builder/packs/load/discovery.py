"""Finds packs: those that the user named, and those that they require."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs.load.manifests import names_in, written
from hexadome_builder.packs.load.pack_files import is_manifest, manifest_in
from hexadome_builder.packs.yaml import limits
from hexadome_builder.packs.yaml.load_errors import Faults, UnknownTarget, listed, quoted
from hexadome_builder.packs.yaml.nodes import Node, Scalar
from hexadome_builder.packs.yaml.reader import read_yaml
from hexadome_engine.common.names import bearing

_MOST_NEIGHBOURS = 500


@dataclass(frozen=True)
class Target:
    path: Path
    """A pack's folder or zip, in the form that the user should see."""
    focus: str | None = None
    """The one file asked for, by its path inside the pack."""


def shipped_packs() -> dict[str, Path]:
    folders = _folders_in(data_folder("content"))
    return {folder.name: _shortest(folder) for folder in folders if manifest_in(folder)}


def find_targets(target: str | Path) -> list[Target]:
    """Several if `target` is a folder of packs, and otherwise one."""
    path, shipped = Path(target), shipped_packs()
    if isinstance(target, str) and target in shipped and not manifest_in(path):
        return [Target(shipped[target])]
    if os.path.isdir(path) and str(target):  # noqa: PTH112 (Path raises on an overlong name)
        return [Target(folder) for folder in _unwrapped(path)]
    if not os.path.isfile(path):  # noqa: PTH113
        is_a_name = isinstance(target, str) and path.name == target
        if is_a_name and len(called := packs_called(str(target), shipped)) == 1:
            return [Target(shipped[called[0]])]
        siblings = [str(folder) for folder in _folders_in(path.parent)]
        meant = closest_match(str(target), [*shipped, *siblings])
        hint = f"Did you mean {quoted(meant)}?" if meant else f"Shipped: {listed(shipped, 'and')}."
        message = f"There is no folder, zip, file or shipped pack called `{target}`. {hint}"
        raise UnknownTarget(terminal_safe(message))
    if path.suffix.lower() != ".zip":
        whole = Path(os.path.abspath(path))  # noqa: PTH100 (resolve() would follow a link out)
        for folder in whole.parents:
            if manifest_in(folder):
                inside = whole.relative_to(folder).as_posix()
                root = folder if path.is_absolute() else Path(os.path.relpath(folder))
                return [Target(root, None if is_manifest(inside) else inside)]
        if path.suffix.lower() in (".yaml", ".yml"):
            message = f"`{target}` is not in a pack: no folder above it has a pack.yaml."
            raise UnknownTarget(terminal_safe(message))
    return [Target(path)]


def pack_around() -> Path | None:
    """The pack that the current folder is in, as a relative path."""
    around = (Path(*[".."] * up) for up in range(len(Path.cwd().parts)))
    return next((folder for folder in around if manifest_in(folder)), None)


def packs_beside(path: Path) -> dict[str, Path]:
    """The pack folders next to a pack, by the id that each declares."""
    parent = path.parent if path.name not in ("", "..") else path / ".."
    found: dict[str, Path] = {}
    for folder in _folders_in(parent)[:_MOST_NEIGHBOURS]:
        id = _declared_id(folder)
        if id and (id not in found or folder.name == id):
            found[id] = folder
    return found


def packs_called(name: str, folders: Mapping[str, Path]) -> list[str]:
    """The ids of the packs among these that have this id or printed name."""
    roots = {id: _manifest_root(folder) for id, folder in folders.items()}
    return bearing({id: [id, *names_in(root)] for id, root in roots.items() if root}, name)


def _manifest_root(folder: Path) -> Node | None:
    manifest = manifest_in(folder)
    if manifest is None or manifest.is_symlink() or not manifest.is_file():
        return None
    with suppress(OSError), manifest.open("rb") as stream:
        parsed = read_yaml(stream.read(limits.YAML_FILE_BYTES), manifest.name, Faults())
        return parsed.root if parsed else None
    return None


def _declared_id(folder: Path) -> str | None:
    root = _manifest_root(folder)
    if root and isinstance(id := written(root, "id"), Scalar):
        return id.text
    manifest = manifest_in(folder)
    return folder.name if manifest and not manifest.is_symlink() else None


def _unwrapped(folder: Path) -> list[Path]:
    """Unzipping often leaves the pack, or several, one folder further down."""
    if manifest_in(folder):
        return [folder]
    inside = [one for one in _folders_in(folder) if not one.is_symlink() and manifest_in(one)]
    return inside or [folder]


def _folders_in(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError), os.scandir(folder) as entries:
        names = [entry.name for entry in entries if entry.is_dir() and entry.name[0] not in "._"]
        return [folder / name for name in sorted(names)]
    return []


def _shortest(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def shipped_besides(targets: Iterable[str | Path]) -> dict[str, Path]:
    """A folder named like a shipped pack is a working copy of it, and takes its place."""
    named = {Path(target).resolve().name for target in targets}
    return {id: path for id, path in shipped_packs().items() if id not in named}
