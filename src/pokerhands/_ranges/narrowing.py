"""Which holdings of a range meet a condition on a board."""

from collections.abc import Callable
from functools import cache, cached_property, partial, reduce
from operator import and_, or_
from typing import TypeAlias

import numpy as np

from .._budget import checkpoint
from .._cards import DECK, Cards, card_set
from .._errors import DealError
from .._kernel.batches import UNREADABLE, Ids
from .._notation import RANKS, SUITS
from .._readers import Pile, board_pile, check_distinct
from .._rules.category import Category
from .._rules.rules import BOARD_SIZE, SHOWN_BOARDS, Rules
from .condition import STREETS, AllOf, AnyOf, Compared, Condition, Has, Not, OnStreet
from .holdings import Flags, Holdings, rank_multisets, universe_of
from .labels import (
    AT_ONCE,
    DRAWS,
    LOWS,
    MADE,
    STRAIGHT_DRAW,
    Boards,
    Labelled,
    check_has_labels,
    every_pair,
    has_label,
    label,
    made_numbers,
)
from .nodes import Listed, Node, Weighed, held_by_block

_UNREACHABLE = 2**16 - 1


def narrowed(node: Node, condition: Condition | None, board: Cards, rules: Rules) -> Node:
    """The holdings that meet any condition, and share no card with the board."""
    universe, blocked = universe_of(rules), np.uint64(card_set(board))
    judge = _Judge(condition, board, rules) if condition else None

    def meets(holdings: Holdings) -> Flags:
        kept: Flags = holdings.sets & blocked == 0
        if judge:
            kept[kept] = judge.meets(holdings.ids.compress(kept, axis=1).T)
        return kept

    if isinstance(node, Listed):
        kept = meets(universe.at(node.indices))
        return Listed(node.indices[kept], node.weights[kept])
    is_kept = np.zeros(len(universe), np.bool_)
    for block, held, _ in held_by_block(universe, node):
        is_kept[block.indices][held] = meets(block.at(held))
    return _Among(node, np.packbits(is_kept, bitorder="little"))


class _Among:
    """Those of a wide range that have a bit set, so that each is labelled only once."""

    def __init__(self, node: Node, bits: Ids) -> None:
        self._node, self._bits = node, bits

    def weigh(self, holdings: Holdings) -> Weighed:
        named, weights = self._node.weigh(holdings)
        at = holdings.indices
        if isinstance(at, slice):
            bits = np.unpackbits(self._bits[at.start // 8 : at.stop // 8 + 1], bitorder="little")
            return named & bits[at.start % 8 :][: len(holdings)].view(np.bool_), weights
        return named & (self._bits[at // 8] >> at % 8 & 1 == 1), weights


class _Street:
    """The board as it stood on the flop, the turn or the river."""

    def __init__(self, rules: Rules, cards: Cards) -> None:
        self._rules, self.cards = rules, cards

    @cached_property
    def _board(self) -> Boards:
        return Boards.of(self._rules, _as_row(self.cards))

    def label(self, ids: Ids) -> Labelled:
        codes, strengths = label(self._rules, ids, self._board)
        return Labelled(codes[0], strengths[0])

    def weakest_with(self, name: str) -> int:
        """The strength of the weakest holding with that label, or else with the nearest stronger
        one that occurs. With no such label either, it is more than any hand has."""
        order = _strongest_first(self._rules)
        nearest_first = order[order.index(name) :: -1]
        occurring = (self._weakest[each] for each in nearest_first if each in self._weakest)
        return next(occurring, _UNREACHABLE)

    @cached_property
    def _weakest(self) -> dict[str, int]:
        codes, strengths = self.label(every_pair(self._rules))
        if not self._rules.holds_two:
            # Any flush can be had with idle other cards, but a weak label may not be.
            is_suited = has_label(codes, "flush") | has_label(codes, "straight flush")
            whole = self.label(_with_no_flush(self._rules, self.cards))
            codes = np.concatenate([codes[is_suited], whole.codes])
            strengths = np.concatenate([strengths[is_suited], whole.strengths])
        least = np.full(len(MADE) + 1, _UNREACHABLE, np.uint16)
        np.minimum.at(least, made_numbers(codes), strengths)
        each = zip(MADE, least[1:].tolist(), strict=True)
        return {name: strength for name, strength in each if strength < _UNREACHABLE}


def _strongest_first(rules: Rules) -> list[str]:
    """The made labels in the game's order, which differs in the short deck."""
    places = {str(category): place for category, place in rules.high.places.items()}
    places["set"] = places["trips"] = places[Category.THREE_OF_A_KIND]
    by_category = sorted(MADE[: MADE.index("two pair")], key=places.__getitem__)
    return [*by_category, *MADE[len(by_category) :]]


def _with_no_flush(rules: Rules, board: Cards) -> Ids:
    """A holding for each multiset of ranks, with the fewest cards of the board's main suit."""
    main_suit = max(SUITS, key=[card.suit for card in board].count)
    by_rank = np.full((len(RANKS), rules.held[0]), UNREADABLE, np.uint8)
    for rank, row in zip(RANKS, by_rank, strict=True):
        cards = [card for card in DECK if card.rank == rank and card not in board]
        cards.sort(key=lambda card: card.suit == main_suit)
        row[: len(cards)] = [card.id for card in cards]
    ranks = rank_multisets(rules.held[0])
    repeats = [(ranks[:at] == ranks[at]).sum(axis=0) for at in range(len(ranks))]
    rows = by_rank[ranks, np.array(repeats)].T
    return np.asarray(rows[(rows != UNREADABLE).all(axis=1)])


def _as_row(cards: Cards) -> Ids:
    return np.array([[card.id for card in cards]], np.uint8)


_Rows: TypeAlias = Callable[[_Street], Labelled]
"""Labels some holdings on a street."""


class _Judge:
    def __init__(self, condition: Condition, board: Cards, rules: Rules) -> None:
        check_has_labels(rules)
        if len(board) not in SHOWN_BOARDS:
            raise DealError(
                f"the condition '{condition}' needs one `board` of three to five cards, the same "
                "for every deal; give one, or leave the condition out"
            )
        self._condition, self._board, self._rules = condition, board, rules
        self._streets = {
            size: _Street(rules, board[:size]) for size in SHOWN_BOARDS if size <= len(board)
        }

    def meets(self, ids: Ids) -> Flags:
        found = np.empty(len(ids), np.bool_)
        for at in range(0, len(ids) or 1, AT_ONCE):  # even with no holding, a misfit is refused
            checkpoint()
            rows = cache(partial(_Street.label, ids=ids[at : at + AT_ONCE]))
            found[at : at + AT_ONCE] = self._meets(self._condition, len(self._board), rows)
        return found

    def _meets(self, condition: Condition, shown: int, rows: _Rows) -> Flags:
        match condition:
            case Not(part):
                return ~self._meets(part, shown, rows)
            case AllOf(parts):
                return reduce(and_, (self._meets(part, shown, rows) for part in parts))
            case AnyOf(parts):
                return reduce(or_, (self._meets(part, shown, rows) for part in parts))
            case OnStreet(part, cards):
                if cards > len(self._board):
                    raise DealError(f"'{condition}' needs a `board` of {cards} cards or more")
                return self._meets(part, cards, rows)
            case Has(name):
                self._check_applies(name, shown)
                return has_label(rows(self._streets[shown]).codes, name)
        return self._compared(condition, self._streets[shown], rows)

    def _check_applies(self, name: str, shown: int) -> None:
        if name in LOWS and not self._rules.low:
            raise DealError(
                f"{self._rules.name} has no low; for '{name}', name a game such as omaha-hilo"
            )
        if name == "wrap" and not self._rules.play.from_board:
            raise DealError(f"only Omaha has a wrap; in {self._rules.name}, write 'open-ended'")
        if name == "backdoor flush draw" and shown > STREETS["flop"]:
            raise DealError(f"after the flop there is no backdoor draw; write '{name} on the flop'")
        if name in (*DRAWS, STRAIGHT_DRAW, "low draw") and shown == BOARD_SIZE:
            raise DealError(f"on the river there is no draw; write '{name} on the turn'")

    def _compared(self, term: Compared, street: _Street, rows: _Rows) -> Flags:
        if isinstance(term.hand, str):
            least = street.weakest_with(term.hand)
        else:
            holding = Pile(term.hand, f"'{term}'")
            check_distinct(self._rules, [board_pile(street.cards), holding])
            least = int(street.label(_as_row(term.hand)).strengths[0])
        codes, strengths = rows(street)
        is_as_good = strengths >= least
        if term.comparison in ("or better", "worse than"):
            return is_as_good if term.comparison == "or better" else ~is_as_good
        is_it = has_label(codes, term.hand) if isinstance(term.hand, str) else strengths == least
        is_better = is_as_good & ~is_it
        return is_better if term.comparison == "better than" else ~is_better
