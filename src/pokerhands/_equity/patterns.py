"""Holdings such as `AA**`, which can stand for millions of sets and are listed only if need be.

Each set that fits a term has one core: the term's exact cards and, of each bare rank, the lowest
suits that the set has. The rest of the set is any cards from the core's pool.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb, factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._budget import checkpoint
from .._cards import ids_of
from .._errors import LimitError
from .._ranges.formula import Pattern
from .._ranges.sets import CardSets, Combos, Weights, subsets, ways_to_hold
from .unlisted import Unlisted

MOST_CORES = 200_000
MOST_LISTED = 2_000_000  # holdings of one player
_EIGHTS = np.uint64(0x8888888888888888)  # each survives a subtraction unless its rank has too few


class _Term(NamedTuple):
    cards: int
    ranks: tuple[int, ...]
    stars: int
    weight: float

    @property
    def size(self) -> int:
        return self.cards.bit_count() + len(self.ranks) + self.stars


class Cores(NamedTuple):
    """A core's weight is for each order in which its `stars` can be filled, and `terms` numbers
    its term."""

    cards: CardSets
    weights: Weights
    stars: CardSets
    pools: CardSets
    terms: CardSets


@dataclass(frozen=True)
class Patterns:
    """A set that fits several terms takes the last one's weight.

    A range that is too wide to list is `unlisted`, and its terms are those of a wider one.
    """

    terms: tuple[_Term, ...]
    deck: int
    unlisted: Unlisted | None = None

    @classmethod
    def of(cls, weighted: Iterable[tuple[Pattern, float]], deck: int) -> "Patterns":
        terms: dict[tuple[object, ...], _Term] = {}
        for pattern, weight in weighted:
            for cards in ways_to_hold(pattern.cards, deck):
                term = _Term(cards, tuple(sorted(pattern.ranks)), pattern.stars, weight)
                terms.pop(term[:-1], None)  # every draw from a term that is repeated is wasted
                terms[term[:-1]] = term
        return cls(tuple(terms.values()), deck)

    def among(self, deck: int) -> "Patterns":
        terms = tuple(term for term in self.terms if term.cards & deck == term.cards)
        return Patterns(terms, deck, self.unlisted)

    @cached_property
    def _cores(self) -> list[tuple[CardSets, CardSets]]:
        """For each term, its cores and their pools."""
        found, count = [], 0
        for term in self.terms:
            checkpoint()
            found.append(_cores_of(term, self.deck))
            count += len(found[-1][0])
            if count > MOST_CORES:
                raise LimitError(f"the bare ranks can be given suits in over {MOST_CORES:,} ways")
        return found

    @cached_property
    def _ways(self) -> list[Weights]:
        """For each term, how many sets each core has."""
        return [
            np.array([comb(n, term.stars) for n in range(64)], float)[np.bitwise_count(pools)]
            for term, (_, pools) in zip(self.terms, self._cores, strict=True)
        ]

    @property
    def count(self) -> int:
        """Of the sets, with any that fit several terms counted for each."""
        return int(sum(ways.sum() for ways in self._ways))

    @cached_property
    def cores(self) -> Cores:
        """The cores that can be drawn."""
        if not self.terms:
            return Cores(*np.zeros((5, 0), np.uint64))
        cards, pools = map(np.concatenate, zip(*self._cores, strict=True))
        terms = np.arange(len(self.terms), dtype=np.uint64).repeat(list(map(len, self._ways)))
        stars = np.array([term.stars for term in self.terms], np.uint64)[terms]
        weights = np.array([term.weight / factorial(term.stars) for term in self.terms])[terms]
        kept = (weights > 0) & (np.concatenate(self._ways) > 0) & ~self._hidden(cards, terms)
        return Cores(cards[kept], weights[kept], stars[kept], pools[kept], terms[kept])

    def _hidden(self, cores: CardSets, terms: CardSets) -> NDArray[np.bool_]:
        """The cores that fit a later and lighter term, and so would be drawn in vain."""
        hidden = np.zeros(len(cores), np.bool_)
        sizes, heaviest = self.rows[terms, 2], 0.0
        counts = cores - (cores >> 1 & 0x5555555555555555)
        counts = (counts & 0x3333333333333333) + (counts >> 2 & 0x3333333333333333) | _EIGHTS
        for number, (term, (cards, ranks, size)) in enumerate(
            zip(self.terms, self.rows, strict=True)
        ):
            if term.weight < (heaviest := max(heaviest, term.weight)):
                checkpoint()
                fits = (cores & cards == cards) & (counts - ranks & _EIGHTS == _EIGHTS)
                hidden |= fits & (sizes == size) & (terms < number)
        return hidden

    @cached_property
    def rows(self) -> CardSets:
        """The terms as the kernel's `Pattern`s."""
        rows = [(term.cards, _rank_counts(term), term.size) for term in self.terms]
        return np.array(rows, np.uint64)

    def by_size(self) -> list[Combos]:
        """Every set."""
        listings = (self._listed(size) for size in sorted({term.size for term in self.terms}))
        return [combos for combos in listings if len(combos.cards)]

    def _listed(self, size: int) -> Combos:
        sets, weights = [], []
        for term, cores in zip(self.terms[::-1], self._cores[::-1], strict=True):
            if term.size == size:
                checkpoint()
                sets.append(np.concatenate([np.zeros(0, np.uint64), *self._sets(term, *cores)]))
                weights.append(term.weight)
        cards, first = np.unique(np.concatenate(sets), return_index=True)
        last_weights = np.repeat(weights, list(map(len, sets)))[first]
        return Combos(cards[last_weights > 0], last_weights[last_weights > 0])

    def _sets(self, term: _Term, cores: CardSets, pools: CardSets) -> Iterator[CardSets]:
        free = subsets(self.deck & ~term.cards, term.stars)
        step = max(1, 2**16 // max(1, len(free)))
        for first in range(0, len(cores), step):
            rows, picks = np.nonzero(free & ~pools[first : first + step, None] == 0)
            yield cores[first + rows] | free[picks]


def _cores_of(term: _Term, deck: int) -> tuple[CardSets, CardSets]:
    left = deck & ~term.cards
    cores, pools = np.array([[term.cards], [left]], np.uint64)
    for rank, count in Counter(term.ranks).items():
        of_rank = left & 15 << 4 * rank
        chosen = [sum(1 << id for id in ids) for ids in combinations(ids_of(of_rank), count)]
        passed = [of_rank & (1 << cards.bit_length()) - 1 for cards in chosen]
        cores = (cores[:, None] | np.array(chosen, np.uint64)).ravel()
        pools = (pools[:, None] & ~np.array(passed, np.uint64)).ravel()
    return cores, pools


def _rank_counts(term: _Term) -> int:
    """The fewest cards of each rank that a fitting set has, four bits a rank."""
    ranks = Counter([*term.ranks, *(id // 4 for id in ids_of(term.cards))])
    return sum(min(count, 7) << 4 * rank for rank, count in ranks.items())
