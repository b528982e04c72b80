"""Sets of cards as numbers with a bit for each id, one at a time and in arrays."""

from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._cards import DECK, JOKER, Cards, card_set, ids_of

CardSets: TypeAlias = NDArray[np.uint64]
Weights: TypeAlias = NDArray[np.float64]

_NATURALS = card_set(DECK)


class Combos(NamedTuple):
    """Distinct holdings of one size, in ascending order, with positive weights."""

    cards: CardSets
    weights: Weights

    @property
    def size(self) -> int:
        return int(self.cards[0]).bit_count()

    def among(self, deck: int) -> "Combos":
        kept = self.cards & np.uint64(deck) == self.cards
        return Combos(self.cards[kept], self.weights[kept])


def subsets(cards: int, size: int) -> CardSets:
    """Every set of `size` of the cards, in ascending order."""
    bits = [np.uint64(1 << id) for id in reversed(ids_of(cards))]
    if size > len(bits):
        return np.zeros(0, np.uint64)
    sets = np.zeros(1, np.uint64)
    for smaller in range(size):
        sets = np.concatenate([sets[: comb(n, smaller)] | bit for n, bit in enumerate(bits)])
    return sets


def ways_to_hold(cards: Cards, deck: int) -> Iterator[int]:
    """The sets in the deck that are these cards. There can be two, since either joker will do."""
    naturals = card_set(cards) & _NATURALS
    if naturals & deck == naturals:
        for jokers in combinations(ids_of(deck & ~_NATURALS), cards.count(JOKER)):
            yield naturals | sum(1 << id for id in jokers)
