"""The PDF of some of a pack's cards."""

import tempfile
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from hexadome_builder.common.diagnostics import Diagnostic, errors_in
from hexadome_builder.packs.yaml.load_errors import listed
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import Selection, picks
from hexadome_builder.printing.building import impose
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.runs.print_run import PrintRun, render_runs
from hexadome_builder.web.preview.pack_snapshot import PackSnapshot
from hexadome_engine.common.errors import HexadomeError

_SETTING_ASIDE = ("bad-file-name", "unknown-folder", "duplicate-id")
_HARMLESS = ("tactic-count",)


class UnprintableError(HexadomeError):
    """The cards asked for can't be printed as their files stand."""

    @classmethod
    def about(cls, error: Diagnostic) -> "UnprintableError":
        where = f" In `{error.span.file.rpartition('/')[2]}`:" if error.span else ""
        return cls(f"Mend the errors first.{where} {error.message}")


def card_ids(snapshot: PackSnapshot) -> list[str]:
    """What a tick box stands for: an entry's key and a kind of card."""
    versions = ((key, entry.good) for key, entry in snapshot.entries.items())
    return [f"{key}:{kind}" for key, good in versions if good for kind, _ in good.picks]


def cards_pdf(
    snapshot: PackSnapshot, ids: Collection[str], language: str, options: PrintOptions
) -> bytes:
    """With no ids, every card. A last good card is never printed: it is not what the file says."""
    known = set(card_ids(snapshot))
    if unknown := [id for id in ids if id not in known]:
        raise UnprintableError(f"The pack has no card {listed(unknown)} any more. Tick again.")
    keys = {id.rpartition(":")[0] for id in ids}
    entries = [entry for key, entry in snapshot.entries.items() if key in keys or not ids]
    chosen = set(ids) or known
    wanted = {
        pick
        for entry in entries
        for pick in (entry.good.picks if entry.good else ())
        if f"{entry.key}:{pick[0]}" in chosen
    }
    errors = errors_in(snapshot.findings)
    # A file that is set aside for its name may be a card, which "all cards" would then lack.
    is_short = not ids and any(each.code in _SETTING_ASIDE for each in errors)
    if is_short or not all(entry.is_current for entry in entries):
        label = f"{snapshot.pack.opened.source.label}/" if snapshot.pack else ""
        files = (
            e.span.file.removeprefix(label) for e in errors if e.span and e.code not in _HARMLESS
        )
        where = listed(dict.fromkeys(files), "and") or "the pack"
        raise UnprintableError(f"Mend the errors in {where} first.")
    if snapshot.pack is None or not wanted:
        raise UnprintableError("There is no card to print.")

    boxed = picks(snapshot.pack, None, Selection())
    run = PrintRun.of(
        snapshot.pack, language, Counter({p: n for p, n in boxed.items() if p in wanted})
    )
    run.with_documents = False
    queue = RenderQueue(options)
    found = render_runs([run], queue, options, with_backs=options.backs != "none")
    if errors := errors_in(found):
        raise UnprintableError.about(errors[0])
    with tempfile.TemporaryDirectory(prefix="hexadome-") as scratch:
        file = Path(scratch, "cards.pdf")
        impose(run, queue, options, file)
        return file.read_bytes()
