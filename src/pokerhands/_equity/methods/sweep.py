"""Two players with two cards each, board by board.

The sweep takes weight away again, so it counts in whole units of about 2^-48 of the heaviest combo.
A holding that meets only far lighter combos is weighed again without rounding.
"""

from collections.abc import Callable, Iterator
from math import comb, frexp, inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._kernel import showdowns
from ..._kernel.lookups import high_lookup
from ..._kernel.showdowns import HIGH, POT, TIES, WEIGHT, WINS, Totals, no_totals
from ..._kernel.threads import Runner
from ..._ranges.sets import CardSets, Combos, Weights, subsets
from ..._rules.rules import Rules
from .. import costs
from ..spot import Spot
from .symmetry import NO_TWINS, Symmetry

Boards = tuple[tuple[int, ...], int, int]
MOST_DECK = 54  # with two jokers
EVERY_BOARD = NO_TWINS, 0, 2**63


def sweep_seconds(spot: Spot, symmetries: int, by_combo: bool = False) -> float:
    """Infinite where the method does not apply."""
    if spot.players != 2 or not spot.rules.holds_two or spot.out:
        return inf
    sizes = [spot.holdings(0), spot.holdings(1)]
    ours, theirs = sizes if by_combo else sorted(sizes)
    return costs.sweep(spot.rules, _boards(spot), ours, theirs, symmetries)


def _deck(spot: Spot) -> int:
    return spot.deck | sum(spot.known)


def _boards(spot: Spot) -> int:
    return comb(_deck(spot).bit_count(), spot.board_blanks)


def sweep(spot: Spot, runner: Runner) -> Totals:
    seat = int(spot.holdings(1) < spot.holdings(0))
    ours, theirs = spot.whole_combos(seat), spot.whole_combos(1 - seat)
    sums = _over_boards(spot, ours.cards, theirs, Symmetry(spot), runner)
    return as_totals((sums * ours.weights[:, None]).sum(axis=0) * unit_of(theirs), seat)


def as_totals(sums: Weights, seat: int) -> Totals:
    """From the weight that one of two players meets, beats and ties with."""
    weight, wins, ties = sums
    totals = no_totals()
    totals[WEIGHT, :2] = weight
    totals[WINS, [seat, 1 - seat]] = wins, max(0, weight - wins - ties)
    totals[TIES, :2] = ties
    totals[HIGH] = POT * (totals[WINS] + totals[TIES] / 2)
    return totals


def by_part_of_board(spot: Spot, size: int, runner: Runner) -> tuple[CardSets, Weights]:
    """Each card or flop that may come, with the weight of the deals that have it, and of those that
    the first player wins and ties. Each finished board is swept once, and adds to all its parts."""
    seat = int(spot.holdings(1) < spot.holdings(0))
    ours, theirs, symmetry = spot.whole_combos(seat), spot.whole_combos(1 - seat), Symmetry(spot)
    known = np.full(len(ours.cards), spot.board, np.uint64)
    weights = theirs.weights / unit_of(theirs)
    every = subsets(2**MOST_DECK - 1, size)
    rows = high_lookup(spot.rules), _deck(spot) | spot.board, theirs.cards, weights, ours.cards

    def work(boards: Boards) -> Weights:
        found = no_results(len(every), 0)
        showdowns.sweep(*rows, known, boards, 0, found, ours.weights, size)
        return found

    calls = sweep_seconds(spot, len(symmetry)) / costs.CALL
    total = _add_up(work, no_results(len(every), 0), spot, symmetry, calls, runner)
    sums = symmetry.summed(every, total)
    if seat:
        sums[:, WINS] = np.maximum(0, sums[:, WEIGHT] - sums[:, WINS] - sums[:, TIES])
    occurs = sums[:, WEIGHT] > 0
    return every[occurs], sums[occurs]


def by_combo(spot: Spot, runner: Runner, bins: int = 0) -> NDArray[Any]:
    """For each of the first player's holdings, their share or, with `bins`, their histogram."""
    symmetry, ours = Symmetry(spot), spot.whole_combos(0).cards
    found = _over_boards(spot, ours, spot.whole_combos(1), symmetry, runner, bins)
    total = symmetry.summed(ours, found)
    return np.asarray(total // len(symmetry)) if bins else as_shares(total)


def _over_boards(
    spot: Spot, ours: CardSets, theirs: Combos, symmetry: Symmetry, runner: Runner, bins: int = 0
) -> NDArray[Any]:
    deck, known = _deck(spot) | spot.board, np.full(len(ours), spot.board, np.uint64)
    count, total = _boards(spot), no_results(len(ours), bins)
    seconds = costs.sweep(spot.rules, count, len(ours), len(theirs.cards), len(symmetry))

    def work(boards: Boards) -> NDArray[Any]:
        return play(spot.rules, deck, theirs, ours, known, bins, boards)

    longest = costs.CALL + costs.writing(total.size) * 10
    return _add_up(work, total, spot, symmetry, seconds / longest, runner)


def _add_up(
    work: Callable[[Boards], NDArray[Any]],
    total: NDArray[Any],
    spot: Spot,
    symmetry: Symmetry,
    calls: float,
    runner: Runner,
) -> NDArray[Any]:
    count = _boards(spot)
    with runner.map(work, runs_of_boards(count, symmetry.twins, calls)) as results:
        for (_, first, _), found in results:
            total += found
            runner.report(first / count)
    return total


def runs_of_boards(count: int, twins: tuple[int, ...], calls: float) -> Iterator[Boards]:
    step = -int(-count // max(1, calls))
    return ((twins, first, step) for first in range(0, count, step))


def no_results(rows: int, bins: int) -> NDArray[Any]:
    return np.zeros((rows, bins), np.int32) if bins else np.zeros((rows, TIES + 1))


def play(
    rules: Rules,
    deck: int,
    theirs: Combos,
    hands: CardSets,
    known_boards: CardSets,
    bins: int,
    boards: Boards = EVERY_BOARD,
) -> NDArray[Any]:
    """For each hand: the weight that it meets, beats and ties with; or its histogram."""
    found, weights = no_results(len(hands), bins), theirs.weights / unit_of(theirs)
    lookup = high_lookup(rules)
    showdowns.sweep(lookup, deck, theirs.cards, weights, hands, known_boards, boards, bins, found)
    return found


def unit_of(combos: Combos) -> float:
    """The kernel takes no weight above 1. Dividing by this rounds nothing."""
    heaviest = float(combos.weights.max())
    return heaviest if combos.weights.min() == heaviest else 2.0 ** frexp(heaviest)[1]


def as_shares(sums: Weights) -> Weights:
    """NaN where no opponent was met."""
    with np.errstate(invalid="ignore"):
        return np.minimum(1, (sums[:, WINS] + sums[:, TIES] / 2) / sums[:, WEIGHT])
