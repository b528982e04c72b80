"""Suits that a spot cannot tell apart. Deals that only swap them need one showdown."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._budget import checkpoint
from ..._cards import card_set
from ..._notation import SUITS
from ..._ranges.sets import CLUBS, CardSets, Combos, Relabelling, relabelled
from ..spot import Spot

_SUITS = range(len(SUITS))
NO_TWINS = (-1,) * len(SUITS)


class Symmetry:
    """`twins` has, for each suit, the last suit before it that is alike, or -1."""

    def __init__(self, spot: Spot) -> None:
        self.twins = tuple(
            next((other for other in reversed(range(suit)) if _alike(spot, suit, other)), -1)
            for suit in _SUITS
        )
        families = list(_SUITS)
        for suit, twin in enumerate(self.twins):
            if twin >= 0:
                families[suit] = families[twin]
        self.relabellings = [
            suits for suits in permutations(_SUITS) if [families[s] for s in suits] == families
        ]

    def __len__(self) -> int:
        return len(self.relabellings)

    def images(self, cards: CardSets) -> Iterator[CardSets]:
        return (relabelled(cards, suits) for suits in self.relabellings)

    def lowest(self, cards: CardSets) -> CardSets:
        """The lowest of each set's relabellings."""
        return reduce(np.minimum, self.images(cards))

    def summed(self, cards: CardSets, results: NDArray[Any]) -> NDArray[Any]:
        """Where one board has stood for its relabellings, each set's result is shared among all of
        its own. This adds those up, in one order for them all. The sets are in ascending order."""
        alike = np.sort([cards.searchsorted(images) for images in self.images(cards)], axis=0)
        return sum((results[each] for each in alike), np.zeros_like(results))

    def sort_suits(self, first: CardSets, second: CardSets) -> None:
        """Relabels pairs of sets in place, so that those that are alike become equal."""
        swaps = {_swapped(suits) for suits in self.relabellings}
        for suit, other in (pair for pair in combinations(_SUITS, 2) if pair in swaps):
            keys = [first >> s & CLUBS for s in (suit, other)]
            is_before = (keys[0] < keys[1]) | (
                (keys[0] == keys[1]) & (second >> suit & CLUBS < second >> other & CLUBS)
            )
            for cards in (first, second):
                differ = ((cards >> suit ^ cards >> other) & CLUBS) * is_before
                cards ^= differ << suit | differ << other


def _swapped(suits: Relabelling) -> tuple[int, ...]:
    return tuple(suit for suit in _SUITS if suits[suit] != suit)


def _alike(spot: Spot, suit: int, other: int) -> bool:
    if any(patterns.unlisted for patterns in spot.patterns.values()):
        return False
    written = (term.cards for patterns in spot.patterns.values() for term in patterns.terms)
    wild = card_set(spot.rules.deck.named_wild)
    for cards in (wild, spot.board, spot.deck, *spot.known, *written):
        if (cards >> suit ^ cards >> other) & CLUBS:
            return False
    swap = tuple({suit: other, other: suit}.get(s, s) for s in _SUITS)
    return all(_unchanged(combos, swap) for combos in spot.choices.values())


def _unchanged(combos: Combos, suits: Relabelling) -> bool:
    checkpoint()
    images = relabelled(combos.cards, suits)
    order = images.argsort()
    return bool((images[order] == combos.cards).all()) and np.array_equal(
        combos.weights[order], combos.weights
    )
