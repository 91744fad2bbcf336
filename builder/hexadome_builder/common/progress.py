"""The progress bar of every slow command: on stderr, and only in a terminal."""

import atexit
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[..., None]]:
    """Gives a function to call with `(done, total)`, and with any text to show instead of those."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    # Imported late: rich is slow to load.
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    console = Console(stderr=True, highlight=False)
    columns = title, BarColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        atexit.register(bar.stop)  # Gives the cursor back if a daemon thread has the bar.
        task = bar.add_task("", total=None)
        yield lambda done, total, text="": bar.update(
            task, completed=done, total=total, description=text or f"{done}/{total}"
        )
