"""A playtest as one HTML page that needs no other file."""

from html import escape

from hexadome_builder.playtest.figures import Json
from hexadome_builder.playtest.results import Results
from hexadome_builder.playtest.text import text_of


def page_of(results: Results, summary: Json) -> str:
    return f'<!DOCTYPE html><meta charset="utf-8"><pre>{escape(text_of(summary))}</pre>'
