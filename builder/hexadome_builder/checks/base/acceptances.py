"""`accept` in an item's file: warnings that its author has seen and wants to keep."""

from collections.abc import Iterable, Iterator

from hexadome_builder.checks.base.codes import Code, all_codes
from hexadome_builder.checks.base.complexity_limits import TOO_INTRICATE
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic, Span, closest_match
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.yaml.load_errors import quoted

BAD_ACCEPT = Code(
    "bad-accept",
    ("error",),
    """`accept` names something that can't be accepted, or gives no reason.

    An item's file can accept a warning or a note about that file: write its code and why the card
    is meant to be so. An error must be mended, and so must a warning about the pack's files.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    health: 9
    accept:
      <unusual-valeu|unusual-value>: She is the boss of a one-against-all game.
    """,
)
UNUSED_ACCEPT = Code(
    "unused-accept",
    ("warning",),
    """`accept` names a warning that the file doesn't get.

    Left in place, it would hide the next such mistake in that file.
    """,
    """
    == characters/parvati.yaml
    extends: core/parvati
    health: <4|9>
    accept:
      unusual-value: She is the boss of a one-against-all game.
    """,
    acceptable=False,
)


def reason_for(pack: LoadedPack, finding: Diagnostic) -> str | None:
    """Why the file that the finding is in accepts it, if it does."""
    item = pack.items_by_file.get(finding.span.file) if finding.span else None
    if item is None or finding.severity == "error" or finding.code not in item.accept:
        return None
    code = all_codes().get(finding.code)
    return item.accept[finding.code] if code and code.acceptable else None


def unaccepted(pack: LoadedPack, findings: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [finding for finding in findings if reason_for(pack, finding) is None]


def faulty_acceptances(index: PackIndex) -> Iterator[Diagnostic]:
    for name, reason, span in _written(index.pack):
        code = all_codes().get(name)
        if code is None:
            guess = closest_match(name, all_codes())
            help = f"Did you mean `{guess}`?" if guess else "`hexadome explain` lists the codes."
            yield BAD_ACCEPT.at(span, f"There is no warning {quoted(name)}.", help)
        elif not _can_be_accepted(code):
            kind = "an error, which" if code.severities == ("error",) else "a warning that"
            help = f"Remove this line and mend the fault: `hexadome explain {name}` shows how."
            yield BAD_ACCEPT.at(span, f"`{name}` is {kind} can't be accepted.", help)
        elif not reason.strip():
            help = f"Say why the card is meant to be so: `{name}: It is a boss.`"
            yield BAD_ACCEPT.at(span, f"`{name}` is accepted with no reason.", help)


def unused_acceptances(
    pack: LoadedPack, findings: Iterable[Diagnostic], static_only: bool
) -> Iterator[Diagnostic]:
    """With `static_only`, no game was played and no card laid out, so such codes are skipped."""
    found = {(each.span.file, each.code): each for each in findings if each.span}
    silenced = {key for key, each in found.items() if each.severity != "error"}
    cut_short = pack.broken or any(code == TOO_INTRICATE.name for _, code in found)
    for name, _, span in () if cut_short else _written(pack):
        code = all_codes().get(name)
        if not (code and _can_be_accepted(code)) or (span.file, name) in silenced:
            continue
        if (span.file, name) in found:
            message = f"Here `{name}` is an error, which can't be accepted."
            yield BAD_ACCEPT.at(span, message, "Remove this line and mend the fault.")
        # A note may depend on the seed, so accepting one is never reported as unused.
        elif code.severities != ("note",) and (code.is_static or not static_only):
            message = f"This file has no `{name}` warning to accept."
            yield UNUSED_ACCEPT.at(span, message, "Remove this line.")


def _can_be_accepted(code: Code) -> bool:
    return code.acceptable and code.severities != ("error",)


def _written(pack: LoadedPack) -> Iterator[tuple[str, str, Span]]:
    """An acceptance that is inherited is judged in the file that has it."""
    for file, item in pack.items_by_file.items():
        for name, reason in item.accept.items():
            if (span := pack.locate(item, "accept", name)).file == file:
                yield name, reason, span
