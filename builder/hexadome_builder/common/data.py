"""Finds the schemas, shipped packs and templates, in a wheel or in a checkout."""

from pathlib import Path
from typing import Literal


def data_folder(name: Literal["schemas", "content", "templates"]) -> Path:
    package = Path(__file__).resolve().parents[1]
    installed = package / "_data"
    return (installed if installed.is_dir() else package.parents[1]) / name
