"""Counts categories by classes of hands, for any deck, hand size and event.

The hand is dealt rank by rank. A few small trackers each keep one fact about it, and hands that
agree on every fact are merged. A first pass ignores flushes. Further passes follow each suit, and
each set of suits, that can flush, and correct the count by inclusion and exclusion.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import combinations, product
from math import comb, prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._rules.category import Category
from .._rules.ranking import HAND_SIZE
from .draw import Draw
from .events import Budget, Event, after, cells, happens, kinds_in, samples, terms
from .summary import NO_STRAIGHT, category_from, straight_sets

_ROWS_PER_UNIT = 50  # NumPy handles about this many rows while Python looks at one term

Numbers: TypeAlias = NDArray[np.int64]


class _Option(NamedTuple):
    """The hand has the cards `taken` of a rank, or one of `ways` sets like them."""

    rank: int
    taken: int
    ways: int


class _Tracker(NamedTuple):
    """`advance` gives the next state, or None for a hand that cannot count."""

    start: Hashable
    advance: Callable[[Any, _Option], Hashable | None]


def count_by_classes(draw: Draw, event: Event) -> Counter[Category]:
    """How many hands of each category have the event."""
    event = after(event, ~draw.live, draw.given)
    budget = Budget()
    ways: Counter[Category] = Counter()
    for suits, times in _suits_to_follow(draw, event):
        classes = _deal(draw, event, suits, budget)
        for (_, rest, commonest, straight, *flushes), hands in classes:
            for size in range(len(flushes) + 1):
                for some in combinations(flushes, size):
                    category = category_from(draw.ranking, commonest, straight, some)
                    if happens(rest, category):
                        ways[category] += (-1) ** (len(flushes) - size) * times * hands
    return ways


def _suits_to_follow(draw: Draw, event: Event) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each set of suits that could all flush, and how many sets are just like it."""
    facts = [draw.given, draw.live, *kinds_in(event)]
    looks = [
        tuple((cards & draw.of_suit(suit)) >> suit for cards in facts) for suit in range(draw.suits)
    ]
    for size in range(draw.size // HAND_SIZE + 1):
        alike: dict[Hashable, list[tuple[int, ...]]] = {}
        for suits in combinations(range(draw.suits), size):
            alike.setdefault(tuple(sorted(looks[suit] for suit in suits)), []).append(suits)
        for sets in alike.values():
            yield tuple(map(draw.of_suit, sets[0])), len(sets)


def _sizes(draw: Draw, suits: tuple[int, ...]) -> _Tracker:
    """The room left in the hand, and how many more cards each followed suit needs."""

    def advance(state: tuple[int, ...], option: _Option) -> tuple[int, ...] | None:
        room = state[0] - option.taken.bit_count()
        needs = [
            max(need - bool(option.taken & suit), 0)
            for need, suit in zip(state[1:], suits, strict=True)
        ]
        ranks_left = option.rank - draw.ranking.lowest
        feasible = sum(needs) <= room <= ranks_left * draw.suits
        return (room, *needs) if feasible and max(needs, default=0) <= ranks_left else None

    return _Tracker((draw.size, *[HAND_SIZE] * len(suits)), advance)


def _event(draw: Draw, event: Event) -> _Tracker:
    def advance(event: Event, option: _Option) -> Event | None:
        return after(event, draw.of_rank(option.rank), option.taken) or None

    return _Tracker(event, advance)


def _commonest() -> _Tracker:
    def advance(state: tuple[int, int], option: _Option) -> tuple[int, int]:
        first, second, _ = sorted((*state, option.taken.bit_count()), reverse=True)
        return min(first, HAND_SIZE), 2 if second >= 2 and first < 4 else 0

    return _Tracker((1, 0), advance)


def _straights(draw: Draw, cards: int) -> _Tracker:
    """The straights still possible among some cards; then, once it is known, the best sort."""
    sorts = straight_sets(draw.ranking)

    def advance(state: tuple[int, ...] | int, option: _Option) -> tuple[int, ...] | int:
        if isinstance(state, int):
            return state
        rank = 1 << option.rank
        possible = tuple(run for run in state if option.taken & cards or not run & rank)
        complete = [sorts[run] for run in possible if run & -run == rank]
        return max(complete) if complete else possible or NO_STRAIGHT

    return _Tracker(tuple(sorts), advance)


def _options(draw: Draw, rank: int, kinds: list[int]) -> list[_Option]:
    groups = cells(draw.live & draw.of_rank(rank), kinds)
    return [
        _Option(
            rank,
            taken=sum(picks) | draw.given & draw.of_rank(rank),
            ways=prod(
                comb(g.bit_count(), p.bit_count()) for g, p in zip(groups, picks, strict=True)
            ),
        )
        for picks in product(*map(samples, groups))
    ]


def _deal(
    draw: Draw, event: Event, suits: tuple[int, ...], budget: Budget
) -> Iterator[tuple[list[Any], int]]:
    """The trackers' final states in each class of hands, and the size of the class."""
    trackers = [
        _sizes(draw, suits),
        _event(draw, event),
        _commonest(),
        *(_straights(draw, cards) for cards in (draw.deck, *suits)),
    ]
    kinds, event_size = [*kinds_in(event), *suits], len(list(terms(event)))
    states: list[list[Any]] = [[tracker.start] for tracker in trackers]
    # A class is a row: in each tracker's column, the position of its state in that list.
    columns: tuple[Numbers, ...] = tuple(np.zeros(1, np.int64) for _ in trackers)
    ways = np.ones(1, np.int64)
    for rank in draw.ranking.ranks:
        options = _options(draw, rank, kinds)
        if event_size:  # without an event, the work has a small bound of its own
            budget.spend((event_size * len(states[1]) + len(ways) // _ROWS_PER_UNIT) * len(options))
        advanced = [_moves(t, known, options) for t, known in zip(trackers, states, strict=True)]
        moves, states = [table for table, _ in advanced], [known for _, known in advanced]
        alive = [(table >= 0)[column] for table, column in zip(moves, columns, strict=True)]
        rows, chosen = np.nonzero(np.logical_and.reduce(alive))
        if not rows.size:
            return
        shape = [len(known) for known in states]
        moved = [table[column[rows], chosen] for table, column in zip(moves, columns, strict=True)]
        keys, merged = np.unique(np.ravel_multi_index(moved, shape), return_inverse=True)
        extended = ways[rows] * np.array([option.ways for option in options])[chosen]
        ways = np.zeros(len(keys), np.int64)
        np.add.at(ways, merged, extended)
        columns = np.unravel_index(keys, shape)
    for *row, hands in zip(*(column.tolist() for column in (*columns, ways)), strict=True):
        yield [known[position] for known, position in zip(states, row, strict=True)], hands


def _moves(
    tracker: _Tracker, states: list[Any], options: list[_Option]
) -> tuple[Numbers, list[Any]]:
    """Where each state goes with each option, as positions in the next list of states, or -1."""
    positions: dict[Hashable, int] = {None: -1}
    table = [
        [positions.setdefault(tracker.advance(state, o), len(positions) - 1) for o in options]
        for state in states
    ]
    return np.array(table), list(positions)[1:]
