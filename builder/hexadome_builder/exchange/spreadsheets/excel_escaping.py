"""What spreadsheet programs do to text, and how to prevent or undo it."""

import re

_MONTHS = (
    "jan|ene", "feb|f[eé]v", "mar|mär", "apr|abr|avr", "may|mai", "jun|juin",
    "jul|juil", "aug|ago|ao[uû]", "sep", "oct|okt", "nov", "dec|dic|d[eé][cz]",
)  # fmt: skip
_MONTH = f"(?:{'|'.join(_MONTHS)})"
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_OTHER_VALUE = re.compile(
    r"[$€£(]?[\d .,:/-]*\d[\d .,:/-]*(?:e[+-]?\d+|[%$€£)]|[ap]m?)?"
    rf"|\d+[ /-]*{_MONTH}\w*[\d ./-]*|{_MONTH}\w*\.?[ /-]*\d[\d ,/-]*"
    r"|true|false|verdadero|falso|vrai|faux|wahr|falsch",
    re.IGNORECASE,
)
_PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_FAILED_FORMULA = re.compile(
    r"#[¡¿]?(?:DIV/0|ERROR|NAME|NOM|NOMBRE|NULL?O?|NUM|REF|SPILL|VALUE|VALEUR|VALOR)[!?]"
    r"|#N/[AD]|Err:\d{3}"
)
_GUARD = "'"


def guarded(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for a formula, date or number."""
    return _GUARD + text if _is_at_risk(text) else text


def unguarded(text: str) -> str:
    """The apostrophe of `'Tis` is part of the text, and that of `'009` is not."""
    return text[1:] if is_guarded(text) else text


def is_guarded(text: str) -> bool:
    rest = text[1:]
    return text.startswith(_GUARD) and (_is_at_risk(rest) or bool(_PLAIN_NUMBER.fullmatch(rest)))


def _is_at_risk(text: str) -> bool:
    bare = text.lstrip(_GUARD)
    if _PLAIN_NUMBER.fullmatch(bare):
        return bare != text
    # The patterns are slow on long texts, which no spreadsheet takes for a date.
    is_other = len(bare) < 40 and _OTHER_VALUE.fullmatch(bare)
    return bool(_FORMULA.match(bare) or is_other or is_failed_formula(bare))


def is_failed_formula(text: str) -> bool:
    return bool(_FAILED_FORMULA.fullmatch(text))


def lost_zeros(text: str, original: str) -> bool:
    """Whether `text` is what a spreadsheet makes of `original`, as 9 of 009 and 1.1 of 1.10."""
    both = [each.replace(",", ".") for each in (text, original)]
    are_numbers = all(re.fullmatch(r"\d{1,15}(\.\d{1,15})?", each) for each in both)
    return are_numbers and len(text) < len(original) and float(both[0]) == float(both[1])


def range_in_date(text: str) -> str | None:
    """The range, such as `1-3`, that a spreadsheet turned into this date, in either order."""
    text = re.sub(r"[ T]0?0:00(:00)?$", "", text.lower())
    named = re.fullmatch(rf"(\d\d?)[ ./-]+({_MONTH}\w*)\.?(?:[ /-]+\d+)?", text)
    named = named or re.fullmatch(rf"({_MONTH}\w*)\.?[ /-]+(\d\d?)(?:,? \d+)?", text)
    if named:
        day, name = sorted(named.groups())
        ends = [int(day), next(n for n, month in enumerate(_MONTHS, 1) if re.match(month, name))]
    elif figures := (
        re.fullmatch(r"\d{4}[./-](\d\d?)[./-](\d\d?)", text)
        or re.fullmatch(r"(\d\d?)[./-](\d\d?)[./-](?:\d\d){1,2}", text)
    ):
        ends = [int(end) for end in figures.groups()]
    else:
        return None
    return f"{min(ends)}-{max(ends)}"
