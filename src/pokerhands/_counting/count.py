"""How often each category is dealt."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from .._cards import card_set
from .._errors import whole_number
from .._kernel import _native
from .._kernel.tables import tables_of
from .._rules.category import Category
from .._rules.game import GameLike, rules_of


@dataclass(frozen=True)
class Count:
    ways: int
    total: int
    probability: Fraction


def frequencies(*, cards: int | None = None, game: GameLike = "high") -> Mapping[Category, Count]:
    rules = rules_of(game)
    size = rules.hand_size if cards is None else whole_number("cards", cards, 5, 7)
    hands = array("q", [0]) * _native.STRENGTHS
    _native.census(tables_of(rules.high), size, 0, card_set(rules.deck), hands)
    ways = dict.fromkeys(rules.high.order, 0)
    for (category, _), strength in rules.high.strengths.items():
        ways[category] += hands[strength]
    total = comb(len(rules.deck), size)
    return {category: Count(n, total, Fraction(n, total)) for category, n in ways.items()}
