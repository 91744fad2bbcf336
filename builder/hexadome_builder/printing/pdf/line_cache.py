"""Has WeasyPrint measure each phrase of a batch once: cards repeat timings, footers and terms.

It replaces a function that WeasyPrint doesn't document, so only one thread may lay out meanwhile.
"""

import contextlib
from collections.abc import Iterator
from typing import Any


@contextlib.contextmanager
def reusing_lines() -> Iterator[None]:
    """Not for `::first-line` or `text-overflow`, which change a line after it is styled."""
    from weasyprint.layout import inline

    measure = inline.split_first_line
    lines: dict[object, tuple[object, object]] = {}

    def measure_once(text: str, style: Any, context: Any, *room: Any, **options: Any) -> object:
        # Elements that look alike share the parent style. It is kept, so its id stays its own.
        key = text, id(style.parent_style), room, *options.items()
        if key not in lines:
            lines[key] = measure(text, style, context, *room, **options), style.parent_style
        return lines[key][0]

    inline.split_first_line = measure_once
    try:
        yield
    finally:
        inline.split_first_line = measure
