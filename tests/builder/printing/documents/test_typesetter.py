import shutil
from pathlib import Path

import pypdfium2
import pytest
from markupsafe import Markup

from builder.printing.workshop import Workshop, tactic
from hexadome_builder.common.data import data_folder
from hexadome_builder.printing.base import assets, markup
from hexadome_builder.printing.base.errors import PrintError, TemplateError, how_to_install_pango
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.documents.layout.typesetter import Typesetter
from hexadome_builder.printing.pdf import renderer
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import Words

BOX = '<div id="box:a" style="width:30mm;height:6mm"><div id="fit:a">{}</div></div>'


def typeset(shop: Workshop, monkeypatch: pytest.MonkeyPatch, html: str) -> bytes:
    monkeypatch.setattr(markup, "fill", lambda *_, **__: Markup(html))
    pack = shop.load()
    typesetter = Typesetter(pack, Wording(pack, "en"), PrintOptions(cache=shop.cache))
    return typesetter.pdf("documents/any.html.j2", fits={"a": pack.library.tactics["fan/feint"]})


def test_a_document_is_rendered_once(shop: Workshop, monkeypatch: pytest.MonkeyPatch) -> None:
    pdf = typeset(shop, monkeypatch, BOX.format("Short"))
    assert pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded() == "Short"
    monkeypatch.delattr(renderer, "lay_out")
    assert typeset(shop, monkeypatch, BOX.format("Short")) == pdf


@pytest.mark.parametrize(
    ("text", "code"), [("Far too long " * 5, "text-overflow"), ("武", "missing-glyph")]
)
def test_a_documents_fault_is_traced_to_its_file(
    shop: Workshop, monkeypatch: pytest.MonkeyPatch, text: str, code: str
) -> None:
    shop.write("tactics/feint.yaml", tactic(text, "F2"))
    with pytest.raises(PrintError) as raised:
        typeset(shop, monkeypatch, BOX.format(text))
    (fault,) = raised.value.diagnostics
    assert (fault.code, Path(fault.span.file).name) == (code, "feint.yaml")


@pytest.mark.parametrize(
    "html",
    [
        '<img src="absent.svg">',
        '<img src="/icon?name=sucess&ink=black">',
        '<img src="{own_file}">',
        '<img src="/%2E%2E/README.md">',
        '<p style="font-family: serif">Text',
    ],
)
def test_nothing_is_missed_in_silence_or_read_from_outside(tmp_path: Path, html: str) -> None:
    own_file = shutil.copy(data_folder("templates") / "icons" / "block.svg", tmp_path)
    with pytest.raises(TemplateError):
        renderer.write_pdf(renderer.lay_out(html.format(own_file=Path(own_file).as_uri())))


def test_a_line_is_never_broken_after_its_first_word() -> None:
    text = markup.rich_html((Words("For this comparison, you have "), Words("Hope", "name")), {})
    html = "".join(
        f'<p id="{n}" style="font-size:12pt;width:{n / 4}mm">{text}</p>' for n in range(198, 216)
    )
    (page,) = renderer.lay_out(f"<style>p {{ margin: 0; line-height: 5mm }}</style>{html}")
    assert {round(box.height) for box in page.boxes.values()} == {10}


def test_a_font_that_is_not_there_is_an_error() -> None:
    with pytest.raises(TemplateError, match=r"Absent\.ttf"):
        renderer.lay_out(
            "<style>@font-face { font-family: A; src: url(/fonts/Absent.ttf) }</style>"
        )
    with pytest.raises(TemplateError, match="outside"):
        assets.read_asset("../README.md")


@pytest.mark.parametrize(
    ("system", "distribution", "command"),
    [("darwin", "", "brew"), ("linux", "rocky rhel fedora", "dnf"), ("linux", "ubuntu", "apt-get")],
)
def test_the_install_command_suits_the_system(system: str, distribution: str, command: str) -> None:
    assert command in how_to_install_pango(system, distribution)
