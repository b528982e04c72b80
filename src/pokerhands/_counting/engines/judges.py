"""Chooses how to grade hands that are dealt rank by rank.

A few facts give the category of a hand of any size. Described hands need more, so their trackers
are made from the ranking itself: every multiset of ranks is graded, and those beginnings are merged
that no ending tells apart.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import combinations, combinations_with_replacement, groupby
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..._budget import checkpoint
from ..._events.events import Event, Grade, names_a_hand, scores_in
from ..._events.space import Space
from .trackers import Judge, Option, Tracker, dealing_order, judge_of_categories

Numbers: TypeAlias = NDArray[np.int64]

_BITS = 4  # a multiset has so many for the count of each rank, with the first dealt highest
_COUNTS = 1 << _BITS


def judge_of(space: Space, wilds: int, events: Sequence[Event]) -> Judge:
    """For hands of `space.size` natural cards, which are joined by so many wild ones."""
    if not any(map(names_a_hand, events)):
        return Judge([], lambda _: Grade())
    scores = [term for event in events for term in scores_in(event)]
    if not scores:
        return judge_of_categories(space, wilds)
    values = list(space.ranking.strengths)
    by_category = groupby(range(len(values)), lambda at: values[at][0])
    cuts = {next(strengths) + 1 for _, strengths in by_category}
    cuts.update(cut for term in scores for cut in (term.least, term.most + 1))

    def grade(unsuited: int, flushes: Sequence[int]) -> Grade:
        strength = flushes[0] if flushes and space.ranking.lowball else max([unsuited, *flushes])
        return Grade(values[strength - 1][0], strength)

    tracker = partial(_tracker, space, wilds, sorted(cuts))
    return Judge([tracker(False, space.deck)], grade, partial(tracker, True))


def _tracker(space: Space, wilds: int, cuts: list[int], suited: bool, cards: int) -> Tracker:
    """Its last state is the strength of the best five of `cards`, rounded down to a cut."""
    order, ranking = dealing_order(space.ranking), space.ranking
    units = {rank: 1 << _BITS * digit for digit, rank in enumerate(order[::-1])}
    needed, most = max(ranking.size - wilds, 0), 1 if suited else space.suits
    choose = combinations if suited else combinations_with_replacement

    def graded(naturals: int) -> tuple[Numbers, Numbers]:
        """The keys of the hands of so many natural cards, in rising order, and their strengths."""
        every = choose(ranking.ranks, naturals)
        strengths = {
            sum(map(units.__getitem__, ranks)): ranking.strengths[ranking.wild_value(ranks, suited)]
            for ranks in every
            if all(ranks.count(rank) <= most for rank in ranks)
        }
        rounded = [cuts[bisect_right(cuts, strengths[hand]) - 1] for hand in sorted(strengths)]
        return np.array(sorted(strengths), np.int64), np.array(rounded, np.int64)

    sizes = [graded(needed)]
    for naturals in range(needed + 1, space.size + 1):
        checkpoint()
        hands, best = _with_one_more(*sizes[-1], np.array([*units.values()]), most)
        may_sit_out = ranking.has_the_bug and naturals <= ranking.size
        sizes.append((hands, np.maximum(best, graded(naturals)[1]) if may_sit_out else best))
    hands, states = map(np.concatenate, zip(*sizes, strict=True)) if suited else sizes[-1]
    tables = {}
    for rank in order[::-1]:
        starts, start_of = np.unique(hands >> _BITS, return_inverse=True)
        table = np.full((len(starts), most + 1), -1)
        table[start_of, hands % _COUNTS] = states
        table, states = np.unique(table, axis=0, return_inverse=True)
        hands, states, tables[rank] = starts, states.ravel(), table.tolist()

    def advance(state: int, option: Option) -> int | None:
        if not (table := tables[option.rank]):
            return None
        following: int = table[state][(option.taken & cards).bit_count()]
        return None if following < 0 else following

    return Tracker(0, advance, cards)


def _with_one_more(
    hands: Numbers, strengths: Numbers, units: Numbers, most: int
) -> tuple[Numbers, Numbers]:
    """A hand is as strong as the best of those with one card fewer."""
    rows, ranks = np.nonzero(hands[:, None] // units % _COUNTS < most)
    larger, which = np.unique(hands[rows] + units[ranks], return_inverse=True)
    best = np.zeros(len(larger), np.int64)
    np.maximum.at(best, which, strengths[rows])
    return larger, best
