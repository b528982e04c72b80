"""Many hands as rows of card ids, whether they come as an array or as a column of text."""

from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from .._cards import Card, Cards, parse
from .._errors import DealError, PokerError
from .._kernel.batches import UNREADABLE, Ids, read_lines
from .._rules.game import MOST_JOKERS, Game, rules_of

_NO_CARD = 127  # stands for any number that is not an id, and fits every integer type
_ANY_DECK = rules_of(Game(jokers=MOST_JOKERS))


class Batch(NamedTuple):
    """Row i holds `counts[i]` cards, or is UNREADABLE. Without counts, every row is full."""

    ids: Ids
    counts: Ids | None = None

    def sizes(self) -> Ids:
        if self.counts is None:
            return np.full(len(self.ids), min(self.ids.shape[1], UNREADABLE), np.uint8)
        return self.counts


class Rows(Protocol):
    batch_size: int

    def __len__(self) -> int: ...

    def batch(self, rows: slice, widest: int) -> Batch:
        """Those rows. One with more than `widest` cards may be given as unreadable."""

    def cards(self, row: int) -> Cards:
        """One row, read with care; raises an error that says what is wrong with it."""


class IdRows:
    batch_size = 2**18

    def __init__(self, ids: NDArray[np.integer[Any]]) -> None:
        self._ids = ids

    def __len__(self) -> int:
        return len(self._ids)

    def batch(self, rows: slice, widest: int) -> Batch:
        ids = np.ma.filled(self._ids[rows], _NO_CARD) if self._masked else self._ids[rows]
        if ids.dtype.itemsize > 1:  # a plain cast would wrap 256 round to the two of clubs
            ids = ids.clip(-1 if ids.dtype.kind == "i" else 0, _NO_CARD)
        return Batch(np.asarray(ids).astype(np.uint8, copy=False))

    def cards(self, row: int) -> Cards:
        ids = np.ravel(self._ids[row]).tolist()
        if None in ids:
            raise DealError("a card is missing")
        return tuple(map(Card, ids))

    @property
    def _masked(self) -> bool:
        return hasattr(self._ids, "mask")


class TextRows:
    """Each row is text or an iterable of cards; anything else is a missing value."""

    batch_size = 2**14

    def __init__(self, items: Sequence[Any]) -> None:
        self._items = items

    def __len__(self) -> int:
        return len(self._items)

    def batch(self, rows: slice, widest: int) -> Batch:
        items = self._items[rows]
        ids, counts = read_lines(_one_a_line(items), widest)
        for row in np.flatnonzero(counts == UNREADABLE).tolist():
            with suppress(PokerError):
                cards = _read_row(items[row])
                if len(_ANY_DECK.read(cards)) <= widest:
                    ids[row, : len(cards)] = [card.id for card in cards]
                    counts[row] = len(cards)
        return Batch(ids, counts)

    def cards(self, row: int) -> Cards:
        return _read_row(self._items[row])


def _one_a_line(items: Sequence[Any]) -> str:
    with suppress(TypeError):
        text = "\n".join(items)
        if text.count("\n") == len(items) - 1:
            return text
    return "\n".join(item.replace("\n", " ") if isinstance(item, str) else "?" for item in items)


def _read_row(item: Any) -> Cards:
    if not isinstance(item, Iterable):
        raise DealError(f"the cards are missing: got {item!r:.40}")
    try:
        return parse(item)
    except TypeError as error:
        raise DealError(str(error)) from None


def as_rows(hands: Any, name: str) -> Rows:
    """Chooses the reader for the argument called `name`."""
    if isinstance(hands, str | bytes | Set | Mapping) or not isinstance(hands, Iterable):
        raise TypeError(
            f"{name} must be an (n, k) array of card ids or a column of text, "
            f"not {type(hands).__name__}"
        )
    if not hasattr(hands, "__array__"):
        hands = list(hands)
        if not (hands and _is_ids(hands[0])):
            return TextRows(hands)
        _check_rectangular(hands)
    array = np.asanyarray(hands)
    if array.dtype.kind in "OUT" and array.ndim in (1, 2):
        return TextRows(array.tolist())
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integer card ids or text, not {array.dtype}")
    if array.ndim != 2:
        raise DealError(f"{name} must have a row for each hand, but its shape is {array.shape}")
    return IdRows(array)


def as_boards(board: Any, count: int) -> Rows:
    """The `board` argument as one board for each of `count` hands."""
    if not isinstance(board, str) and not hasattr(board, "__array__"):
        board = list(board)
    if isinstance(board, str) or (getattr(board, "ndim", 1) == 1 and _is_one_board(board)):
        cards = parse(board) if isinstance(board, str) else map(Card, board)
        ids = np.array([card.id for card in cards], np.uint8)
        return IdRows(np.broadcast_to(ids, (count, len(ids))))
    boards = as_rows(board, "board")
    if len(boards) != count:
        raise DealError(f"there are {count:,} hands but {len(boards):,} boards")
    return boards


def _is_one_board(items: Iterable[Any]) -> bool:
    """Whether the items are single cards, and not whole boards."""
    try:
        return all(isinstance(item, int | np.integer) or Card(item) for item in items)
    except (TypeError, PokerError):
        return False


def _is_ids(row: Any) -> bool:
    if isinstance(row, list | tuple | range | np.ndarray):
        return len(row) > 0 and isinstance(row[0], int | np.integer)
    return isinstance(row, int | np.integer)


def _check_rectangular(rows: list[Any]) -> None:
    width = np.size(rows[0])
    for number, row in enumerate(rows):
        if np.size(row) != width:
            raise DealError(f"row {number}: expected {width} ids as in row 0, not {np.size(row)}")
