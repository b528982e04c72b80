"""What the page's views share: their routes are private, and put each mistake at its field."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from .._cards import Cards
from .._errors import PokerError
from .._rules.rules import Rules

WHOLE_FORM = "form"


class Mistakes(dict[str, str]):
    """The library's message for each field that has one."""

    @contextmanager
    def at(self, field: str, places: Mapping[str, str] = {}) -> Iterator[None]:
        """Catches a mistake. It is the field's, unless it starts with one of the `places`."""
        try:
            yield
        except PokerError as error:
            message = str(error)
            for place, other in places.items():
                if message.startswith(f"{place}: "):
                    field, message = other, message.removeprefix(f"{place}: ")
                    break
            self.setdefault(field, message)

    def check_distinct(self, rules: Rules, fields: Iterable[tuple[str, str, Cards]]) -> None:
        """Takes each field with its name in a message. A repeat is the later field's mistake."""
        sound: list[tuple[str, Cards]] = []
        for field, place, cards in fields:
            with self.at(field):
                rules.check_distinct([*sound, (place, cards)])
                sound.append((place, cards))
