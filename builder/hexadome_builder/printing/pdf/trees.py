"""Parses the card templates' HTML, several times faster than a parser that mends bad markup."""

import html
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, TreeBuilder

from hexadome_builder.printing.base.errors import TemplateError

_TAG_AND_TEXT = re.compile(r"<(/?)(\w+)([^<>]*)>([^<]*)")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_VOID = ("img", "br")
_AS_CSS = (("style", "{}"), ("id", '-weasy-anchor:"{}"'), ("lang", '-weasy-lang:"{}"'))


def parse(sources: Iterable[str]) -> tuple[list[Element], str]:
    """An element for each source, and a stylesheet that stands for `style`, `id` and `lang`.

    WeasyPrint computes a style anew for each element that has one of those, and for all inside it.
    """
    parser = _Parser()
    elements = [parser.element(source) for source in sources]
    return elements, "".join(f".{name}{{{rules}}}" for rules, name in parser.classes.items())


class _Parser:
    def __init__(self) -> None:
        self.classes: dict[str, str] = {}
        self._attributes: dict[str, dict[str, str]] = {}

    def element(self, source: str) -> Element:
        builder = TreeBuilder()
        unclosed: list[str] = []
        for closing, tag, attributes, text in _TAG_AND_TEXT.findall(source.strip()):
            if not closing:
                builder.start(tag, self._with_class(attributes))
                unclosed.append(tag)
            if closing or tag in _VOID:
                if not unclosed or unclosed.pop() != tag:
                    raise TemplateError(f"A card template has a stray </{tag}>.")
                builder.end(tag)
            if text:
                builder.data(html.unescape(text))
        if unclosed:
            raise TemplateError(f"A card template never closes its <{unclosed[-1]}>.")
        return builder.close()

    def _with_class(self, written: str) -> dict[str, str]:
        if written not in self._attributes:
            found = {name: html.unescape(value) for name, value in _ATTRIBUTE.findall(written)}
            if rules := [rule.format(found.pop(name)) for name, rule in _AS_CSS if name in found]:
                shared = self.classes.setdefault(";".join(rules), f"s{len(self.classes)}")
                found["class"] = f"{shared} {found.get('class', '')}"
            self._attributes[written] = found
        return dict(self._attributes[written])
