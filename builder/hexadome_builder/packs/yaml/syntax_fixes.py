"""Candidate fixes for a line with a YAML syntax error. The reader tries each by reparsing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hexadome_builder.packs.yaml.load_errors import in_quotes, write_line

_FIELD = re.compile(r"(?P<head> *(?:- +)*[\w.-]+ ?: +)(?P<value>\S.*)")
_COMMENT = re.compile(r"\s#(\s.*)?$")
_BANGS = re.compile(r"(?<=[\s\[,])!+(?=\s*(?:[,\]}]|$))")
_NO_SPACE = re.compile(r"( *(?:- +)*[\w-]+):(?=\S)")
_NO_COLON = re.compile(r"( *(?:- +)*[A-Za-z][\w-]*)(?: ?[=;] *| +|$)(?!.*: )")
_NO_DASH_SPACE = re.compile(r"( *)(?:-(?=[a-z])|[–—•*] *)")
_LANGUAGE = re.compile(r"(?:^|, *)([a-z]{2}(?:-[A-Za-z]{2,4})?): +")
_LONGEST_LINE = 2000
"""Some of the patterns above would take minutes on a hostile line."""
_CLOSERS = {"[": "]", "{": "}"}


@dataclass(frozen=True)
class Fix:
    code: str
    message: str
    help: str
    line: str
    column: int
    sure: bool = True
    """Whether the rest of the file can be checked as if the author had made it."""


def fixes_for(lines: Sequence[str], index: int) -> Iterator[Fix]:
    """The likeliest first."""
    line = lines[index].rstrip()
    if len(line) > _LONGEST_LINE:
        return
    if "\t" in line[: indent_of(line)]:
        yield from _tabs(lines, index)
        return
    if found := _FIELD.fullmatch(line):
        yield from _value_fixes(found["head"], _COMMENT.sub("", found["value"]).rstrip())
    yield from _punctuation_fixes(line)
    for width in _likely_indents(lines, index):
        if width != indent_of(line):
            yield Fix(
                "bad-indent",
                "This line does not line up with the lines around it.",
                f"Start it with {_spaces(width)}, or line it up with the fields it belongs with.",
                " " * width + line.lstrip(),
                indent_of(line),
                sure=False,
            )


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))


def has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def without_tabs(line: str) -> str:
    width = indent_of(line)
    return line[:width].replace("\t", "  ") + line[width:]


def _spaces(count: int) -> str:
    return {0: "no spaces", 1: "1 space"}.get(count, f"{count} spaces")


def _tabs(lines: Sequence[str], index: int) -> Iterator[Fix]:
    line = lines[index]
    only_tabs = not any(other.startswith(" ") and has_content(other) for other in lines)
    doubled = indent_of(without_tabs(line))
    for width in [doubled] if only_tabs else [*_likely_indents(lines, index), doubled]:
        fixed = " " * width + line.strip()
        yield Fix(
            "tab-indent",
            "This line is indented with a tab, and YAML allows only spaces.",
            f"Use spaces for every tab in the file. Here, {_spaces(width)}: `{fixed[:200]}`",
            fixed,
            line.index("\t"),
            sure=only_tabs,
        )


def _likely_indents(lines: Sequence[str], index: int) -> list[int]:
    """The depth of the line above, then of each thing that it is inside."""
    above = [line for line in lines[max(index - 200, 0) : index] if has_content(line)]
    if not above:
        return [0]
    widths = [indent_of(above[-1]) + 2] if above[-1].rstrip().endswith(":") else []
    is_entry = lines[index].lstrip().startswith("- ")
    for line in reversed(above):
        if not widths or indent_of(line) < widths[-1]:
            if line.lstrip().startswith("- ") and not is_entry:
                widths.append(indent_of(line) + 2)
            widths.append(indent_of(line))
    # One space is what deleting a comment's `#` leaves, however deep the line above is.
    was_a_comment = re.match(r" \w", lines[index])
    return list(dict.fromkeys([0, *widths] if was_a_comment else widths))


def _value_fixes(head: str, value: str) -> Iterator[Fix]:
    def fix(code: str, message: str, fixed: str, sure: bool = True) -> Fix:
        return Fix(code, message, write_line(head + fixed), head + fixed, len(head), sure)

    if not value:
        return
    bangs = "YAML gives `!` a meaning of its own, so the symbol is written `special`."
    if not value.strip("! ,"):
        yield fix("symbol-as-sign", bangs, f"[{', '.join(['special'] * value.count('!'))}]")
    elif value[0] in _CLOSERS and _BANGS.search(value):
        spelt = _BANGS.sub(lambda run: ", ".join(["special"] * len(run[0])), value)
        yield fix("symbol-as-sign", bangs, spelt)
    if value[0] == "{" and value[-1] == "}" and (texts := _quoted_translations(value[1:-1])):
        message = "Inside { }, text with any of `: # [ ] { }` or a leading sign needs quotes."
        yield fix("needs-quotes", message, texts)
    if value[0] in _CLOSERS:
        if closed := _closed(value):
            yield fix("unclosed-bracket", "A bracket on this line is never closed.", closed)
        spaced = re.sub(r"(?<=[^\s,{]) +(?=[a-z-]+: )", ", ", value)
        if value[0] == "{" and spaced != value:
            yield fix("missing-comma", "Fields inside { } need commas between them.", spaced)
        if ",," in value.replace(" ", ""):
            yield fix("yaml-syntax", "There is a comma too many.", re.sub(r",[ ,]*,", ",", value))
        if value[-1] in ",.;]}" and value[:-1].endswith(("]", "}")):
            yield fix("yaml-syntax", f"There is a stray `{value[-1]}` at the end.", value[:-1])
    if value[0] == '"' and value.count('"') == 1:
        yield fix("unclosed-quote", "The quotes on this line are never closed.", value + '"')
    if re.match(r"[a-z-]+: ", value):
        message = "Fields that share a line with their heading go inside { }."
        yield fix("yaml-syntax", message, f"{{{value}}}", sure=False)
    if (cause := _why_quotes(value)) is not None:
        wrapped = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
        yield fix("needs-quotes", cause, in_quotes(value[1:-1] if wrapped else value))


def _why_quotes(value: str) -> str | None:
    if re.match(r"\{ *[\w-]+:|\[[^\]]*(,|$)", value) or re.fullmatch(r"[|>][+-]?|&\w+", value):
        return None
    if value[0] in "[]{}!&*%@`|>,'\"" or value[:2] in ("- ", "? ", "-", "?"):
        return f"Text that starts with `{value[0]}` needs quotes around all of it."
    if ": " in value or value.endswith(":"):
        return "Text with a colon in it needs quotes, or YAML reads it as another field."
    return None


def _quoted_translations(inside: str) -> str | None:
    before, *pieces = _LANGUAGE.split(inside.strip())
    if before or not pieces:
        return None
    texts = (
        f"{language}: {text if re.fullmatch(r'[^:#{}]*', text) and _bare(text) else _quoted(text)}"
        for language, text in zip(pieces[::2], pieces[1::2], strict=True)
    )
    return f"{{{', '.join(texts)}}}"


def _bare(text: str) -> bool:
    return text[:1].isalnum() and not any(sign in text for sign in ",[]?")


def _quoted(text: str) -> str:
    already = len(text) > 1 and text[0] == text[-1] and text[0] in "'\""
    return text if already else in_quotes(text)


def _closed(value: str) -> str | None:
    """The value with the closing brackets that it lacks."""
    wanted: list[str] = []
    fixed = []
    for character in value:
        if character in _CLOSERS:
            wanted.append(_CLOSERS[character])
        elif character in "]})" and wanted:
            if character not in wanted:
                character = wanted[-1]
            while (closer := wanted.pop()) != character:
                fixed.append(closer)
        fixed.append(character)
    closed = "".join(fixed + wanted[::-1])
    return closed if closed != value and value[-1] not in ",[{" else None


def _punctuation_fixes(line: str) -> Iterator[Fix]:
    def fix(code: str, message: str, fixed: str, column: int, sure: bool = True) -> Fix:
        return Fix(code, message, write_line(fixed), fixed, column, sure)

    if found := _NO_SPACE.match(line):
        fixed = f"{found[1]}: {line[found.end() :]}"
        yield fix("missing-space", "A colon needs a space after it.", fixed, found.end(1))
    elif found := _NO_COLON.match(line):
        fixed = f"{found[1]}: {line[found.end() :]}"
        message = "A field's name needs a colon after it."
        yield fix("missing-colon", message, fixed, found.end(1), sure=False)
    elif found := _NO_DASH_SPACE.match(line):
        fixed = f"{found[1]}- {line[found.end() :]}"
        message = "An entry of a list starts with a plain dash and a space."
        yield fix("missing-space", message, fixed, found.end(1))
