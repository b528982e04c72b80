"""Poker written the slow, obvious way, sharing nothing with the package."""

from collections import Counter
from itertools import combinations

ORDER = [
    "high card",
    "one pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
    "royal flush",
    "five of a kind",
]


def five(cards, *, wheel=True, royal=True, lowest=0, order=ORDER):
    """A sortable value, ending in the category, for five (rank, suit) pairs."""
    groups = sorted(((n, rank) for rank, n in Counter(r for r, _ in cards).items()), reverse=True)
    sizes, ranks = [n for n, _ in groups], [rank for _, rank in groups]
    flush = len({suit for _, suit in cards}) == 1
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    if wheel and not straight and ranks == [12, *range(lowest + 3, lowest - 1, -1)]:
        straight, ranks = True, [*ranks[1:], -1]
    holds = {
        "high card": True,
        "one pair": sizes[0] == 2,
        "two pair": sizes[:2] == [2, 2],
        "three of a kind": sizes[0] == 3,
        "straight": straight,
        "flush": flush,
        "full house": sizes == [3, 2],
        "four of a kind": sizes[0] == 4,
        "straight flush": straight and flush,
        "royal flush": royal and straight and flush and ranks[0] == 12,
        "five of a kind": sizes[0] == 5,
    }
    place = max(place for place, category in enumerate(order) if holds[category])
    return place, ranks, order[place]


def best(cards, **rules):
    return max(five(choice, **rules) for choice in combinations(cards, 5))


def pairs(ids):
    return [divmod(int(id), 4) for id in ids]
