"""A playtest as one HTML page that needs no other file."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.outputs import write_files
from hexadome_builder.common.templating import environment_for
from hexadome_builder.simulation.playtest import remarks
from hexadome_builder.simulation.playtest.metrics import AVERAGES
from hexadome_builder.simulation.playtest.running import Report
from hexadome_builder.simulation.power.measures import MEASURES
from hexadome_builder.web.reports import charts
from hexadome_builder.web.reports.replay_steps import replay_of, sample_games

_IMPORT = re.compile(r'^import [^;]* from "([^"]+)";\n', re.MULTILINE)


def files_in(folder: Path) -> tuple[Path, Path]:
    return folder / "playtest.html", folder / "playtest.json"


def write_report(report: Report, folder: Path, force: bool = False) -> Path:
    """Writes playtest.json and playtest.html, and gives the path of the page."""
    page, figures = files_in(folder)
    summary = json.dumps(report.json(), indent=2) + "\n"
    write_files({page: playtest_html(report), figures: summary}, force)
    return page


def playtest_html(report: Report) -> str:
    """Plays a few of the games again, to show them."""
    results = report.results
    folder, library = data_folder("templates") / "playtest", results.plan.environment.everything
    script = _bundled(folder / "replay.js", set())
    style = (folder.parent / "table/static/view/view.css").read_text(encoding="utf-8")
    replays = list(filter(None, map(replay_of, sample_games(results))))
    environment = environment_for("playtest")
    environment.finalize = lambda value: terminal_safe(value) if type(value) is str else value
    environment.globals |= {
        "say": remarks,
        "charts": charts,
        "AVERAGES": AVERAGES,
        "MEASURES": MEASURES,
        "heat_map": lambda id, counts: Markup(charts.heat_map(library, id, counts)),
    }
    environment.filters["chances"] = lambda ability: ability["available"] / ability["games"]
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("page.html.j2").render(
        report.json(),
        replays=replays,
        replay_style=Markup(style),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _bundled(module: Path, included: set[Path]) -> str:
    """A module after all that it imports, as one script. Their top-level names must differ."""
    if module in included:
        return ""
    included.add(module)
    source = module.read_text(encoding="utf-8")
    imported = ((module.parent / name).resolve() for name in _IMPORT.findall(source))
    return "".join(_bundled(each, included) for each in imported) + _IMPORT.sub("", source)
