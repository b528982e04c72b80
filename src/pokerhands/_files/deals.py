"""One line of a deal file: each player's cards in turn, with or without labels, then any board."""

import re
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from .._cards import CARD, Cards, is_cards, parse, words
from .._errors import DealError, ParseError, located
from .._hands.players import default_names
from .._rules.rules import Rules
from .._text import counted, listed, printable, quoted
from .text import check_line

_CARDS_IN_A_DEAL = 3  # a line in which this many can be found is never taken for a title


class Deal(NamedTuple):
    labels: tuple[str, ...]
    hands: tuple[Cards, ...]
    board: Cards


def is_title(line: str) -> bool:
    """Whether too few cards can be found for the line to be a deal, even a damaged one."""
    found = 0
    for word in re.findall(r"[^\W_]+(?:[♠-♧]\W?[^\W_]*)*", line):
        cards = len(CARD.findall(word))
        # Ordinary words hold cards by chance, as "that" and "each" do, but hardly ever three.
        if is_cards(word) or cards >= _CARDS_IN_A_DEAL:
            found += cards
    return found < _CARDS_IN_A_DEAL


@dataclass(frozen=True)
class Table:
    """What every line of a file must agree on. `labels` are those of its first deal."""

    rules: Rules
    players: int
    separate_decks: bool
    labels: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.labels or default_names(self.players)

    @property
    def deal_sizes(self) -> dict[int, int]:
        """From each possible number of cards on a line to the number that a player holds."""
        return {self.players * held + self.rules.board_size: held for held in self.rules.held}

    def read(self, line: str) -> Deal | None:
        """The deal on a line, checked, or None for an empty row."""
        check_line(line)
        if not words(line):
            return None
        deal = self._split_by_labels(line) if ":" in line else self._split_evenly(parse(line))
        names = [printable(name) for name in deal.labels or self.names]
        self.rules.read_board(deal.board)
        for name, hand in zip(names, deal.hands, strict=True):
            with located(name):
                self.rules.read_hand(hand, deal.board)
        if len({len(hand) for hand in deal.hands}) > 1:
            sizes = listed(len(hand) for hand in deal.hands)
            raise DealError(f"the players must hold equally many cards, not {sizes}")
        if not self.separate_decks:
            hands = zip((f"{name}'s hand" for name in names), deal.hands, strict=True)
            self.rules.check_distinct([("the board", deal.board), *hands])
        return deal

    def _split_evenly(self, cards: Cards) -> Deal:
        held = self.deal_sizes.get(len(cards))
        if held is None:
            raise DealError(
                f"a deal of {self.rules.name} for {counted(self.players, 'player')} has "
                f"{listed(self.deal_sizes, 'or')} cards, but got {len(cards)}"
            )
        hands = tuple(cards[seat * held : (seat + 1) * held] for seat in range(self.players))
        return Deal((), hands, cards[self.players * held :])

    def _split_by_labels(self, line: str) -> Deal:
        held = read_labelled(line)
        board = held.pop(next((label for label in held if label.lower() == "board"), ""), ())
        if len(held) != self.players:
            raise DealError(
                f"the labels name {counted(len(held), 'player')}, but --players is {self.players}"
            )
        if self.rules.has_board and not board:
            last, size = list(held)[-1], self.rules.held[0]
            held[last], board = held[last][:size], held[last][size:]
        if len(board) != self.rules.board_size:
            raise DealError(
                f"a deal of {self.rules.name} has {self.rules.board_size} board cards, "
                f"but got {len(board)}"
            )
        labels = self.labels or tuple(held)
        if set(labels) != set(held):
            raise DealError(
                f"expected the players {listed(map(quoted, labels))}, "
                f"but got {listed(map(quoted, held))}"
            )
        return Deal(labels, tuple(held[label] for label in labels), board)


def read_labelled(line: str) -> dict[str, Cards]:
    """The cards after each label in text such as "Black: 2H 3D ...  White: 2C 3H ..."."""
    first, *middle, last = map(words, line.split(":"))
    labels, holdings = [first], []
    for part in middle:
        size = len(list(takewhile(is_cards, part[:-1])))
        if not all(map(_may_be_in_a_name, part[size:-1])):
            size = len(part) - 1
        holdings.append(part[:size])
        labels.append(part[size:])
    held: dict[str, Cards] = {}
    for label, holding in zip(map(" ".join, labels), [*holdings, last], strict=True):
        if not label or not is_title(label):
            raise ParseError(f"expected a player's name before ':', but got {quoted(label)}")
        if label in held:
            raise DealError(f"the label {quoted(label)} appears twice")
        with located(printable(label)):
            held[label] = parse(holding)
    return held


def _may_be_in_a_name(word: str) -> bool:
    """A shorter word before a label is more likely a mistyped card, and is reported as one."""
    return len(word) >= 3 and word.isalpha()
