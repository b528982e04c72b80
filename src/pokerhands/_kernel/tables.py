"""The kernel's tables, filled from the rules on first use."""

from __future__ import annotations

from array import array
from functools import cache
from itertools import combinations_with_replacement

from .._cards import ACE, RANKS
from .._rules.category import Category
from .._rules.ranking import HAND_SIZE, Ranking
from . import _native


@cache
def tables_of(ranking: Ranking, has_board: bool = False) -> _native.Tables:
    strengths = {hand: ranking.strengths[ranking.value(*hand)] for hand in ranking.distinct_hands()}
    # These come in the reverse of the kernel's numbering.
    multisets = combinations_with_replacement(range(ACE, -1, -1), HAND_SIZE)
    by_multiset = array("H", [strengths.get((ranks, False), 0) for ranks in multisets][::-1])
    by_flush = array("H", [0]) * 2 ** len(RANKS)
    for (ranks, suited), strength in strengths.items():
        if suited:
            by_flush[sum(1 << rank for rank in ranks)] = strength
    return _native.make_ranking(by_multiset, by_flush, has_board)


@cache
def places_by_strength(ranking: Ranking) -> bytes:
    """The place of each strength's category, and 0 for strength 0."""
    return bytes([0, *(ranking.places[category] for category, _ in ranking.strengths)])


def census(ranking: Ranking, size: int, given: int, deck: int) -> dict[Category, int]:
    """How many hands of each category are `given` and the rest of `size` cards from `deck`."""
    places = places_by_strength(ranking).ljust(_native.STRENGTHS, b"\0")
    hands = array("q", [0]) * 256
    _native.census(tables_of(ranking), places, size, given, deck, hands)
    return {category: hands[place] for category, place in ranking.places.items()}
