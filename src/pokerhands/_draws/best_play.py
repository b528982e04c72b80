"""The best hold of every deal.

Of deals that differ only by suits which no line tells apart, one is played: 134,459 for the
presets, and up to twenty times as many for a table that names a suit.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import comb, lcm
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._arrays.results import parts
from .._budget import checkpoint
from .._cards import DECK
from .._events.events import moved
from .._kernel.batches import Ids
from .._notation import SUITS
from .._ranges.sets import relabelled
from .._rules.ranking import HAND_SIZE
from .pay_table import PayTable
from .tallies import TERMS, Counts, exactly, sets_of, tallies_of

Numbers: TypeAlias = list[NDArray[np.int32]]
"""For each subset of five cards, its number in each deal."""

_AT_ONCE = 2**13
_SUBSETS = range(2**HAND_SIZE)
_KEPT = np.array([[subset >> at & 1 for at in range(HAND_SIZE)] for subset in _SUBSETS])
_SIZES = _KEPT.sum(axis=1)
# Each suit has 16 bits for its ranks, and a joker has none.
_BY_SUIT = np.array([(id < len(DECK)) << id % 4 * 16 + id // 4 for id in range(64)], "<u8")


class BestPlay:
    """A deal is a column of rising ids, and a hold has a bit for each card that it keeps."""

    def __init__(self, table: PayTable) -> None:
        self._table, self._tallies = table, tallies_of(table)
        self._cards = table.space.deck.bit_count()
        self._draws = [comb(self._cards - HAND_SIZE, n) for n in range(HAND_SIZE, -1, -1)]
        # A hold's value times this is whole, with a spare digit for the number of cards kept.
        self._scale = lcm(*self._draws) * (HAND_SIZE + 1)
        whole = [int(line.amount * table.unit) for line in table.lines]
        fits = (max(whole) + 1) * self._scale < 2**63
        self._amounts = np.array([*whole, 0], np.int64 if fits else object)
        self._pays = [counts @ self._amounts[:-1] for counts in self._tallies.smaller]

    def chances_of_lines(self) -> list[Fraction]:
        ways = np.zeros((HAND_SIZE + 1, len(self._table.lines)), np.int64)
        for deals, weights in _deals(self._cards, _twins(self._table)):
            checkpoint()
            numbers = _numbers_of_subsets(deals)
            best, is_best = self._best_worth(numbers)
            found, kept = self._best_ways(numbers, is_best)[1], best % (HAND_SIZE + 1)
            ways += [np.einsum("n,nl", weights * (kept == n), found) for n in range(len(ways))]
        return [
            sum(map(Fraction, column, self._draws), Fraction()) / comb(self._cards, HAND_SIZE)
            for column in ways.T.tolist()
        ]

    def best(self, deals: Ids, places: Ids) -> tuple[NDArray[np.uint8], NDArray[np.float64]]:
        """The hold of each deal, and its value. Of holds that are alike in all else, it is the one
        that keeps the cards with the earlier `places`."""
        numbers = _numbers_of_subsets(deals)
        best, is_best = self._best_worth(numbers)
        holds = (is_best * np.array(_SUBSETS, np.uint8)[:, None]).max(axis=0)
        tied = np.flatnonzero(is_best.sum(axis=0, dtype=np.uint8) > 1)
        earliness = _KEPT @ (1 << HAND_SIZE - 1 - places[:, tied].astype(np.int32))
        holds[tied] = self._best_ways([n[tied] for n in numbers], is_best[:, tied], earliness)[0]
        return holds, (best - best % (HAND_SIZE + 1)) / float(self._scale * self._table.unit)

    def _best_worth(self, numbers: Numbers) -> tuple[NDArray[Any], NDArray[np.bool_]]:
        """For each deal, and which holds have it."""
        worth = np.empty((len(_SUBSETS), len(numbers[0])), self._amounts.dtype)
        for size, subsets, row in zip(_SIZES[:-1], numbers, worth, strict=False):
            self._pays[size].take(subsets, out=row, mode="wrap")
        worth[-1] = self._amounts.take(self._tallies.lines.take(numbers[-1]))
        exactly(worth)
        worth *= (self._scale // np.array(self._draws))[_SIZES, None]
        worth += _SIZES[:, None]
        best = worth.max(axis=0)
        return best, worth == best

    def _best_ways(
        self, numbers: Numbers, is_best: NDArray[np.bool_], merits: NDArray[Any] | None = None
    ) -> tuple[NDArray[np.uint8], Counts]:
        """Of holds that are worth as much, the one with more ways for the earlier lines, or else
        the greater merit; and its ways."""
        holds = np.zeros(len(numbers[0]), np.uint8)
        best = np.full((len(holds), len(self._table.lines)), -1, np.int32)
        for kept in np.flatnonzero(is_best.any(axis=1)).tolist():
            rows = np.flatnonzero(is_best[kept])
            ways = np.zeros((len(rows), best.shape[1]), np.int32)
            for subset in (subset for subset in _SUBSETS if subset & kept == kept):
                counts = self._tallies.of(subset.bit_count(), numbers[subset].take(rows))
                ways += -counts if (subset ^ kept).bit_count() % 2 else counts
            gains = ways - best[rows]
            if merits is not None:
                gains = np.column_stack([gains, merits[kept, rows] - merits[holds[rows], rows]])
            is_better = gains[np.arange(len(rows)), (gains != 0).argmax(axis=1)] > 0
            best[rows[is_better]], holds[rows[is_better]] = ways[is_better], kept
        return holds, best


def _numbers_of_subsets(deals: Ids) -> Numbers:
    numbers = [np.zeros(deals.shape[1], np.int32)]
    for card in deals:
        terms = TERMS.take(card, axis=1)
        numbers += [each + terms[size] for each, size in zip(numbers, _SIZES, strict=False)]
    return numbers


def _twins(table: PayTable) -> list[tuple[int, int]]:
    """The pairs of suits that no line or wild card tells apart."""

    def are_alike(suit: int, other: int) -> bool:
        suits = tuple({suit: other, other: suit}.get(s, s) for s in range(len(SUITS)))

        def swapped(cards: int) -> int:
            return int(relabelled(np.array([cards], np.uint64), suits)[0])

        are_lines_alike = all(moved(line.event, swapped) == line.event for line in table.lines)
        return are_lines_alike and swapped(table.space.wild) == table.space.wild

    return [pair for pair in combinations(range(len(SUITS)), 2) if are_alike(*pair)]


def _deals(cards: int, twins: list[tuple[int, int]]) -> Iterator[tuple[Ids, NDArray[Any]]]:
    """Columns of ids, with their weights. Of the deals that differ by swapping twins, the one with
    its suits in order stands for all."""
    fours = sets_of(cards, HAND_SIZE - 1)
    by_suit = (
        _BY_SUIT.take(fours).sum(axis=0, dtype="<u8").view("<u2").reshape(-1, len(SUITS)).T.copy()
    )
    for top in range(HAND_SIZE - 1, cards):
        ranks = (
            by_suit[:, : comb(top, HAND_SIZE - 1)] | _BY_SUIT[top : top + 1].view("<u2")[:, None]
        )
        in_order = np.ones(ranks.shape[1], np.bool_)
        for suit, later in twins:
            in_order &= ranks[suit] <= ranks[later]
        picked = np.flatnonzero(in_order)
        for some in (picked[part] for part in parts(len(picked), _AT_ONCE)):
            orders, repeats, theirs = 1, np.ones(len(some), np.int64), ranks[:, some]
            for later in range(len(SUITS)):
                earlier = [suit for suit, other in twins if other == later]
                orders *= 1 + len(earlier)
                repeats *= 1 + (theirs[earlier] == theirs[later]).sum(axis=0)
            yield np.vstack([fours[:, some], np.full(len(some), top, np.uint8)]), orders // repeats
