"""What the page's views share: their routes are private, and put each mistake at its field."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from fastapi import APIRouter

from .._errors import Place, PokerError

WHOLE_FORM = "form"
_LABELS = {
    "cards": "“Hand size”",
    "given": "“Given cards”",
    "board": "“Board”",
    "dead": "“Dead cards”",
    "players": "“Players”",
    "replace": "“Put each card back”",
    "by": "“Sort by”",
    "chip": "“Smallest chip”",
    "jokers": "“Options”",
    "wild": "“Wild cards”",
}


def page_router() -> APIRouter:
    return APIRouter(prefix="/page", include_in_schema=False)


def own_fields(*names: str) -> dict[Place, str]:
    """The places of fields that are named as the arguments that they give."""
    return {(name,): name for name in names}


class Mistakes(dict[str, str]):
    """The library's message for each field that has one. `labels` are what this view calls
    arguments that others call otherwise."""

    def __init__(self, **labels: str) -> None:
        super().__init__()
        self._labels = _LABELS | labels

    @contextmanager
    def at(self, field: str, fields: Mapping[Place, str] = {}) -> Iterator[None]:
        """Catches a mistake. It is the field's, unless its place is one of the other `fields`."""
        try:
            yield
        except PokerError as error:
            if error.place in fields:  # beside its field, a message need not name it
                message = str(error).removeprefix(error._label)
                self.setdefault(fields[error.place], self._in_page_words(message))
            else:
                self.setdefault(field, self._in_page_words(str(error)))

    def with_view(self, view: Mapping[str, object]) -> dict[str, object]:
        return {"mistakes": self, **view}

    def _in_page_words(self, message: str) -> str:
        """The library names an argument as `cards`, and the page by its label."""
        message = re.sub(r"^(event|by)(, column \d+)?: ", "", message)
        return re.sub(r"`(\w+)`", lambda name: self._labels.get(name[1], name[1]), message)
