"""A progress bar for games, on stderr and only in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def games_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the games played and the games planned."""
    if not sys.stderr.isatty():
        yield lambda played, planned: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = ("Playing test games", BarColumn(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda played, planned: bar.update(task, completed=played, total=planned)
