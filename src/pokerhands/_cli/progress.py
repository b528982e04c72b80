"""A progress bar on stderr, only on a terminal and only once a run has proved long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_PATIENCE = 0.5  # seconds


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float | None], None]]:
    """Gives a function that takes the fraction done, or None where that is unknown."""
    due = time.monotonic() + _PATIENCE
    on_terminal = sys.stderr.isatty()
    draw: Callable[[float | None], None] | None = None

    def report(fraction: float | None) -> None:
        nonlocal draw
        if not draw and on_terminal and time.monotonic() > due:
            draw = stack.enter_context(_rich_bar(label))
        if draw:
            draw(fraction)

    with ExitStack() as stack:
        yield report


@contextmanager
def _rich_bar(label: str) -> Iterator[Callable[[float | None], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done: bar.update(task, total=None if done is None else 1, completed=done)
