"""A playtest as one HTML page that needs no other file."""

import json
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.outputs import write_files
from hexadome_builder.common.templating import environment_for
from hexadome_builder.printing.base import maps
from hexadome_builder.simulation.playtest import remarks
from hexadome_builder.simulation.playtest.metrics import AVERAGES
from hexadome_builder.simulation.playtest.running import Report
from hexadome_builder.simulation.power.measures import MEASURES
from hexadome_builder.web.reports import charts
from hexadome_builder.web.reports.replay_steps import Token, replay_of, sample_games
from hexadome_engine.model.components import Terrain
from hexadome_engine.model.library import Library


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
    script = (folder / "replay.js").read_text(encoding="utf-8")
    replays = list(filter(None, map(replay_of, sample_games(results))))
    environment = environment_for("playtest")
    environment.finalize = lambda value: terminal_safe(value) if type(value) is str else value
    environment.globals |= {
        "say": remarks,
        "charts": charts,
        "AVERAGES": AVERAGES,
        "MEASURES": MEASURES,
        "zone_shape": Markup(maps.hexagon(maps.ORIGIN, maps.SCORING)),
        "terrain_shape": _terrain_shape,
        "heat_map": lambda id, counts: Markup(charts.heat_map(library, id, counts)),
    }
    environment.filters["chances"] = lambda ability: ability["available"] / ability["games"]
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("page.html.j2").render(
        report.json(),
        replays=replays,
        boards={id: _bare_board(library, id) for id in (each.data["scenario"] for each in replays)},
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _bare_board(library: Library, scenario: str) -> Markup:
    """Without what can move: the replay draws that."""
    drawing = charts.map_of(library, scenario)
    return Markup(maps.board_svg(replace(drawing, terrain={}, scoring_zone=None)))


def _terrain_shape(token: Token) -> Markup:
    """Terrain on the ground is drawn as wide as it reaches."""
    assert isinstance(token.item, Terrain)
    return Markup(maps.terrain_shape(maps.ORIGIN, token.item, 0.65 + 1.65 * token.reach))
