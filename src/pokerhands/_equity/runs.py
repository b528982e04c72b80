"""What the methods share: their sums, and the running of short kernel calls."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from .._kernel import _native
from .._kernel.threads import in_order

Totals: TypeAlias = NDArray[np.float64]
"""A row for each of the sums below, and a column for each player. equity.h defines them."""

WEIGHT, WINS, TIES, HIGH, LOW, SPREAD_0, SPREAD_1, SPREAD_2 = range(_native.SUMS)

CALL_SECONDS = 0.01
"""Long enough to hide Python's cost, and short enough for progress and Ctrl-C."""

Progress: TypeAlias = Callable[[float], object]
Task = TypeVar("Task")


def no_totals() -> Totals:
    return np.zeros((_native.SUMS, _native.MOST_PLAYERS))


@dataclass(frozen=True)
class Runner:
    threads: int
    progress: Progress | None = None

    def map(
        self, work: Callable[[Task], Totals], tasks: Iterable[Task]
    ) -> closing[Generator[tuple[Task, Totals], None, None]]:
        """The results come in order, so their sum does not depend on the number of threads."""
        return closing(in_order(lambda task: (task, work(task)), tasks, self.threads))

    def report(self, fraction: float) -> None:
        if self.progress:
            self.progress(float(fraction))

    def for_part(self, part: int, parts: int) -> "Runner":
        """A runner whose progress is that of one of several equal parts."""
        return replace(self, progress=lambda fraction: self.report((part + fraction) / parts))
