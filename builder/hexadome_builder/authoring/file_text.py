"""The text of a new file: from a template, or from fields, with comments either way."""

from collections.abc import Mapping
from string import Template
from textwrap import wrap

from hexadome_builder.authoring.editor_help import schema_line
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs.edit.yaml_writer import WIDTH, Plain, field_lines
from hexadome_builder.packs.schema import shapes

_OBVIOUS = ("name", "number")


def has_template(name: str) -> bool:
    return (data_folder("templates") / "new" / f"{name}.yaml").is_file()


def from_template(name: str, cls: type, path: str, values: Mapping[str, str]) -> bytes:
    template = (data_folder("templates") / "new" / f"{name}.yaml").read_text(encoding="utf-8")
    return f"{schema_line(cls, path)}\n{Template(template).substitute(values)}".encode()


def from_fields(fields: Mapping[str, Plain], cls: type, path: str, heading: str) -> bytes:
    """Each field is commented with what the schemas say of it."""
    known = shapes.record_of(cls).fields
    lines = [schema_line(cls, path), *_comment(heading)]
    after_block = False
    for key, value in fields.items():
        written = field_lines(key, value)
        about = known[key].about.description if key in known and key not in _OBVIOUS else ""
        beside = f"{written[0]}  # {about}" if about else written[0]
        is_block = len(written) > 1 or (bool(about) and len(beside) > WIDTH)
        lines += [""] if is_block or after_block else []
        lines += [*_comment(about), *written] if is_block else [beside]
        after_block = is_block
    return "".join(f"{line}\n" for line in lines).encode()


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in wrap(text, WIDTH - 2)]
