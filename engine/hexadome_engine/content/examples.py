"""Rule examples."""

from hexadome_engine.content.items import Item
from hexadome_engine.spec import part


@part
class Example(Item):
    """A position, what happens in it, and the outcome that the rules give."""
