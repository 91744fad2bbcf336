"""The functions that tests run inside a page. They are files, so that `make lint` sees them."""

from pathlib import Path


def javascript(name):
    return (Path(__file__).parent / f"{name}.js").read_text(encoding="utf-8")
