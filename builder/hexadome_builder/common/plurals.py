"""Which plural form a number takes in a language, by Unicode's CLDR rules."""

from functools import lru_cache


@lru_cache(maxsize=1024)
def plural_form(number: int, language: str) -> str:
    """`zero`, `one`, `two`, `few`, `many` or `other`. An unknown language follows English."""
    from babel import Locale, UnknownLocaleError  # Imported late: it is slow to load.

    try:
        return Locale(language.partition("-")[0].lower()).plural_form(number)
    except (UnknownLocaleError, ValueError):
        return Locale("en").plural_form(number)
