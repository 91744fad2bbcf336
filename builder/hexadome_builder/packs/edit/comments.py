"""Puts the comments of lines that are replaced on the lines that take their place."""

import re
from collections.abc import Sequence


def with_comments(new: Sequence[str], old: Sequence[tuple[str, str]]) -> list[str]:
    """`old` has each line's YAML and its comment. Those whose line is gone go above the rest."""
    known = [words(line) for line in new]
    free, homes = list(range(len(new))), {}
    # A line is known by all of its words or, once they have changed, by the first.
    for length in (None, 1):
        for index, (code, _) in enumerate(old):
            alike = (at for at in free if known[at][:length] == words(code)[:length])
            if code.strip() and index not in homes and (home := next(alike, None)) is not None:
                homes[index] = free.pop(free.index(home))
    blocks = [[line] for line in new]
    orphans: list[str] = []
    above: list[str] = []
    for index, (code, comment) in enumerate(old):
        if index in homes:
            line = new[homes[index]]
            blocks[homes[index]] = [*_level_with(line, above), line + comment]
            above = []
        else:
            above += [comment] if comment else []
            if code.strip():
                orphans, above = orphans + above, []
    return [*_level_with(old[0][0], orphans + above), *(line for each in blocks for line in each)]


def words(line: str) -> list[str]:
    """Numbers are left out: they are what an edit most often changes."""
    return re.findall(r"[^\W\d]+", line)


def _level_with(line: str, comments: Sequence[str]) -> list[str]:
    return [re.sub(r"\S.*", "", line) + comment.lstrip() for comment in comments]
