"""Actual hands: listing those that have an event, and dealing some to see how often it comes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._cards import DECK, RANKS, Cards
from .._kernel.batches import Ids, score
from .._kernel.tables import places_by_strength
from .._rules.ranking import HAND_SIZE
from .draw import Draw, members
from .events import Event, Holds, Joined, Makes, names_a_category
from .methods import count_ways, fits_kernel
from .summary import category_from, straight_sets

Flags: TypeAlias = NDArray[np.bool_]

_BATCH = 4096


def outcomes(draw: Draw, event: Event) -> Iterator[Cards]:
    """Tries hands in order, a batch at a time. After a batch with no luck, it counts a branch
    before it enters it, so that a rare event does not wait for every other hand."""
    lucky = True

    def branch(draw: Draw) -> Iterator[Cards]:
        nonlocal lucky
        while (total := comb(draw.live.bit_count(), draw.to_draw)) > _BATCH:
            if not lucky and not count_ways(draw, event):
                return
            top = 1 << draw.live.bit_length() - 1
            draw = replace(draw, live=draw.live ^ top)
            yield from branch(replace(draw, given=draw.given | top))
        drawn = chain.from_iterable(combinations(members(draw.live), draw.to_draw))
        hands = _with_given(draw, np.fromiter(drawn, np.uint8).reshape(total, draw.to_draw))
        (wanted,) = _judge(draw, [event], hands)
        lucky = bool(wanted.any())
        for hand in np.sort(hands[wanted])[:, ::-1].tolist():
            yield tuple(DECK[id] for id in hand)

    return branch(draw)


def simulate(
    draw: Draw, events: Sequence[Event], samples: int, seed: int, progress: Callable[[float], None]
) -> list[int]:
    """How often each event happens in so many random hands."""
    generator = np.random.default_rng(seed)
    live = np.fromiter(members(draw.live), np.uint8)
    observed = np.zeros(len(events), np.int64)
    for done in range(0, samples, _BATCH):
        decks = np.broadcast_to(live, (min(_BATCH, samples - done), len(live)))
        hands = _with_given(draw, generator.permuted(decks, axis=1)[:, : draw.to_draw])
        observed += np.count_nonzero(_judge(draw, events, hands), axis=1)
        progress(done / samples)
    return list(map(int, observed))


def _with_given(draw: Draw, drawn: Ids) -> Ids:
    given = np.fromiter(members(draw.given), np.uint8)
    return np.hstack([np.broadcast_to(given, (len(drawn), len(given))), drawn])


def _judge(draw: Draw, events: Sequence[Event], hands: Ids) -> list[Flags]:
    places = _places(draw, hands) if any(map(names_a_category, events)) else ()

    def judge(event: Event) -> Flags:
        match event:
            case Holds(cards, least, most):
                held: NDArray[np.intp] = np.isin(hands, list(members(cards))).sum(axis=1)
                return (least <= held) & (held <= most)
            case Makes(categories):
                return np.isin(places, [draw.ranking.places.get(c, 0) for c in categories])
            case Joined(every, parts):
                return np.asarray((np.all if every else np.any)(list(map(judge, parts)), axis=0))
        return np.full(len(hands), event)

    return list(map(judge, events))


def _places(draw: Draw, hands: Ids) -> NDArray[np.uint8]:
    if fits_kernel(draw):
        table = np.frombuffer(places_by_strength(draw.ranking), np.uint8)
        return table[score(replace(draw.rules, high=draw.ranking), hands, hands[:, :0])]
    held = np.zeros((len(hands), len(RANKS), draw.suits), np.int64)
    np.put_along_axis(held.reshape(len(hands), -1), hands, 1, axis=1)
    by_suit = (1 << np.arange(len(RANKS))) @ held
    commonest = np.sort(held.sum(axis=2))

    def best_straight(ranks: NDArray[np.int64]) -> NDArray[np.int64]:
        found = [(ranks & run == run) * sort for run, sort in straight_sets(draw.ranking).items()]
        return np.asarray(np.max(found, axis=0))

    flush = np.where(np.bitwise_count(by_suit) >= HAND_SIZE, best_straight(by_suit), -1).max(axis=1)
    straight = best_straight(np.bitwise_or.reduce(by_suit, axis=1))
    facts = np.stack([commonest[:, -1], commonest[:, -2], straight, flush], axis=1)
    distinct, which = np.unique(facts, axis=0, return_inverse=True)
    categories = (
        category_from(draw.ranking, (first, second), straight, [flush] if flush >= 0 else [])
        for first, second, straight, flush in distinct.tolist()
    )
    return np.array([draw.ranking.places[c] for c in categories], np.uint8)[which.ravel()]
