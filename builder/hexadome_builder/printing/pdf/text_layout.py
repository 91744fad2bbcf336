"""Lays out and paints the text of card faces with WeasyPrint.

A page costs WeasyPrint as much as several lines of text, so a whole batch is laid out on one, and
each phrase or icon that recurs is painted once. That takes WeasyPrint's boxes, which it doesn't
document: pyproject.toml names the versions tried, and a test compares this with its own painting.
"""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from xml.etree import ElementTree

from hexadome_builder.printing.base.errors import TemplateError
from hexadome_builder.printing.base.options import Box
from hexadome_builder.printing.base.typefaces import Typefaces
from hexadome_builder.printing.pdf import renderer

STYLESHEET = "cards/cards.css"
_DEFAULTS = "cards/defaults.css"
_DOCTYPE = '<!DOCTYPE body [<!ENTITY nbsp "&#160;"><!ENTITY ensp "&#8194;">]>'
_ATTRIBUTES_AS_CSS = {"style": "{}", "id": '-weasy-anchor:"{}"', "lang": '-weasy-lang:"{}"'}


@dataclass(frozen=True)
class TextLayout:
    boxes: Mapping[str, Box]
    """Where each element with an id lies."""
    inline_boxes: Sequence[Any]
    """WeasyPrint's boxes of text and images."""
    page: renderer.Page


def lay_out(faces: Sequence[str], own: Iterable[Typefaces] = ()) -> list[TextLayout]:
    """Each face is one `section`, in HTML that is also well-formed XML."""
    sections, styles = _parse(faces)
    page, *_ = renderer.lay_out(
        f"<style>{styles}</style>",
        "cards",
        [STYLESHEET],
        body=sections,
        defaults=_DEFAULTS,
        own=own,
        reuse_lines=True,
    )
    found = {}
    for box in _descendants(page.page._page_box, stop_at="section"):
        if box.element_tag == "section":
            found[box.element] = _text_layout(box, page)
    return [found[section] for section in sections]


def paint(layouts: Sequence[TextLayout]) -> tuple[bytes, list[bytes]]:
    """A PDF whose one page has the resources, and each layout's operators.

    They are in CSS pixels, from the top left.
    """
    painted: list[bytes] = []

    def paint_all(stream: Any, scale: float) -> None:
        painter = _BoxPainter(stream)
        painted.extend(b"\n".join(map(painter.paint, layout.inline_boxes)) for layout in layouts)

    blank = copy.copy(layouts[0].page.page)
    blank.paint, blank.anchors = paint_all, {}
    return renderer.write_pdf([replace(layouts[0].page, page=blank)], compress=False), painted


def _parse(faces: Sequence[str]) -> tuple[list[ElementTree.Element], str]:
    """An element for each face, and a stylesheet of classes that replace `style`, `id` and `lang`.

    WeasyPrint shares no computed style with an element that has one of those, or any inside it.
    """
    try:
        body = ElementTree.fromstring(f"{_DOCTYPE}<body>{''.join(faces)}</body>")
    except ElementTree.ParseError as error:
        raise TemplateError(f"A card template is not well-formed XML: {error}.") from None
    classes: dict[str, str] = {}
    for element in body.iter():
        rules = ";".join(
            rule.format(element.attrib.pop(name))
            for name, rule in _ATTRIBUTES_AS_CSS.items()
            if name in element.attrib
        )
        if rules:
            shared = classes.setdefault(rules, f"s{len(classes)}")
            element.set("class", f"{shared} {element.get('class', '')}")
    return list(body), "".join(f".{name}{{{rules}}}" for rules, name in classes.items())


def _text_layout(section: Any, page: renderer.Page) -> TextLayout:
    boxes: dict[str, Box] = {}
    inline_boxes = []
    for box in _descendants(section):
        if hasattr(box, "pango_layout"):
            if box.text.strip():
                inline_boxes.append(box)
            continue
        if hasattr(box, "replacement"):
            inline_boxes.append(box)
        if (name := box.style["anchor"]) and name not in boxes:
            boxes[name] = Box(*(length * renderer.MM_PER_PIXEL for length in box.hit_area()))
    return TextLayout(boxes, inline_boxes, page)


def _descendants(root: Any, stop_at: str = "") -> Iterator[Any]:
    """The root and the boxes inside it, in document order."""
    waiting = [root]
    while waiting:
        box = waiting.pop()
        yield box
        if box.element_tag != stop_at:
            waiting += getattr(box, "children", ())[::-1]


class _BoxPainter:
    """Has WeasyPrint paint each phrase or icon once, and reuses its operators after that."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self._made: dict[object, tuple[float, float, bytes]] = {}

    def paint(self, box: Any) -> bytes:
        key: object
        if hasattr(box, "replacement"):
            key = box.replacement, box.width, box.height
            x, y = box.content_box_x(), box.content_box_y()
        else:
            line = box.pango_layout
            key = line.text, line.justification_spacing, id(box.style.parent_style)
            x, y = box.position_x, box.position_y + box.baseline
        if key not in self._made:
            self._made[key] = x, y, self._painted(box)
        first_x, first_y, operators = self._made[key]
        return b"q 1 0 0 1 %.4f %.4f cm\n%b\nQ" % (x - first_x, y - first_y, operators)

    def _painted(self, box: Any) -> bytes:
        from weasyprint.draw import draw_replacedbox
        from weasyprint.draw.text import draw_text

        # A fresh stream assumes no colour or font, so the operators can stand anywhere.
        stream = self._stream.clone()
        if hasattr(box, "replacement"):
            draw_replacedbox(stream, box)
        else:
            draw_text(stream, box, 0, "clip", "none")
        lines = (each if isinstance(each, bytes) else str(each).encode() for each in stream.stream)
        return b"\n".join(lines).replace(b">0<", b"")  # Most pairs of letters have no kerning.
