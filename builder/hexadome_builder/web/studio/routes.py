"""The studio's addresses. None takes a path: packs and items are looked up by name."""

from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from hexadome_builder.common.data import data_folder
from hexadome_builder.packs.yaml import limits
from hexadome_builder.web.studio.answers import (
    changing,
    for_others,
    home,
    outputs,
    uploads,
    viewing,
)
from hexadome_builder.web.studio.answers.calls import Answer, route
from hexadome_builder.web.studio.files.open_packs import OpenPacks

_LARGEST_ZIP = 200 * limits.MB


def studio_routes(packs: OpenPacks) -> list[BaseRoute]:
    front, made = home.Home(), outputs.Outputs()
    reading: dict[str, Answer] = {
        "/": lambda call: (viewing.page if viewing.names_a_pack(call) else front.page)(call),
        "/home": front.page,
        "/cover": front.cover,
        "/changes": viewing.changes,
        "/card": viewing.card,
        "/character": viewing.character,
        "/map": viewing.scenario_map,
        "/die": viewing.die,
        "/picture": viewing.picture,
        "/power": viewing.power,
        "/report": viewing.report,
        "/declaration": viewing.forms,
        "/choices": viewing.pack_choices,
        "/dependants": changing.dependants,
        "/download": made.download,
        "/sheet": made.sheet,
    }
    posting: dict[str, Answer] = {
        "/ask": changing.ask,
        "/value": changing.save_value,
        "/text": changing.save_text,
        "/create": changing.create,
        "/rename": changing.rename,
        "/delete": changing.delete,
        "/history": changing.history,
        "/playtest": changing.playtest,
        "/playtest/stop": changing.stop_playtest,
        "/playtest/apply": changing.apply_suggestion,
        "/new-pack": home.create_pack,
        "/pdf": made.pdf,
        "/document": made.document,
        "/kit": made.kit,
        "/export": made.export,
        "/share": made.keeping(for_others.post_files),
        "/check": made.keeping(for_others.check_report),
    }
    receiving: dict[str, tuple[Answer, int]] = {
        "/upload": (uploads.add_file, limits.ASSET_BYTES),
        "/import": (uploads.import_sheet, limits.ASSET_BYTES),
        "/open-zip": (uploads.open_zip, _LARGEST_ZIP),
        "/diff": (made.keeping(for_others.changes_page), _LARGEST_ZIP),
    }
    templates = data_folder("templates")
    return [
        *(route(packs, "GET", path, answer) for path, answer in reading.items()),
        *(route(packs, "POST", path, answer) for path, answer in posting.items()),
        *(route(packs, "POST", path, *each) for path, each in receiving.items()),
        Mount("/static", StaticFiles(directory=templates / "preview" / "static")),
        Mount("/words", StaticFiles(directory=templates / "preview" / "words")),
        Mount("/fonts", StaticFiles(directory=templates / "fonts")),
    ]
