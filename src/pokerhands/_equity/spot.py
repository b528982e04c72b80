"""A game in progress, as the methods take it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import comb, prod

import numpy as np

from .._kernel.showdowns import KernelSpot, kernel_spot
from .._ranges.sets import Combos, subsets
from .._rules.rules import Rules
from .patterns import Patterns

_ENOUGH_TO_LOOK_AT = 2**15


@dataclass(frozen=True)
class Spot:
    """Each player has `known` cards, then one of their `choices` if they have any, and then any
    cards from `deck` to make up a holding.

    `patterns` are choices that are not listed. The counts here leave them out, and only sampling
    takes a spot that has any. `out` has a bit for each player who cannot win the pot. Hands are
    shown with the board's last `undealt` cards still to come, which only the walk allows.
    """

    rules: Rules
    known: tuple[int, ...]
    choices: Mapping[int, Combos]
    board: int
    deck: int
    patterns: Mapping[int, Patterns] = field(default_factory=dict)
    out: int = 0
    undealt: int = 0

    @property
    def players(self) -> int:
        return len(self.known)

    @property
    def board_blanks(self) -> int:
        return self.rules.board_size - self.undealt - self.board.bit_count()

    def blanks(self, seat: int) -> int:
        """How many cards are still to be dealt to a player."""
        chosen = self.choices[seat].size if seat in self.choices else 0
        return self.rules.held[0] - self.known[seat].bit_count() - chosen

    @property
    def cards_left(self) -> int:
        """How many cards are in the deck, once the players have made their choices."""
        return self.deck.bit_count() - sum(combos.size for combos in self.choices.values())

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
        patterns = {
            other: them.among(deck) for other, them in self.patterns.items() if other != seat
        }
        return replace(self, known=known, choices=choices, patterns=patterns, deck=deck)

    def holding(self, seat: int, combos: Combos) -> "Spot":
        """The spot in which a player has only these choices."""
        return replace(self, choices={**self.choices, seat: combos})

    def after(self, cards: int) -> "Spot":
        """The spot once these cards are on the board."""
        deck = self.deck & ~cards
        choices = {seat: combos.among(deck) for seat, combos in self.choices.items()}
        patterns = {seat: each.among(deck) for seat, each in self.patterns.items()}
        return replace(
            self, board=self.board | cards, choices=choices, patterns=patterns, deck=deck
        )

    def thinned(self) -> "Spot":
        """With an even sample of any long list of choices, for a quick look at how they clash."""
        if all(self.holdings(seat) < _ENOUGH_TO_LOOK_AT for seat in self.choices):
            return self
        choices = {seat: each.thinned(_ENOUGH_TO_LOOK_AT) for seat, each in self.choices.items()}
        return replace(self, choices=choices)

    def for_pot(self, players: Sequence[int]) -> tuple["Spot", list[int]]:
        """And which players it keeps. Of the others, only one with a range bears on the deal."""
        seats = sorted({*players, *self.choices, *self.patterns})
        return replace(
            self,
            known=tuple(self.known[seat] for seat in seats),
            choices={seats.index(seat): each for seat, each in self.choices.items()},
            patterns={seats.index(seat): each for seat, each in self.patterns.items()},
            out=sum(1 << at for at, seat in enumerate(seats) if seat not in players),
        ), seats

    def without_patterns(self) -> Iterator["Spot"]:
        """With them listed: a spot for each way to choose how many cards the players have."""
        for listings in product(*(patterns.by_size() for patterns in self.patterns.values())):
            listed = dict(zip(self.patterns, listings, strict=True))
            yield replace(self, choices={**self.choices, **listed}, patterns={})

    @cached_property
    def native(self) -> KernelSpot:
        return kernel_spot(self.rules, self.known, self.board, self.deck, self.out, self.undealt)
