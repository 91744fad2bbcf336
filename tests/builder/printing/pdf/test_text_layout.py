"""Laying a batch of faces out on one page gives what WeasyPrint gives by itself, a face a page."""

from dataclasses import replace
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops

from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base.errors import TemplateError
from hexadome_builder.printing.base.kinds import FITS
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.selection import Selection, picks
from hexadome_builder.printing.cards import batches
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.pdf import renderer, text_layout
from hexadome_builder.printing.runs.print_run import PrintRun

SAMPLE = Path(__file__).parents[3] / "packs" / "night-shift"


def faces_of_every_layout():
    found = {}
    for pack in load_packs([SAMPLE, "core", "team-play"]).packs:
        for card, face in PrintRun.of(pack, "fr", picks(pack, None, Selection())).sides(True):
            if face.kind == "character" and face.pools and pack.is_shipped:
                face = replace(face, layout="portrait")
            request = RenderQueue(PrintOptions()).request(card, face)
            html = batches._html(request, batches.attempts(face, request.stock)[0])
            found[face.layout, face.kind, bool(face.footer.marks), pack] = html
    assert {layout for layout, *_ in found} == set(FITS)
    tactic = next(html for html in found.values() if 'class="effect"' in html)
    awkward = "&lt;b&gt; &amp;amp; one<br/>two" + " and on" * 60
    return [*found.values(), tactic.replace("<p>", f"<p>{awkward}", 1)]


def seen(pdf, page=0):
    page = pypdfium2.PdfDocument(pdf)[page]
    corner = (0, page.get_height() - 360, page.get_width() - 260, 0)
    # On grey, since much of the text is white.
    picture = page.render(scale=2, crop=corner, fill_color=(128, 128, 128, 255)).to_pil()
    return picture, sorted("".join(page.get_textpage().get_text_range().split()))


def test_faces_are_measured_and_painted_as_weasyprint_would(tmp_path):
    faces = faces_of_every_layout()
    laid_out = text_layout.lay_out(faces)
    with_fonts, texts = text_layout.paint(laid_out)
    (tmp_path / "fonts.pdf").write_bytes(with_fonts)
    for html, layout, text in zip(faces, laid_out, texts, strict=True):
        (page,) = renderer.lay_out(html, "cards", [text_layout.STYLESHEET])
        assert layout.boxes.keys() == page.boxes.keys()
        for name, box in page.boxes.items():
            assert layout.boxes[name] == pytest.approx(box)
        with pikepdf.open(tmp_path / "fonts.pdf") as pdf:
            place = f".75 0 0 -.75 0 {pdf.pages[0].mediabox[3]} cm\n".encode()
            pdf.pages[0].Contents = pdf.make_stream(place + text)
            pdf.save(tmp_path / "quick.pdf")
        quick, quick_letters = seen((tmp_path / "quick.pdf").read_bytes())
        usual, usual_letters = seen(renderer.write_pdf([page]))
        assert quick_letters == usual_letters
        assert ImageChops.difference(quick, usual).convert("L").getextrema()[1] < 90


@pytest.mark.parametrize("html", ["<p><b>a</p></b>", "<p><b>a</b>", "<p>a</p></p>"])
def test_a_template_with_unmatched_tags_is_refused(html):
    with pytest.raises(TemplateError):
        text_layout.lay_out([html])


def test_a_phrase_that_recurs_is_measured_anew_in_another_size_or_width():
    text = "Draw two tactics and discard one of them."
    faces = [
        f'<section style="width:{width}mm;font-size:{points}pt"><p id="a">{text}</p></section>'
        for width, points in ((80, 8), (20, 8), (80, 16), (80, 8))
    ]
    lines = [len(layout.inline_boxes) for layout in text_layout.lay_out(faces)]
    assert lines == [len(text_layout.lay_out([face])[0].inline_boxes) for face in faces]
    assert lines[0] == 1 < min(lines[1:3])
