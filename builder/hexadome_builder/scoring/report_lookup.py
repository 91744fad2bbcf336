"""Finds the report that a user names: a file by itself, a file in a pack, or a shipped one's id."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from hexadome_builder.checks import static_checks
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.packs import Loaded, LoadError, load_packs
from hexadome_builder.packs.load.discovery import shipped_besides
from hexadome_builder.packs.load.lookup import find_among
from hexadome_builder.packs.load.standalone import StandaloneFile, is_at, pack_holding, read_up_to
from hexadome_builder.packs.schema.instantiate import SourceMap
from hexadome_builder.packs.yaml import limits, spellings
from hexadome_builder.packs.yaml.load_errors import refusal
from hexadome_builder.packs.yaml.nodes import Scalar
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.reports import REPORT_FORMAT, Report

ItemWithForm = TypeVar("ItemWithForm", Objective, Stratagem)


class FoundReport(NamedTuple):
    report: Report
    places: SourceMap
    loaded: Loaded


def is_saved_game(path: Path) -> bool:
    """Goes by the content, since a report can be JSON too and a game can have any file name."""
    if not path.is_file():
        return False
    data = read_up_to(path, limits.YAML_FILE_BYTES)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        # A long game's JSON is cut off by the read limit, so it doesn't parse.
        is_game = data.startswith(b"{") and b'"seed":' in data
        return is_game or (path.suffix.lower() == ".json" and b'"mission"' not in data)
    return isinstance(document, dict) and not document.keys().isdisjoint(("answers", "seed"))


def find_report(name: str, packs: Sequence[str]) -> FoundReport:
    """Raises LoadError if it, or a pack that it could draw on, has errors."""
    path = Path(name)
    if not path.exists() and not path.suffix[1:].isalnum():
        loaded = _load(packs, with_reports=True)
        named = find_among(loaded.library.reports, "report", name)
        return FoundReport(named, loaded.packs[0].places, loaded)
    loose, home = StandaloneFile(read_up_to(path, limits.YAML_FILE_BYTES), path), pack_holding(path)
    _refuse_newer_format(loose)
    targets: list[str | Path] = [*packs, *([home] if home else [])]
    loaded = _load(targets, bool(home or loose.written("extends")), path)
    for pack in loaded.packs:
        for file in pack.files.values():
            if isinstance(file.item, Report) and is_at(path, pack, file):
                return FoundReport(file.item, pack.places, loaded)
    report, places = loose.item("reports", loaded, _tabletop_only(loaded.library))
    assert isinstance(report, Report)
    return FoundReport(report, places, loaded)


def _refuse_newer_format(loose: StandaloneFile) -> None:
    node = loose.written("format")
    if isinstance(node, Scalar) and (format := spellings.number(node.text) or 0) > REPORT_FORMAT:
        message = f"This report is in format {format}, and this hexadome reads {REPORT_FORMAT}."
        raise refusal("newer-format", message, "Update hexadome.", node.span)


def _load(targets: Sequence[str | Path], with_reports: bool, file: Path | None = None) -> Loaded:
    """The packs that were named, and the shipped ones that have tabletop missions."""
    tabletop = [path for path in shipped_besides(targets).values() if (path / "battles").is_dir()]
    loaded = load_packs([*targets, *tabletop], shipped_examples=with_reports)
    own = [pack for pack in loaded.packs if not pack.is_shipped]
    found = [*loaded.diagnostics, *(each for pack in own for each in static_checks(pack))]
    errors = errors_in(found)
    # An error in one report must not keep another from being scored.
    reports = [(p, f) for p in loaded.packs for f in p.files.values() if f.kind == "reports"]
    if file and any(f.item and is_at(file, p, f) for p, f in reports):
        others = {pack.opened.source.shown(each.path) for pack, each in reports}
        errors = [each for each in errors if not (each.span and each.span.file in others)]
    if errors:
        raise LoadError(*errors)
    return loaded


def _tabletop_only(library: Library) -> Library:
    """Drops the HexaDome's objectives and stratagems, whose ids would be ambiguous in a report."""

    def kept(items: Mapping[str, ItemWithForm]) -> dict[str, ItemWithForm]:
        return {id: item for id, item in items.items() if item.form == "tabletop"}

    return replace(
        library, objectives=kept(library.objectives), stratagems=kept(library.stratagems)
    )
