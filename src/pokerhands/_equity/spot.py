"""A game in progress, as the methods take it. Sets of cards are numbers with a bit for each id."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import comb, prod
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._cards import DECK, Cards, card_set
from .._kernel import _native
from .._kernel.tables import high_tables, low_tables
from .._rules.rules import Rules

CardSets: TypeAlias = NDArray[np.uint64]
Weights: TypeAlias = NDArray[np.float64]


class Combos(NamedTuple):
    """Distinct holdings in ascending order, with positive weights."""

    cards: CardSets
    weights: Weights

    def among(self, deck: int) -> "Combos":
        kept = self.cards & np.uint64(deck) == self.cards
        return Combos(self.cards[kept], self.weights[kept])


@dataclass(frozen=True)
class Spot:
    """Each player has `known` cards, then one of their `choices` if they have any, and then any
    cards from `deck` to make up a holding."""

    rules: Rules
    known: tuple[int, ...]
    choices: Mapping[int, Combos]
    board: int
    deck: int

    @classmethod
    def unknown(cls, rules: Rules, players: int) -> "Spot":
        return cls(rules, (0,) * players, {}, 0, card_set(rules.deck))

    @property
    def players(self) -> int:
        return len(self.known)

    @property
    def board_blanks(self) -> int:
        return self.rules.board_size - self.board.bit_count()

    def blanks(self, seat: int) -> int:
        """How many cards are still to be dealt to a player."""
        return 0 if seat in self.choices else self.rules.held[0] - self.known[seat].bit_count()

    @property
    def cards_left(self) -> int:
        """In the deck, once the players have made their choices."""
        chosen = (self.rules.held[0] - self.known[seat].bit_count() for seat in self.choices)
        return self.deck.bit_count() - sum(chosen)

    @property
    def completions(self) -> int:
        """The ways to deal the blanks, once the players have made their choices."""
        ways, left = 1, self.cards_left
        for blanks in (*map(self.blanks, range(self.players)), self.board_blanks):
            ways *= comb(left, blanks)
            left -= blanks
        return ways

    def holdings(self, seat: int) -> int:
        """How many holdings a player may have, as long as the others' are not known."""
        if seat in self.choices:
            return len(self.choices[seat].cards)
        return comb(self.deck.bit_count(), self.blanks(seat))

    @property
    def choice_count(self) -> int:
        return prod(map(self.holdings, self.choices))

    def combos(self, seat: int) -> Combos:
        """What each of those holdings adds to the player's known cards."""
        if seat in self.choices:
            return self.choices[seat]
        cards = subsets(self.deck, self.blanks(seat))
        return Combos(cards, np.ones(len(cards)))

    def whole_combos(self, seat: int) -> Combos:
        cards, weights = self.combos(seat)
        return Combos(cards | np.uint64(self.known[seat]), weights)

    def listed(self) -> "Spot":
        """The same spot, in which only the board has blanks."""
        dealt = {seat: self.combos(seat) for seat in range(self.players) if self.blanks(seat)}
        return replace(self, choices={**self.choices, **dealt}) if dealt else self

    def given(self, seat: int, cards: int) -> "Spot":
        """The spot once a player is known to hold these cards."""
        deck = self.deck & ~cards
        known = (*self.known[:seat], cards, *self.known[seat + 1 :])
        choices = {other: them.among(deck) for other, them in self.choices.items() if other != seat}
        return replace(self, known=known, choices=choices, deck=deck)

    @cached_property
    def native(self) -> "_native.Spot":
        rules = self.rules
        tables, known = (high_tables(rules), low_tables(rules)), (*self.known, self.board)
        return *tables, rules.held[0], rules.board_size, known, self.deck


def subsets(cards: int, size: int) -> CardSets:
    """Every set of `size` of the cards, in ascending order."""
    bits = [np.uint64(1 << id) for id in range(cards.bit_length()) if cards >> id & 1]
    sets = np.zeros(1, np.uint64)
    for smaller in range(size):
        sets = np.concatenate([sets[: comb(n, smaller)] | bit for n, bit in enumerate(bits)])
    return sets


def ids_of(cards: int) -> list[int]:
    """The ids in a set of cards, highest first."""
    ids = []
    while cards:
        ids.append(cards.bit_length() - 1)
        cards ^= 1 << ids[-1]
    return ids


def cards_of(cards: int) -> Cards:
    return tuple(DECK[id] for id in ids_of(cards))
