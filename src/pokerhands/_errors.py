"""The errors that bad input raises."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from typing import SupportsIndex


class PokerError(ValueError):
    """Input that pokerhands refuses. The message names the cause and its place."""


class ParseError(PokerError):
    """Text that cannot be read."""


class DealError(PokerError):
    """Input that is readable but impossible, such as a repeated card or a wrong count."""


class LimitError(PokerError):
    """Input past a documented limit."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Puts the place, such as "line 3", before the message of any PokerError."""
    try:
        yield
    except PokerError as error:
        error.args = (f"{place}: {error}",)
        raise


def whole_number(name: str, value: SupportsIndex, least: int, most: int | None = None) -> int:
    """The value of the argument `name`, checked against its bounds."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    number = operator.index(value)
    if number < least:
        raise DealError(f"{name} must be at least {least:,}, not {number:,}")
    if most is not None and number > most:
        raise LimitError(f"{name} must be at most {most:,}, not {number:,}")
    return number
