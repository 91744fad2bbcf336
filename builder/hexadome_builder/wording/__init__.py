"""Rules text, generated from the mechanics through a language's locale files."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Wording", "chosen_languages", "known_languages", "languages"]

if TYPE_CHECKING:
    from hexadome_builder.wording.item_wording import Wording
    from hexadome_builder.wording.pack_languages import chosen_languages, known_languages, languages
else:

    def __getattr__(name: str) -> object:
        """Imports late: a render process needs `rich_text` and `texts`, not the engine."""
        if name not in __all__:
            raise AttributeError(name)
        module = "item_wording" if name == "Wording" else "pack_languages"
        return getattr(import_module(f"{__name__}.{module}"), name)
