"""A file's findings for its form: each with the path of its field, and its fix if that is plain."""

import re
from collections.abc import Iterable

from hexadome_builder.authoring.confirming import unconfirmed_in
from hexadome_builder.checks.base.codes import all_codes
from hexadome_builder.checks.played.power import UNUSUAL_POWER
from hexadome_builder.checks.static.own_words import UNCONFIRMED_WORDS
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs.edit.yaml_writer import inline
from hexadome_builder.web.studio.files.editing import EditedFile
from hexadome_builder.web.studio.forms.sentences import Json
from hexadome_builder.web.studio.forms.values import path_in

_GUESS = re.compile(r"Did you mean `([\w/-]+)`\?")
_MISSPELT = ("unknown-field", "unknown-verb", "unknown-word", "unknown-reference")
_REMOVAL = re.compile(r"Remove (?:`([a-z-]+)`|it|this line)[.,]|Fill it in or remove it")
_FOR_A_TEXT_EDITOR = re.compile(r"`[^`]*(: |[{\[]|\.yaml|hexadome )[^`]*`|docs/|tactics/|indent")


def at_fields(file: EditedFile, findings: Iterable[Diagnostic]) -> list[Json]:
    """The power profile has a panel of its own, and its long note would push the fields about."""
    own = (each for each in findings if each.span and each.span.file == file.shown)
    return [_described(file, each) for each in own if each.code != UNUSUAL_POWER.name]


def _described(file: EditedFile, finding: Diagnostic) -> Json:
    span = finding.span
    assert span
    path = path_in(file.value, file.record, span.field_path)
    sentences = re.split(r"(?<=[.?])\s+(?=[A-Z`])|\n", finding.help)
    described: Json = {
        "severity": finding.severity,
        "code": finding.code,
        "message": finding.message,
        "help": " ".join(each for each in sentences if not _FOR_A_TEXT_EDITOR.search(each)),
        "path": path,
    }
    is_current = (file.lines or [])[span.line - 1 :][:1] == [span.source_line]
    if finding.code in _MISSPELT and is_current and (guess := _GUESS.search(finding.help)):
        start, line = span.column - 1, span.source_line
        mended = line[:start] + inline(guess[1], in_brackets=True) + line[start + span.length :]
        described["use"] = {"word": guess[1], "line": span.line - 1, "text": mended}
    elif path and (removal := _REMOVAL.match(finding.help)):
        key = removal[1] or path[-1]
        described["remove"] = path if key == path[-1] else (*path, key)
    if finding.code == UNCONFIRMED_WORDS.name:
        described["help"] = ""
        waiting = (w for w in unconfirmed_in(file.pack) if file.file and w.path == file.file.path)
        for words in waiting:
            if words.field_path == span.field_path[:-1]:
                place = path_in(file.value, file.record, words.field_path)
                described["confirm"] = {"path": (*place, "confirmed"), "code": words.code}
    code = all_codes().get(finding.code)
    if file.file and finding.severity == "warning" and code and code.acceptable:
        described["canAccept"] = True
    return described
