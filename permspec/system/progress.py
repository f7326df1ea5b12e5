"""Shows how far a long job has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[int], object]
"""Is told how many more steps are done."""


@contextmanager
def progress_bar(title: str, steps: int) -> Iterator[Advance]:
    """With the time left. It shows on stderr if that is a terminal, and leaves nothing behind."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        task = bar.add_task(title, total=steps)
        yield lambda done: bar.advance(task, done)
