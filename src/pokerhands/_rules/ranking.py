"""What five cards make, and which hand beats which."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from .._cards import ACE, Cards, rank_of
from .category import Category

Ranks: TypeAlias = tuple[int, ...]
Value: TypeAlias = tuple[Category, Ranks]
"""All that matters about five cards: their category, and their ranks, most significant first."""

HAND_SIZE = 5

# The shape of a hand: for each of its cards, how many of the five have that rank.
BY_SHAPE: dict[tuple[int, ...], Category] = {
    (5, 5, 5, 5, 5): Category.FIVE_OF_A_KIND,
    (4, 4, 4, 4, 1): Category.FOUR_OF_A_KIND,
    (3, 3, 3, 2, 2): Category.FULL_HOUSE,
    (3, 3, 3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 2, 2, 1): Category.TWO_PAIR,
    (2, 2, 1, 1, 1): Category.ONE_PAIR,
}

STANDARD_ORDER = (
    Category.ROYAL_FLUSH,
    Category.STRAIGHT_FLUSH,
    Category.FOUR_OF_A_KIND,
    Category.FULL_HOUSE,
    Category.FLUSH,
    Category.STRAIGHT,
    Category.THREE_OF_A_KIND,
    Category.TWO_PAIR,
    Category.ONE_PAIR,
    Category.HIGH_CARD,
)


@dataclass(frozen=True)
class Ranking:
    """An order of hands. `order` is its categories, best first; `lowest` is its lowest rank."""

    order: tuple[Category, ...] = STANDARD_ORDER
    lowest: int = 0
    wheel: bool = True

    def value(self, ranks: Ranks, suited: bool) -> Value:
        """The value of five cards with these ranks, highest first, all of one suit or not."""
        if len(set(ranks)) < HAND_SIZE:
            grouped = tuple(sorted(ranks, key=ranks.count, reverse=True))
            return BY_SHAPE[tuple(map(ranks.count, grouped))], grouped
        straight = self.straights.get(ranks)
        if straight and suited:
            royal = straight[0] == ACE and Category.ROYAL_FLUSH in self.order
            return Category.ROYAL_FLUSH if royal else Category.STRAIGHT_FLUSH, straight
        if straight:
            return Category.STRAIGHT, straight
        return Category.FLUSH if suited else Category.HIGH_CARD, ranks

    def merit(self, value: Value) -> tuple[int, Ranks]:
        """A key under which the better hand is greater: the category decides, then the ranks."""
        category, ranks = value
        return -self.places[category], ranks

    def best(self, choices: Iterable[Cards]) -> tuple[Value, Cards]:
        """The best choice of five cards, with its cards in the order of their significance."""
        cards = max(choices, key=lambda cards: self.merit(self._value_of(cards)))
        value = _, ranks = self._value_of(cards)
        return value, tuple(sorted(cards, key=lambda card: ranks.index(rank_of(card))))

    def _value_of(self, cards: Cards) -> Value:
        ranks = tuple(sorted(map(rank_of, cards), reverse=True))
        return self.value(ranks, suited=len({card.suit for card in cards}) == 1)

    @cached_property
    def places(self) -> dict[Category, int]:
        return {category: place for place, category in enumerate(self.order, 1)}

    @property
    def ranks(self) -> range:
        """The ranks in the deck, highest first."""
        return range(ACE, self.lowest - 1, -1)

    @cached_property
    def straights(self) -> dict[Ranks, Ranks]:
        """From the ranks of each straight, highest first, to the order in which they play."""
        ladder = (*self.ranks, ACE) if self.wheel and len(self.ranks) > HAND_SIZE else self.ranks
        runs = (tuple(ladder[top : top + HAND_SIZE]) for top in range(len(ladder) - HAND_SIZE + 1))
        return {tuple(sorted(run, reverse=True)): run for run in runs}

    def distinct_hands(self) -> Iterator[tuple[Ranks, bool]]:
        """The arguments of `value` for every five cards that the deck can deal."""
        for ranks in combinations_with_replacement(self.ranks, HAND_SIZE):
            if ranks[0] != ranks[-1] or Category.FIVE_OF_A_KIND in self.order:
                yield ranks, False
        for ranks in combinations(self.ranks, HAND_SIZE):
            yield ranks, True

    @cached_property
    def strengths(self) -> dict[Value, int]:
        """Every value, numbered from 1, the worst."""
        values = sorted((self.value(*hand) for hand in self.distinct_hands()), key=self.merit)
        return {value: strength for strength, value in enumerate(values, 1)}

    @cached_property
    def scale(self) -> "Ranking":
        """What rankings with comparable strengths share: these two categories change none."""
        return self.without(Category.ROYAL_FLUSH, Category.FIVE_OF_A_KIND)

    def with_five_of_a_kind(self) -> "Ranking":
        others = self.without(Category.FIVE_OF_A_KIND).order
        return replace(self, order=(Category.FIVE_OF_A_KIND, *others))

    def without(self, *categories: Category) -> "Ranking":
        return replace(self, order=tuple(c for c in self.order if c not in categories))


STANDARD = Ranking()
