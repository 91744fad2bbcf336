"""Faults in a pack's folders, zip and pack.yaml, in its size, and in an imported spreadsheet."""

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.packs.yaml import limits

NO_MANIFEST = Code(
    "no-manifest",
    ("error",),
    """The folder or zip has no pack.yaml.

    That file makes a folder a pack. Windows may hide a `.txt` at the end of its name.
    """,
    """
    == <pack.yaml.txt|pack.yaml>
    format: 1
    id: my-pack
    name: My Pack
    """,
)
NEWER_FORMAT = Code(
    "newer-format",
    ("error",),
    """The pack is written for a newer hexadome.

    `format` is the version of the file format, and is 1. The pack's own version goes in `version`.
    """,
    """
    == pack.yaml
    format: <2|1>
    id: my-pack
    name: My Pack
    <|version: 2>
    """,
)
MISSING_PACK = Code(
    "missing-pack",
    ("error",),
    """A pack in `requires` can't be found.

    It is looked for among the packs named in the command, then the shipped packs, then the folders
    beside this pack. It goes by its `id`, not by its folder's name.
    """,
    """
    == pack.yaml
    format: 1
    id: my-pack
    name: My Pack
    requires: [<smoke-and-mirror|smoke-and-mirrors>]
    """,
)
CIRCULAR_REQUIRES = Code(
    "circular-requires",
    ("error",),
    """Packs require each other in a circle.

    One of them has to come first. Move what they share into that one, or into a third.
    """,
    """
    == pack.yaml
    format: 1
    id: my-pack
    name: My Pack
    requires: [other]
    == ../other/pack.yaml
    format: 1
    id: other
    name: Other
    requires: [<my-pack|core>]
    """,
)
DUPLICATE_PACK = Code(
    "duplicate-pack",
    ("error",),
    """Two packs that are used together have the same id.

    This often comes of copying a pack to start a new one.
    """,
    """
    == ../other/pack.yaml
    format: 1
    id: <my-pack|other>
    name: A Copy of My Pack
    """,
)
RIVAL_REPLACEMENTS = Code(
    "rival-replacements",
    ("warning",),
    """Two unrelated packs replace the same item.

    Where both are used, only the later pack's changes count. If one pack requires the other, its
    changes are laid over the other's.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    health: 3
    == ../other/pack.yaml
    format: 1
    id: other
    name: Other
    requires: [<core|my-pack>]
    == ../other/characters/gata.yaml
    extends: core/gata
    speed: 4
    """,
    acceptable=False,
)
UNKNOWN_FOLDER = Code(
    "unknown-folder",
    ("error",),
    """A folder's name is nearly that of a kind of item.

    Its files would never be read, and the pack would seem to pass without them.
    """,
    """
    == <charcters|characters>/gata.yaml
    extends: core/gata
    health: 3
    """,
)
UNREAD_FILE = Code(
    "unread-file",
    ("warning", "error"),
    """A YAML file is somewhere that hexadome doesn't look.

    Items go in their kind's folder. To keep a draft in the pack, start its name or its folder's
    with `_`. Asking to check just such a file is an error, since nothing in it was checked.
    """,
    """
    == <|characters/>gata.yaml
    extends: core/gata
    health: 3
    """,
    acceptable=False,
)
BAD_FILE_NAME = Code(
    "bad-file-name",
    ("error",),
    """A file's name can't be an item's id, or doesn't end in `.yaml`.

    An id is made of letters, digits and hyphens. A file in locales/ is named after a language.
    """,
    """
    == characters/<gata.yaml.txt|gata.yaml>
    extends: core/gata
    health: 3
    """,
)
DUPLICATE_ID = Code(
    "duplicate-id",
    ("error",),
    """Two files, or two abilities of a character, have the same id.

    An item's id is its file's name in lower case with hyphens, whichever subfolder it is in.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    == tactics/new/<Duck|Duck Again>.yml
    extends: core/dodge
    """,
)
BAD_ENCODING = Code(
    "bad-encoding",
    ("error", "warning", "note"),
    """A file is not plain text, or some of its letters can't be told for sure.

    UTF-8, UTF-16 and Windows-1250, -1251, -1252 and -1254 are all read. A file doesn't say which
    Windows encoding it is in, so that is a guess, and you are shown its accented words as they were
    read: in a note for the Western 1252, and in a warning for the others. Save the file as UTF-8
    to leave no doubt.
    """,
    r"""
    == tactics/duck.yaml
    <{\rtf1\ansi extends: core/dodge}|extends: core/dodge>
    """,
)
BAD_ZIP = Code(
    "bad-zip",
    ("error",),
    """A zip is damaged, locked, or packed in an unusual way.

    Zip the pack's folder again with your system's own "Compress" or "Send to", with no password.
    """,
    """
    == ../my-pack.zip
    <(the first half of a zip)|(a whole zip)>
    """,
)
UNREADABLE = Code(
    "unreadable",
    ("error",),
    """A file or folder is there, but can't be read.

    It is damaged, or you are not allowed to open it.
    """,
    """
    == ../my-pack.zip
    <(a zip with a damaged file in it)|(a whole zip)>
    """,
)
OUTSIDE_PACK = Code(
    "outside-pack",
    ("error",),
    """A path, a link or a zip's entry leads out of the pack.

    A pack is data, and nothing outside it is ever read or fetched. Copy the file into the pack.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    art: <../holiday/duck.png|art/duck.png>
    == art/duck.png
    (a picture 1200 pixels wide)
    """,
)
MISSING_FILE = Code(
    "missing-file",
    ("error",),
    """A card names a picture that the pack doesn't have.

    The path starts at the folder that holds pack.yaml.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    art: <duck.png|art/duck.png>
    == art/duck.png
    (a picture 1200 pixels wide)
    """,
)
TOO_BIG = Code(
    "too-big",
    ("error",),
    f"""A file or a pack is far larger than any real one.

    A YAML file may have {limits.in_words(limits.YAML_FILE_BYTES)} and
    {limits.VALUES_IN_FILE:,} values, all of a pack's YAML
    {limits.in_words(limits.YAML_PACK_BYTES)}, any other file
    {limits.in_words(limits.ASSET_BYTES)}, and a zip {limits.in_words(limits.UNZIPPED_BYTES)}
    unzipped.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    <(300 KB of comments)|>
    """,
)
TOO_MANY_FILES = Code(
    "too-many-files",
    ("error",),
    f"""A pack has over {limits.FILES:,} files.

    Take out what the cards don't use. A folder whose name starts with `_` or `.` is not looked in.
    """,
    """
    == <sketches|_sketches>/
    (too many files)
    """,
)
TOO_DEEP = Code(
    "too-deep",
    ("error",),
    f"""Lists and fields are nested over {limits.NESTING} deep.

    Nearly always, brackets were opened and never closed. A very long chain of packs that require
    each other is refused in the same way.
    """,
    f"""
    == tactics/duck.yaml
    extends: core/dodge
    roll: <{"[" * 40}defense{"]" * 40}|[defense]>
    """,
)
TOO_MANY_ALIASES = Code(
    "too-many-aliases",
    ("error",),
    f"""Aliases repeat over {limits.ALIASED_VALUES_IN_FILE:,} values in a file.

    `&name` and `*name` work as in any YAML, but aliases of aliases can blow a few lines up to fill
    a computer's memory.
    """,
    """
    == tactics/duck.yaml
    extends: core/dodge
    name: {en: &duck Duck, es: *duck}
    <a: &a [x, x, x, x, x, x, x, x, x, x, x, x]|>
    <b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]|>
    <c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]|>
    <d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]|>
    """,
)
TOO_MANY_ERRORS = Code(
    "too-many-errors",
    ("error",),
    f"""A file has over {limits.ERRORS_IN_FILE} errors, and the rest of it was not checked.

    So many usually have one cause, such as prose where a list is expected. A spreadsheet is
    read as far as its hundredth error.
    """,
    """
    == characters/gata.yaml
    extends: core/gata
    <(60 unknown fields)|health: 3>
    """,
)
BAD_SHEET = Code(
    "bad-sheet",
    ("error", "warning", "note"),
    """A spreadsheet, or a cell in it, can't be imported as it stands.

    `hexadome import` reads XLSX, ODS, XLS and CSV. It needs a row of headings with `id` or `name`,
    and then one row for each character, ability or tactic. `hexadome export` writes a sheet
    to start from. After an error no file is changed. A warning tells of a value that the
    spreadsheet program seems to have changed, such as a range that became a date. A conflict is a
    field that was changed both in the sheet and in the pack: make them agree, or add `--prefer`.
    """,
    acceptable=False,
)
