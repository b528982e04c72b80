"""The kernel's loops over NumPy arrays."""

import secrets
import sys
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._cards import JOKER
from .._errors import whole_number
from .._rules.rules import Rules
from . import _native
from .lookups import high_lookup, low_lookup

Ids: TypeAlias = NDArray[np.uint8]
Strengths: TypeAlias = NDArray[np.uint16]

UNREADABLE = _native.UNREADABLE
_DEALS_AT_ONCE = 256 * _native.BLOCK


def score(rules: Rules, held: Ids, board: Ids, out: Strengths | None = None) -> Strengths:
    """The strength of each row of held and board cards, or 0 if they cannot be dealt."""
    if rules.deck.jokers:
        held, board = _with_second_joker(np.hstack((held, board))), board[:, :0]
    return _score(high_lookup(rules), held, board, out)


def score_low(rules: Rules, held: Ids, board: Ids) -> Strengths | None:
    """The strength of each row's low, or 0 if it has none; None unless the pot is split."""
    lookup = low_lookup(rules)
    return None if lookup is None else _score(lookup, held, board, None)


def _score(lookup: "_native.Lookup", held: Ids, board: Ids, out: Strengths | None) -> Strengths:
    if out is None:
        out = np.empty(len(held), np.uint16)
    held, board = np.ascontiguousarray(held), np.ascontiguousarray(board)
    _native.score(lookup, held, held.shape[1], board, board.shape[1], out)
    return out


def _with_second_joker(rows: Ids) -> Ids:
    """The kernel tells the jokers apart, by an id that users may not give."""
    rows[rows > JOKER.id] = UNREADABLE
    seen = np.zeros(len(rows), np.uint8)
    for column in rows.T:
        is_joker = column == JOKER.id
        column += seen * is_joker
        seen += is_joker
    return rows


def read_lines(
    text: str,
    width: int,
    *,
    longest: int = sys.maxsize,
    distinct: bool = True,
    labels: Iterable[tuple[str, int]] = (),
) -> tuple[Ids, Ids]:
    """A row of up to `width` ids for each line, and how many cards each row has.

    The count is UNREADABLE for a line that is not plain cards within the given bounds, or else
    all the `labels`, each followed by a colon and its number of cards.
    """
    names = tuple((name.encode(errors="replace"), cards) for name, cards in labels)
    found = _native.read_lines(text.encode(errors="replace"), width, longest, distinct, names)
    flat = np.frombuffer(found, np.uint8)
    lines = len(flat) // (width + 1)
    return flat[lines:].reshape(lines, width), flat[:lines]


def read_cells(text: memoryview, offsets: NDArray[np.int64], width: int) -> tuple[Ids, Ids]:
    """Like `read_lines`, for the cells of text between the offsets."""
    cells = len(offsets) - 1
    ids, counts = np.zeros((cells, width), np.uint8), np.empty(cells, np.uint8)
    _native.read_cells(text, offsets, width, ids, counts)
    return ids, counts


def checked_seed(seed: int | None) -> int:
    """The `seed` argument, or a fresh seed that is small enough to survive JSON."""
    return secrets.randbits(53) if seed is None else whole_number("seed", seed, 0, 2**64 - 1)


def random_rows(count: int, width: int, deck: int, seed: int) -> Iterator[Ids]:
    """The seed's first `count` uniform deals of `width` cards from the deck, in batches."""
    for first in range(0, count, _DEALS_AT_ONCE):
        rows = np.empty((min(_DEALS_AT_ONCE, count - first), width), np.uint8)
        _native.deal(deck, seed, first // _native.BLOCK, width, rows)
        yield np.minimum(rows, JOKER.id, out=rows) if deck >> JOKER.id > 1 else rows
