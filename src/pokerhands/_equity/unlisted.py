"""A range of five or six cards that is too wide to list. Holdings are drawn from a wider range of
plain terms, and each is kept with its chance.

The wider range is a few plain terms where that helps, such as `AA****` for `AA$ds`, so that the
guide can share out the aces. Otherwise it is every holding. The chances take a bit for each
holding, or a float if the weights differ.
"""

from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._kernel.showdowns import Chances
from .._notation import RANKS, SUITS
from .._ranges.holdings import Flags, Universe, rank_multisets
from .._ranges.nodes import Node, held_by_block

_MOST_RANKS_A_TERM = 2
_MOST_TERMS = 16


class Unlisted(NamedTuple):
    """`chances` are in the order of `combos`, and add up to `total` over so many live `holdings`.
    Each of those has all the ranks of one of the `terms`."""

    chances: Chances
    total: float
    holdings: int
    terms: list[tuple[int, ...]]

    @classmethod
    def of(cls, universe: Universe, node: Node, deck: int) -> "Unlisted":
        is_live = np.zeros(len(universe), np.bool_)
        occurs = np.zeros(rank_multisets(universe.size).shape[1], np.bool_)
        extremes: set[float] = set()
        for block, held, weights in held_by_block(universe, node):
            if len(weights):
                is_live[block.indices] = held & (block.sets & ~np.uint64(deck) == 0)
                occurs[block.rank_classes[held]] = True
                extremes |= {weights.min(), weights.max()}
        holdings, terms = int(np.count_nonzero(is_live)), _covering(occurs, universe.size)
        if len(extremes) == 1:
            return cls(np.packbits(is_live, bitorder="little"), holdings, holdings, terms)
        chances = np.zeros(len(universe), np.float32)
        for block, held, weights in held_by_block(universe, node):
            chances[block.indices][held] = weights
        chances *= is_live
        chances /= chances.max()
        return cls(chances, float(chances.sum(dtype=float)), holdings, terms)


def _covering(occurs: Flags, size: int) -> list[tuple[int, ...]]:
    """The ranks of a few terms that fit every multiset of ranks that `occurs`, and few others. With
    these, the guide can share out the aces among players who each hold `AA$ds`."""
    multisets = rank_multisets(size)
    counts = np.array([(multisets == rank).sum(axis=0) for rank in range(len(RANKS))])
    ways = np.array([comb(len(SUITS), count) for count in range(size + 1)])
    holdings = ways[counts].prod(axis=0)
    candidates = [
        ranks
        for length in range(_MOST_RANKS_A_TERM + 1)
        for ranks in combinations_with_replacement(range(len(RANKS)), length)
    ]
    fits = np.array([_having(counts, ranks) for ranks in candidates])
    widths = fits @ holdings
    chosen: list[int] = []
    missed = occurs
    while missed.any():
        chosen.append(int((fits[:, missed] @ holdings[missed] / widths).argmax()))
        missed = missed & ~fits[chosen[-1]]
        if len(chosen) > _MOST_TERMS or widths[chosen].sum() > holdings.sum() / 2:
            return [()]
    return [candidates[number] for number in chosen]


def _having(counts: NDArray[np.intp], ranks: tuple[int, ...]) -> Flags:
    found = np.ones(counts.shape[1], np.bool_)
    for rank in ranks:
        found &= counts[rank] >= ranks.count(rank)
    return found
