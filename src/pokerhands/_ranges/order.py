"""The orders of starting hands behind `15%`: by all-in equity against one random hand."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import chain, permutations
from math import ceil
from operator import truediv
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .._cards import cards_of
from .._errors import DealError
from .._kernel.showdowns import results_against_random
from .._notation import RANKS, SUITS
from .._rules.game import rules_of
from .._rules.rules import Rules
from .holdings import Flags, Holdings, universe_of
from .starting_hands import Combo, grid

ORDERS = Path(__file__).with_name("orders")
_ORDERED_OMAHAS = ("omaha", "omaha-hilo")


def best_combos(rules: Rules, part: Fraction) -> list[Combo]:
    """Whole starting hands of two cards, until they are at least that part of all combos."""
    hands = best_first(rules) if part else []
    wanted, combos = part * sum(map(len, hands)), list[Combo]()
    for hand in hands:
        if len(combos) >= wanted:
            break
        combos += hand
    return combos


@cache
def best_first(rules: Rules) -> list[tuple[Combo, ...]]:
    """The combos of each starting hand. Standard hold'em's order is stored, to save a second."""
    holdem = rules_of("holdem")
    if rules.deck.wild or rules.high.scale != holdem.high.scale:
        return computed_order(rules)
    hands = {str(hand): hand for hand in chain(*grid(rules.high.ranks))}
    return [hands[name].combos for name in (ORDERS / "holdem.txt").read_text().split()]


def computed_order(rules: Rules) -> list[tuple[Combo, ...]]:

    hands = defaultdict(list)
    sums: dict[object, list[float]] = defaultdict(lambda: [0, 0])
    for cards, (met, won, tied) in results_against_random(rules).items():
        high, low = cards_of(cards)
        hand = high.rank, low.rank, high.suit == low.suit
        hands[hand].append((high.id, low.id))
        sums[hand][0] += won + tied / 2
        sums[hand][1] += met
    best = sorted(hands, key=lambda hand: truediv(*sums[hand]), reverse=True)
    return [tuple(hands[hand]) for hand in best]


def has_an_order(rules: Rules) -> bool:
    """Whether a range may be a percentage."""
    return rules.holds_two or (rules.name in _ORDERED_OMAHAS and rules.high.wheel)


def band_of_omaha(rules: Rules, fewer: Fraction, more: Fraction) -> Callable[[Holdings], Flags]:
    """Those among the best `more` of all holdings, but not among the best `fewer`."""
    if not has_an_order(rules):
        game = rules.name if rules.high.wheel else f"{rules.name} without the wheel"
        raise DealError(f"percentages are known for omaha and omaha-hilo, but not for {game}")
    ahead = _holdings_ahead(rules.name)
    first, end = (ceil(part * len(ahead)) for part in (fewer, more))

    def fits(holdings: Holdings) -> Flags:
        better = ahead[holdings.indices]
        return (first <= better) & (better < end)

    return fits


@cache
def _holdings_ahead(game: str) -> NDArray[np.int32]:
    """For each holding, how many belong to better starting hands."""
    letters = np.frombuffer(
        "".join((ORDERS / f"{game}.txt").read_text().split()).encode(), np.uint8
    )
    values = np.zeros(128, np.uint8)
    values[[*RANKS.encode(), *SUITS.encode()]] = [*range(0, 52, 4), *range(len(SUITS))]
    universe = universe_of(rules_of(game))
    ranks, suits = values[letters].reshape(-1, universe.size, 2).T
    hand_numbers = np.zeros(len(universe), np.int32)
    for renamed in permutations(range(len(SUITS))):
        cards = list(ranks + np.array(renamed, np.uint8)[suits])
        for low, high in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):  # sorts four rows
            cards[low], cards[high] = (
                np.minimum(cards[low], cards[high]),
                np.maximum(cards[low], cards[high]),
            )
        hand_numbers[universe.indices(np.array(cards))] = np.arange(ranks.shape[1])
    sizes = np.bincount(hand_numbers)
    return np.asarray((sizes.cumsum() - sizes).astype(np.int32)[hand_numbers])
