"""The errors that bad input raises."""

import operator
from types import TracebackType
from typing import Any, Self, SupportsIndex, TypeAlias

from ._pickles import reduced
from ._text import figure

Place: TypeAlias = tuple[str | int, ...]


class PokerError(ValueError):
    """Input that pokerhands refuses. The message names the cause and its place.

    `place` is the argument's name, and then any player's or row's number from 0: `("hands", 1)`.
    """

    place: Place = ()
    _label = ""  # the words for `place` that start the message
    # The words of the sentence in which reading stopped, each with whether it is to blame.
    _words: tuple[tuple[str, bool], ...] = ()

    def __init__(self, *args: object, place: Place = ()) -> None:
        super().__init__(*args)
        self.place = place

    def __reduce__(self) -> tuple[Any, ...]:
        return reduced(self, {"args": self.args, "attributes": dict(vars(self))})

    @classmethod
    def _from_data(cls, data: dict[str, Any]) -> Self:
        error = cls.__new__(cls, *data["args"])
        vars(error).update(data["attributes"])
        return error


class ParseError(PokerError):
    """Text that cannot be read."""


class DealError(PokerError):
    """Input that is readable but impossible, such as a repeated card or a wrong count."""


class LimitError(PokerError):
    """Input past a documented limit."""


class located:
    """Gives any PokerError a `place`, and puts a label such as "line 3" before its message.

    The outermost place stands, since it is an argument of the function that the user called.
    """

    def __init__(self, label: str, *place: str | int) -> None:
        self._label, self._place = label and f"{label}: ", place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        if isinstance(error, PokerError):
            error.args = (f"{self._label}{error}",)
            if self._place:
                error.place, error._label = self._place, self._label


def whole_number(name: str, value: SupportsIndex, least: int, most: int | None = None) -> int:
    """The value of the argument `name`, checked against its bounds."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    number = operator.index(value)
    if number < least:
        raise DealError(f"{name} must be at least {least:,}, not {figure(number)}", place=(name,))
    if most is not None and number > most:
        raise LimitError(f"{name} must be at most {most:,}, not {figure(number)}", place=(name,))
    return number
