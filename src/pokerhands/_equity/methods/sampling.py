"""Equity by sampling, with its standard errors.

When ranges seldom clash, all the players draw again on any clash. Otherwise each draws in turn from
what is left, and the deal is weighed by the chance that it would have come without a clash.
`guide.py`, `tilt.py` and `shards.py` keep those weights even. Where a draw costs far more than a
board and the goal is an error, each draw is played on several boards, and counts as one sample with
their mean share.

Errors are those of a weighted mean, with one unseen deal of the greatest weight counted in, so an
error is never below one part in the number of samples. Sums are made in a fixed order with no fused
multiply-add, so a seed gives the same bits on every path and at any thread count.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

import numpy as np

from ..._budget import budget
from ..._errors import LimitError
from ..._kernel import showdowns
from ..._kernel.batches import Ids
from ..._kernel.showdowns import (
    BLOCK,
    HIGH,
    LOW,
    POT,
    SPREAD_0,
    SPREAD_1,
    SPREAD_2,
    WEIGHT,
    Totals,
    no_totals,
)
from ..._kernel.threads import Runner
from ..._ranges.sets import Weights
from .. import costs
from ..spot import Spot
from .choosing import Choosing

MOST_SAMPLES = 10**12
_FIRST_SAMPLES = 2**14  # an error is not trusted before this many
_COSTLY_DRAW = 2  # boards
_MOST_BOARDS = 64
_LIGHT_DEAL = 0.003
_VARIANCE_RATIOS = (0, 0.5, 2, 5, 10, 20)  # roughly, by the board cards to come


class Goal(NamedTuple):
    """Sampling stops at `samples`, or once every standard error is below `error`."""

    samples: int
    error: float
    seed: int


class Sample(NamedTuple):
    totals: Totals
    size: int
    errors: Weights


class Watcher(Protocol):
    """Looks at every deal that is sampled."""

    def look(self, deals: Ids, weights: Weights) -> Any:
        """On any thread. What it gives goes to `add`, in order."""

    def add(self, seen: Any) -> None: ...

    def error(self) -> float: ...


def sample(
    spot: Spot, choosing: Choosing, goal: Goal, runner: Runner, watcher: Watcher | None = None
) -> Sample:
    def work(span: tuple[int, int]) -> tuple[Totals, Any]:
        if watcher:
            totals, deals, weights = logged(spot, choosing, goal.seed, span)
            return totals, watcher.look(deals, weights)
        totals = no_totals()
        showdowns.sample(
            spot.native, choosing.choosers, choosing.in_turn, goal.seed, *span, totals, boards
        )
        return totals, None

    a_board = costs.sample(spot.rules, spot.players, len(choosing.choosers))
    boards = _boards_a_draw(spot, choosing, a_board) if goal.error and not watcher else 1
    seconds = choosing.seconds + boards * a_board + (costs.WATCHED_DEAL if watcher else 0)
    total, size = no_totals(), 0
    with runner.map(work, spans(goal.samples, int(costs.CALL / seconds))) as results:
        for (_, count), (totals, seen) in results:
            total += totals
            size += count
            if watcher:
                watcher.add(seen)
            done = size / goal.samples
            if goal.error and size >= _FIRST_SAMPLES and total[WEIGHT, 0]:
                error = max(_errors(total, choosing).max(), watcher.error() if watcher else 0)
                done = max(done, (goal.error / error) ** 2)
                if goal.samples == MOST_SAMPLES and not choosing.is_tilted:
                    _check_reachable(goal.error, total[WEIGHT, 0] / size, seconds)
            if done >= 1:
                break
            runner.report(done)
    return Sample(total, size, _errors(total, choosing)[: spot.players])


def logged(
    spot: Spot, choosing: Choosing, seed: int, span: tuple[int, int]
) -> tuple[Totals, Ids, Weights]:
    """Some samples' totals, and those that are deals with their weights. A row has each player's
    cards and then the board, the known cards first in each."""
    width = spot.players * spot.rules.held[0] + spot.rules.board_size
    totals, deals, weights = no_totals(), np.empty((span[1], width), np.uint8), np.empty(span[1])
    how = choosing.choosers, choosing.in_turn
    showdowns.sample(spot.native, *how, seed, *span, totals, 1, deals, weights)
    is_a_deal = slice(None) if weights.all() else weights > 0
    return totals, deals[is_a_deal], weights[is_a_deal]


def _boards_a_draw(spot: Spot, choosing: Choosing, seconds_a_board: float) -> int:
    """Where drawing the players' holdings costs far more than a board, several boards for each draw
    reach an error sooner. The best number is the root of that cost times the board's part of the
    variance over the holdings' part. It is a power of two, so that dividing by it is exact."""
    cost_in_boards = choosing.seconds / seconds_a_board
    if cost_in_boards < _COSTLY_DRAW:
        return 1
    if choosing.mean_weight < _LIGHT_DEAL and not choosing.is_tilted:
        return 1  # the error is then mostly that of the unseen deal, which only draws reduce
    best_squared = cost_in_boards * _VARIANCE_RATIOS[spot.board_blanks]
    boards = 1
    while boards < _MOST_BOARDS and 2 * boards**2 <= best_squared:
        boards *= 2
    return boards


def spans(samples: int, longest: int) -> Iterator[tuple[int, int]]:
    """They grow with the run, so that it overshoots its goal by little."""
    first = 0
    while first < samples:
        blocks = min(longest, max(_FIRST_SAMPLES, first // 16)) // BLOCK
        count = min(max(1, blocks) * BLOCK, samples - first)
        yield first, count
        first += count


def _errors(totals: Totals, choosing: Choosing) -> Weights:
    """The standard errors of the weighted mean shares.

    One more deal is counted in, a whole pot from the mean and as heavy as a deal can be, so that
    what is too rare to have been seen does not pass for impossible. A tilt has no useful bound,
    and there a heavy deal of those seen stands in.
    """
    weight, squared = totals[WEIGHT, 0], totals[SPREAD_0, 0]
    if not weight:
        return np.ones(len(totals[WEIGHT]))
    mean = (totals[HIGH] + totals[LOW]) / weight
    spread = totals[SPREAD_2] - 2 * mean * totals[SPREAD_1] + mean**2 * squared
    unseen = min(1, heaviest_deal(choosing, weight, squared) / weight)
    errors: Weights = np.sqrt(np.maximum(spread, 0) / weight / weight / POT**2 + unseen**2)
    return np.minimum(errors, 1)


def heaviest_deal(choosing: Choosing, weight: float, squared: float) -> float:
    """From the sum of the deals' weights, and of their squares."""
    return squared / weight if choosing.is_tilted else 1


def _check_reachable(error: float, mean_weight: float, seconds_a_sample: float) -> None:
    """The weights must add up to 1 / error. Only a run that is long for that reason is refused."""
    if mean_weight < error and seconds_a_sample > error * mean_weight * budget.get().seconds:
        raise LimitError(
            f"the ranges clash so often that an error of {error:g} is out of reach; "
            "give a larger `error` or a number of `samples`, or make the weights more even",
            place=("hands",),
        )
