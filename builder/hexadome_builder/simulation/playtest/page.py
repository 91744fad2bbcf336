"""A playtest as one HTML page that needs no other file."""

from base64 import b64encode
from dataclasses import replace
from hashlib import sha256

from markupsafe import Markup

from hexadome_builder.common.data import data_folder
from hexadome_builder.common.reporting import harmless
from hexadome_builder.common.templating import environment_for
from hexadome_builder.printing.base import maps
from hexadome_builder.simulation.playtest import charts, remarks
from hexadome_builder.simulation.playtest.figures import AVERAGES, Json
from hexadome_builder.simulation.playtest.frames import replay_of, showings
from hexadome_builder.simulation.playtest.results import Results
from hexadome_engine.model.library import Library


def page_of(results: Results, summary: Json) -> str:
    folder, library = data_folder("templates") / "playtest", results.plan.stage.everything
    script = (folder / "replay.js").read_text(encoding="utf-8")
    replays = list(filter(None, map(replay_of, showings(results))))
    environment = environment_for("playtest")
    environment.finalize = lambda value: harmless(value) if type(value) is str else value
    environment.globals |= {
        "say": remarks,
        "charts": charts,
        "AVERAGES": AVERAGES,
        "heat_map": lambda id, counts: Markup(charts.heat_map(library, id, counts)),
    }
    environment.filters["chances"] = lambda ability: ability["available"] / ability["games"]
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("page.html.j2").render(
        summary,
        replays=replays,
        boards={each["scenario"]: _bare_board(library, each["scenario"]) for each in replays},
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _bare_board(library: Library, scenario: str) -> Markup:
    """Without what can move: the replay draws that."""
    drawing = charts.map_of(library, scenario)
    return Markup(maps.board_svg(replace(drawing, terrain={}, scoring_zone=None)))
