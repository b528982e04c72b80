"""What gives an event's words their meaning: the deal, and whatever an exercise has laid down."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from ..._errors import DealError, LimitError
from ..space import Packet, Space
from ..tree import Kind

Result = TypeVar("Result")

_MOST_MEANINGS = 64


@dataclass(frozen=True)
class Conventions:
    """`values` are by rank, where they are not a card's own number. `words` are those defined."""

    ace_is_low: bool = False
    values: Mapping[int, int] = field(default_factory=dict)
    words: Mapping[str, Kind] = field(default_factory=dict)


@dataclass(frozen=True)
class Setting:
    """A term with no subject is about the `hand`, and "the second card" counts in its `order`.

    `owners` hold the cards at some positions, and those among them who are `players` are meant by
    "each player". The `deck` is the cards that "all the aces" and "each suit" take in.
    """

    space: Space
    deck: int
    hand: Packet | None
    order: Packet
    owners: Mapping[str, Packet]
    players: tuple[str, ...]
    size_is_known: bool = True
    is_exercise: bool = False
    conventions: Conventions = field(default_factory=Conventions)


def plain_setting(space: Space, size_is_known: bool = True) -> Setting:
    """The setting of `count`, where arguments say what is dealt."""
    owners = {f"player {number}": seat for number, seat in enumerate(space.seats, 1)}
    hand = space.positions if space.players == 1 else None
    return Setting(space, space.deck, hand, space.positions, owners, tuple(owners), size_is_known)


class Doubts:
    """Where words have two meanings, the code that reads them asks which to take this time."""

    def __init__(self, choices: list[bool]) -> None:
        self._planned, self.taken = choices, list[bool]()

    def takes_the_second(self) -> bool:
        at = len(self.taken)
        self.taken.append(at < len(self._planned) and self._planned[at])
        return self.taken[-1]


def in_every_way(read: Callable[[Doubts], Result]) -> Iterator[Result | DealError]:
    """What `read` gives for each way to settle its doubts, or why that way is impossible."""
    choices: list[bool] = []
    for _ in range(_MOST_MEANINGS):
        doubts = Doubts(choices)
        try:
            yield read(doubts)
        except DealError as error:
            yield error
        choices = doubts.taken
        while choices and choices[-1]:
            choices.pop()
        if not choices:
            return
        choices[-1] = True
    raise LimitError("the text can be read in too many ways; use shorter lists, or brackets")
