"""Makes a pack's folder: an empty pack, or a copy of another."""

import re
from pathlib import Path

from hexadome_builder.authoring import editor_help
from hexadome_builder.authoring.file_text import from_template
from hexadome_builder.authoring.ids_and_numbers import CannotCreate, clean_name, id_for, title_for
from hexadome_builder.authoring.new_item import require_printable
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.saved_text import lines_of, with_lines
from hexadome_builder.packs.edit.yaml_file import YamlFile
from hexadome_builder.packs.edit.yaml_writer import inline
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.packs.load.loader import CORE, load_one
from hexadome_builder.packs.load.pack_files import manifest_in
from hexadome_engine.model.items import Pack
from hexadome_engine.model.library import KINDS

_MANIFEST = "pack.yaml"


def new_pack(
    folder: Path, name: str | None, id: str | None, author: str | None, source: str | None
) -> dict[str, bytes]:
    """Its files, by their paths in the folder. Nothing is written."""
    _require_room(folder)
    name = clean_name(name) if name else title_for(folder.resolve().name)
    author = clean_name(author) if author else None
    require_printable(f"{name} {author or ''}".strip())
    id = _pack_id(id or folder.resolve().name)
    if source:
        files = _copy(_loaded(source), {"id": id, "name": name, "author": author})
    else:
        values = {"id": inline(id), "name": inline(name), "author": "# author: Your name"}
        values |= {"author": f"author: {inline(author)}"} if author else {}
        files = {_MANIFEST: from_template("pack", Pack, _MANIFEST, values)}
    files |= editor_help.schema_files()
    files |= {
        path: data for path, data in editor_help.VS_CODE.items() if not (folder / path).exists()
    }
    return files


def _require_room(folder: Path) -> None:
    try:
        whole = folder.resolve()
        if folder.is_file() or manifest_in(folder):
            raise CannotCreate(f"`{folder}` is already there, and was left as it is.")
        if around := next((each for each in whole.parents if manifest_in(each)), None):
            raise CannotCreate(f"That would be inside the pack `{around}`. Make it beside that.")
        siblings = whole.parent.iterdir() if whole.parent.is_dir() and not whole.exists() else ()
        if twin := next((e for e in siblings if e.name.casefold() == whole.name.casefold()), None):
            raise CannotCreate(f"`{twin.name}` is there, and on some disks that is the same name.")
        held = folder.iterdir() if folder.is_dir() else ()
        used = (e for e in held if e.is_dir() or e.suffix.lower() in (".yaml", ".yml"))
        if other := next((each for each in used if each.name[0] not in "._"), None):
            raise CannotCreate(
                f"`{other}` would become part of the pack. Name a new or empty folder, as in"
                f" `{folder / 'my-pack'}`."
            )
    except OSError as error:
        raise CannotCreate(f"Can't use `{folder}`: {error.strerror}.") from None


def _pack_id(wanted: str) -> str:
    id = id_for(wanted)
    if not (id and id.isascii()):
        raise CannotCreate("A pack's id takes the letters a to z. Add one: `--id my-pack`.")
    if id in shipped_packs():
        raise CannotCreate(f"`{id}` is the id of a shipped pack. Add another: `--id my-{id}`.")
    return id


def _loaded(source: str) -> LoadedPack:
    pack = load_one(source)
    if pack.manifest.id == CORE:
        raise CannotCreate(
            "Every pack already has the core box's cards, dice and rules. Leave out --from, then"
            " copy what you want to change, as in: hexadome new character Nova --from gata"
        )
    return pack


def _copy(pack: LoadedPack, fields: dict[str, str | None]) -> dict[str, bytes]:
    source, layout = pack.opened.source, pack.opened.layout
    own = (path for path in source.sizes if not path.startswith(f"{editor_help.FOLDER}/"))
    files = {path: source.read(path) for path in own}
    old, new = pack.manifest.id, str(fields["id"])
    names = "|".join(re.escape(name) for ids in pack.names.ids.values() for name in ids)
    reference = re.compile(rf"(?<![\w/-]){old}(?=/(?:{names})(?![\w-]|\.\w))", re.IGNORECASE)
    for file in pack.files.values():
        data = files[file.path]
        data = with_lines(data, [reference.sub(new, line) for line in lines_of(data)])
        files[file.path] = editor_help.with_schema_line(data, KINDS[file.kind], file.path)
    manifest = YamlFile(files.pop(layout.manifest or ""))
    for key, value in fields.items():
        if value:
            manifest.put((key,), value)
    manifest.remove(("mark",))
    return {_MANIFEST: editor_help.with_schema_line(manifest.encoded(), Pack, _MANIFEST), **files}
