"""The card products that print shops sell, and the one that suits each kind of card."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.kinds import CardKind
from hexadome_builder.printing.base.options import PrintOptions, Shop, Size

ORDER_FILE = "order.txt"

_SLACK = 0.5
"""Millimetres by which a product may be smaller than a card, as sizes are rounded."""


class Product(NamedTuple):
    name: str
    size: Size
    """Once it is cut."""
    pixels: tuple[int, int]
    """Of the shop's template at 300 dpi, with its bleed."""


_PRODUCTS: Mapping[Shop, tuple[Product, ...]] = {
    "game-crafter": (
        Product("Mini Deck", Size(44.45, 63.5), (600, 825)),
        Product("Poker Deck", Size(63.5, 88.9), (825, 1125)),
        Product("Tarot Deck", Size(69.85, 120.65), (900, 1500)),
        Product("Jumbo Deck", Size(88.9, 139.7), (1125, 1725)),
    ),
    "makeplayingcards": (
        Product("Mini Cards", Size(44.45, 63.5), (597, 822)),
        Product("Game Cards", Size(63, 88), (816, 1110)),
        Product("Poker Cards", Size(63.5, 88.9), (822, 1122)),
        Product("Jumbo Cards", Size(88.9, 127), (1122, 1572)),
    ),
}
"""Smallest first."""


def products_for(kinds: Iterable[CardKind], options: PrintOptions) -> dict[CardKind, Product]:
    """The smallest that holds each kind. There are none if no shop was chosen."""
    products = _PRODUCTS.get(options.shop, ())
    found = {}
    for kind in kinds if products else ():
        size = options.size_of(kind)
        fitting = [
            product
            for product in products
            if all(ours <= theirs + _SLACK for ours, theirs in zip(size, product.size, strict=True))
        ]
        if not fitting:
            raise OptionError(
                f"--shop {options.shop}: a {kind} card of {size} is larger than its"
                f" {products[-1].name}, {products[-1].size}. Give a smaller --size."
            )
        found[kind] = fitting[0]
    return found


def order_text(products: Mapping[CardKind, Product], shop: Shop) -> str:
    return "".join(
        f"For {kind} cards, order {shop}'s {name} ({size}): {width} x {height} px.\n"
        for kind, (name, size, (width, height)) in products.items()
    )
