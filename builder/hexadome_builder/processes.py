"""What every user of several processes needs to know."""

import os

MOST_PROCESSES = 60
"""Windows can't wait on more."""


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
