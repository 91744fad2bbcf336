"""Rules text, generated from the mechanics through a language's locale files."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Wording", "chosen_languages", "known_languages", "languages"]

if TYPE_CHECKING:
    from hexadome_builder.wording.items import Wording
    from hexadome_builder.wording.offered import chosen_languages, known_languages, languages
else:

    def __getattr__(name: str) -> object:
        """Imports late: a process that renders needs `rich` and `texts`, but not the engine."""
        if name not in __all__:
            raise AttributeError(name)
        module = "items" if name == "Wording" else "offered"
        return getattr(import_module(f"{__name__}.{module}"), name)
