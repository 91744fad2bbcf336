"""What the preview’s addresses give, and the command that serves them."""

import http.client
import signal
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from urllib.parse import urlsplit

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageStat

from builder.printing.workshop import Printout
from builder.web.client import PATIENCE
from builder.web.preview.sample_preview import BLACKOUT, LUMEN, picture
from hexadome_builder.cli import main
from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.options import POINTS_PER_MM


def pages_of(pdf):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)]


def test_the_picture_is_the_card_that_build_prints(files, preview):
    arguments = ["--only", "lumen", "--kind", "character", "--lang", "fr", "--jobs", "1"]
    out = files.folder / "out"
    CliRunner().invoke(main, ["build", str(files.pack), "--out", str(out), *arguments])
    printout = Printout(out / "night-shift" / "fr")
    card = printout.find("lumen")
    printed = printout.picture(card.page, card.box, per_mm=150 / 25.4)

    def difference(language):
        key = picture(preview.until(lambda page: True, lang=language))
        shown = Image.open(BytesIO(preview.ask(f"/card?key={key}&size=small").body))
        assert abs(shown.width - printed.width) <= 2 >= abs(shown.height - printed.height)
        # Coarse, since the two don't fall on the same grid of pixels.
        pair = (each.convert("L").resize((88, 126), Image.BOX) for each in (shown, printed))
        return ImageStat.Stat(ImageChops.difference(*pair).crop((2, 70, 86, 120))).mean[0]

    assert difference("fr") < difference("en") / 2


def test_an_authors_words_stand_beside_the_generated_text(files, start):
    files.edit("tactics/second-wind.yaml", "do:", "says: Run <i>2</i> more!\ndo:")
    CliRunner().invoke(main, ["confirm", str(files.pack), "--yes"])
    page = start().until(lambda page: True, item="tactics/second-wind").html()
    panel = page.partition('id="own-words"')[2].partition("</section>")[0]
    assert 0 < panel.index("Run &lt;i&gt;2") < panel.index("2 movement points")


def test_the_pdf_has_the_ticked_cards_only(preview):
    cards = ["tactics/second-wind:tactic", "characters/lumen:character"]
    pdf = preview.pdf(cards, "es", paper="letter").body
    printed = " ".join(pages_of(pdf))
    assert "Lámpara de arco" in printed
    assert ("NS04" in printed, "NS02" in printed) == (True, False)
    paper = sorted(side / POINTS_PER_MM for side in pypdfium2.PdfDocument(pdf)[0].get_size())
    assert paper == pytest.approx([215.9, 279.4])
    assert "NS02" in " ".join(pages_of(preview.pdf().body))


def test_a_last_good_card_is_never_printed(files, preview):
    files.edit(BLACKOUT, "dazzled", "dazled")
    preview.until(lambda page: page.findings)
    for cards in (["tactics/blackout:tactic"], []):
        refused = preview.pdf(cards)
        assert (refused.status, BLACKOUT in refused.body.decode()) == (409, True)
    assert preview.pdf(["tactics/overcharge:tactic"]).status == 200
    assert b"has no card" in preview.pdf(["tactics/gone:tactic"]).body
    assert b"`letter`" in preview.pdf(paper="leter").body


def test_a_refusal_names_the_broken_file_and_no_card_is_left_out(files, preview):
    files.edit("states/lit-up.yaml", "name:", "nmae:")
    assert preview.pdf().body == b"Mend the errors in `states/lit-up.yaml` first."
    files.edit("states/lit-up.yaml", "nmae:", "name:")
    (files.pack / BLACKOUT).rename(files.pack / "tactics/blackout.txt")
    assert preview.pdf().body == b"Mend the errors in `tactics/blackout.txt` first."


def test_no_address_reaches_a_file(files, preview):
    files.write("../private.css", "private")
    private = (files.folder / "private.css").as_posix()
    names = ["../private.css", "..%2Fprivate.css", "..\\private.css", private, "pack.yaml", "%00"]
    names += ["../../cards/cards.css", "../page.html.j2", "%2e%2e/page.html.j2", LUMEN]
    for start in (
        "/",
        "/static/",
        "/fonts/",
        "/words/",
        "/?pack=",
        "/download?id=",
        "/card?size=small&key=",
        "/map?item=",
        "/die?colour=",
    ):
        assert {preview.ask(start + name).status for name in names} == {404}, start
    assert preview.ask("/static/styles/frame.css").status == 200


def test_nonsense_in_an_address_is_harmless(preview):
    page = preview.ask("/?item=%3Cscript%3Ex%ff&lang=../zz&from=9999999999,a&with=%00")
    assert (page.status, b"<script>x" in page.body) == (200, False)


def test_a_port_in_use(files, preview):
    port = preview.server.port
    result = CliRunner().invoke(main, ["serve", str(files.pack), "--port", str(port)])
    assert (result.exit_code, f"Port {port} is in use" in result.stderr) == (2, True)


def test_what_is_not_there_is_refused():
    result = CliRunner().invoke(main, ["serve", "nowhere"])
    assert (result.exit_code, "There is no folder" in result.stderr) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C can't be sent to one process there")
def test_the_command_serves_until_ctrl_c(files):
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from hexadome_builder.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "serve", BLACKOUT, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=files.pack, **pipes) as process:
        try:
            address = process.stdout.readline().split()[-1]
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            while "<title>Blackout" not in (html := opener.open(address).read().decode()):
                revision = html.partition('data-revision="')[2].partition('"')[0]
                changes = f"{address.partition('?')[0]}changes?after={revision}"
                opener.open(changes, timeout=PATIENCE).close()
            # An open tab is always waiting for a change, and must not hold up the end.
            revision = html.partition('data-revision="')[2].partition('"')[0]
            tab = http.client.HTTPConnection(urlsplit(address).netloc)
            tab.request("GET", f"/changes?after={revision}")
            opener.open(address).close()
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=60)
            tab.close()
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in errors) == (0, False)


def test_many_requests_at_once_are_all_answered(start):
    fonts._open.cache_clear()
    preview = start()
    key = picture(preview.until(lambda page: True))
    paths = [f"/die?letter={letter}&colour=%23aa0000" for letter in "ROYGBK"]
    paths += [f"/card?key={key}&size=small"] * 3 + ["/?lang=es", "/?lang=fr"]
    with ThreadPoolExecutor(len(paths)) as pool:
        assert {response.status for response in pool.map(preview.ask, paths)} == {200}


def test_abandoned_long_polls_hold_up_nothing(preview):
    revision = preview.until(lambda page: True).revision
    for _ in range(50):
        with closing(http.client.HTTPConnection("127.0.0.1", preview.server.port)) as tab:
            tab.request("GET", f"/changes?after={revision}")
    with closing(http.client.HTTPConnection("127.0.0.1", preview.server.port, timeout=60)) as tab:
        tab.request("GET", "/")
        assert tab.getresponse().status == 200
