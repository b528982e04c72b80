"""What the methods share: their sums, and the running of short kernel calls."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from math import comb
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from .._kernel import _native
from .._kernel.threads import in_order
from .._rules.rules import Rules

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


def seconds_a_hand(rules: Rules) -> float:
    """To score one. Like all costs here it is a fixed figure, from one core of a server, so that
    the same question gets the same method on every machine."""
    if rules.two_and_three:
        seconds = 0.8e-9 * comb(rules.held[0], 2)
    else:
        seconds = 10e-9 if rules.wild else 6e-9 if rules.high.is_badugi else 0.8e-9
    return seconds * (2 if rules.low else 1)


def seconds_a_deal(rules: Rules, players: int) -> float:
    return 2e-9 + players * (0.9e-9 + seconds_a_hand(rules))
