"""Files for other people: a forum post's, the changes since a version, and the check's report."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from hexadome_builder.checks.review import ReviewOptions, review
from hexadome_builder.common.cache import default_folder
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.exchange.errata.pack_diff import compare, replacements_in
from hexadome_builder.exchange.pages.diff_page import diff_page
from hexadome_builder.exchange.sharing import ShareRequest, make_share
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.load.loader import load_one
from hexadome_builder.web.drawing import DRAWING
from hexadome_builder.web.preview.cards_pdf import UnprintableError
from hexadome_builder.web.reports.check_page import page_of
from hexadome_builder.web.studio.answers.calls import Call
from hexadome_builder.web.studio.answers.uploads import as_a_file

Named = tuple[str, bytes]


def post_files(call: Call) -> Named:
    live = call.opened.live
    loaded, stream = load_packs([live.path]), BytesIO()
    with DRAWING:
        made = make_share(loaded, ShareRequest(call.language), live.options({}))
    if not made.files:
        raise UnprintableError.about(errors_in(made.diagnostics)[0])
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, data in made.files.items():
            archive.writestr(name, data)
    return f"{loaded.packs[0].manifest.id}-to-post.zip", stream.getvalue()


def changes_page(call: Call) -> Named:
    """The body is the zip of the earlier version."""
    live = call.opened.live
    with as_a_file(call, "pack") as file, DRAWING:
        old, new = load_one(file.rename(file.with_suffix(".zip"))), load_one(live.path)
        page = diff_page(compare(old, new, call.language), live.options({}))
    return f"{new.manifest.id}-changes.html", page.encode()


def check_report(call: Call) -> Named:
    live, replays = call.opened.live, default_folder() / "replays"
    loaded, options = load_packs([live.path]), live.options({})
    with DRAWING:
        found = review(loaded, ReviewOptions(replays, options))
        page = page_of(found, False, options, replacements_in(loaded.packs), [replays, live.path])
    return f"{live.path.stem}-report.html", page.encode()
