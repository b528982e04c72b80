"""Rows sorted so that equal ones are played once, and those on one board together."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..._arrays.results import parts
from ..._ranges.holdings import Indices
from ..._ranges.sets import CardSets, two_ids


class Pool(NamedTuple):
    """Distinct spots, in order of board and then of hand. `rows[starts[n] : starts[n + 1]]` are
    spot n."""

    hands: CardSets
    boards: CardSets
    rows: Indices
    starts: Indices


def pooled(hands: CardSets, boards: CardSets, rows: Indices) -> Pool:
    """Pool those rows, of which there must be at least one."""
    has_two = int(hands[rows[0]]).bit_count() == 2
    rows = rows[_order(hands, boards, rows) if has_two else np.lexsort((hands[rows], boards[rows]))]
    starts = edges(hands[rows], boards[rows])
    firsts = rows[starts[:-1]]
    return Pool(hands[firsts], boards[firsts], rows, starts)


def _order(hands: CardSets, boards: CardSets, rows: Indices) -> Indices:
    """One key sorts far more quickly than two. It has no room for the second joker on a board, so
    a spot that has that may be played more than once."""
    keys = np.empty(len(rows), np.uint64)
    for part in parts(len(rows), 2**16):
        low, high = two_ids(hands[rows[part]])
        keys[part] = boards[rows[part]] << 11 | low + high * (high - 1) // 2
    return keys.argsort()


def edges(*columns: NDArray[Any]) -> Indices:
    """Where each run of equal rows starts, and where the last ends."""
    changes = reduce(np.logical_or, (column[1:] != column[:-1] for column in columns))
    return np.flatnonzero(np.concatenate([[True], changes, [True]]))


def between(edges: Indices) -> Iterator[slice]:
    return (slice(*ends) for ends in pairwise(edges.tolist()))
