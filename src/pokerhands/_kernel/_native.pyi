"""The C kernel. Sets of cards are numbers with a bit for each id; buffers are contiguous."""

from collections.abc import Callable
from typing import Any, NewType, TypeAlias

from .._cards import Card, CardsLike

# NumPy's stubs declare the buffer protocol only from Python 3.12.
_Buffer: TypeAlias = Any
Tables = NewType("Tables", object)

VERSION: str
BLOCK: int
STRENGTHS: int
UNREADABLE: int

def paths() -> list[str]:
    """The instruction sets that this processor can run, fastest first."""

def current_path() -> str: ...
def use_path(name: str, /) -> None: ...
def make_ranking(by_multiset: _Buffer, by_flush: _Buffer, /) -> Tables:
    """Extends the uint16 strengths of five cards to six and seven."""

def score(
    tables: Tables,
    held: _Buffer,
    held_width: int,
    board: _Buffer,
    board_width: int,
    out: _Buffer,
    /,
) -> None:
    """Writes each row's uint16 strength; 0 for a row with a repeated or unknown card."""

def deal(deck: int, seed: int, first_block: int, width: int, out: _Buffer, /) -> None:
    """Fills rows of `width` cards, starting at row `first_block * BLOCK` of the seed's deals."""

def read_lines(text: bytes, width: int, longest: int, distinct: bool, /) -> bytearray:
    """Each line's number of cards, or UNREADABLE; then a row of `width` ids for each line."""

def census(
    tables: Tables, places: bytes, size: int, given: int, deck: int, out: _Buffer, /
) -> None:
    """Writes how many hands of `size` cards have each place, as 256 int64s."""

def bind_cards(deck: tuple[Card, ...], fallback: Callable[[CardsLike], int], /) -> None:
    """Gives `strength` the cards, and the function for all that it cannot answer."""

def bind_ranking(tables: Tables, /) -> None:
    """Gives `strength` the tables of the standard ranking."""

def strength(cards: CardsLike) -> int: ...
