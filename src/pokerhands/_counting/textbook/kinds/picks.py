"""The choices by which a deal is built."""

from itertools import groupby
from typing import NamedTuple, TypeAlias

from ...._events.space import Packet, Space, ways_to_share
from ...._formula import Formula, choose, number, product


class Take(NamedTuple):
    """So many of the `cards` go to a packet, which has `room` for more. `live` is the cards that
    were left before it got any. The `rest` are all that no longer matter."""

    packet: Packet
    live: int
    cards: int
    number: int
    room: int
    rest: bool = False

    def factors(self, space: Space) -> list[Formula]:
        if not self.number:
            return []
        cards = space.ways_to_deal(self.cards.bit_count(), self.number)
        if space.ordered and self.number < self.room:
            return [choose(self.room, self.number), cards]
        return [cards]


class Spread(NamedTuple):
    """Of sets of cards that play the same part, so many give `number` cards each. The first stand
    for any, and are named as an `example` if later picks depend on which they are."""

    twins: tuple[int, ...]
    times: int
    number: int
    example: bool

    def factors(self, _: Space) -> list[Formula]:
        which, size = choose(len(self.twins), self.times), self.twins[0].bit_count()
        if size == 1:
            return [which]
        cards = choose(size, self.number) if self.number > 1 else number(size)
        return [*([which] if which.value > 1 else []), cards**self.times]


class Seating(NamedTuple):
    """Shares go to players in any order. So many players get each of the different shares."""

    groups: tuple[int, ...]

    def factors(self, _: Space) -> list[Formula]:
        groups = self.groups
        seats = [choose(sum(groups[at:]), size) for at, size in enumerate(groups[:-1])]
        return [product(seats)] if seats else []


class Others(NamedTuple):
    """Packets that no longer matter are filled from so many cards."""

    packets: tuple[Packet, ...]
    cards: int

    def factors(self, space: Space) -> list[Formula]:
        if space.ordered:
            return [space.ways_to_deal(self.cards, sum(map(len, self.packets)))]
        return [ways_to_share(self.cards, self.packets)]


Pick: TypeAlias = Take | Spread | Seating | Others
Build: TypeAlias = tuple[Pick, ...]


def product_of(space: Space, build: Build) -> Formula:
    factors = groupby(factor for pick in build for factor in pick.factors(space))
    return product(factor ** len(list(same)) for factor, same in factors)
