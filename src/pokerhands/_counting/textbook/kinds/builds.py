"""Splits an event into cases. The deck falls into cells that the event cannot tell apart, so a hand
matters only by how many cards it takes from each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations_with_replacement, islice, product
from math import comb, prod
from operator import or_
from typing import NamedTuple

from ...._events.events import Effort, Event, Grade, after, cells, happens, lowest, size_of, within
from ...._events.space import Packet, Space
from .picks import Build, Others, Seating, Spread, Take
from .twins import seats_are_alike, twins_of

_MOST_NAMED_TWINS = 3
_BULK_PER_UNIT = 8  # long rows of bits and many packets each make a term slower


class _Deal(NamedTuple):
    """The first of the `packets` is being filled. It has `room` for more of the `unseen` cards, and
    has `taken` some of the `live` ones. `event` is what the rest of the deal must do."""

    event: Event
    packets: Sequence[Packet]
    live: int
    unseen: int
    room: int
    taken: int = 0


class Builder:
    """Deals cell by cell, in the order of the `kinds`, until the event is decided."""

    def __init__(self, space: Space, kinds: Sequence[int], effort: Effort) -> None:
        self._space, self._kinds, self._effort = space, kinds, effort

    def cases(self, event: Event, most: int) -> list[Build] | None:
        """None if there are more than the `most`."""
        found = list(
            islice(self._start(event, self._space.packets(event), self._space.live), most + 1)
        )
        return found if len(found) <= most else None

    def cases_by_shares(self, event: Event, most: int) -> list[Build] | None:
        """The cases by how the cards are shared out, if all the players play the same part."""
        if not seats_are_alike(self._space, event):
            return None
        found = list(islice(self._shares(event), most + 1))
        return found if len(found) <= most else None

    def _start(self, event: Event, packets: Sequence[Packet], live: int) -> Iterator[Build]:
        space = self._space
        if event is False:
            return
        if not packets or (event is True and space.has_positions):
            yield (Others(tuple(packets), live.bit_count()),) if packets else ()
            return
        packets = sorted(packets, key=lambda packet: not space.kinds_at(event, packet[:1]))
        yield from self._fill(_Deal(event, packets, live, live, space.room(packets[0])))

    def _fill(self, deal: _Deal) -> Iterator[Build]:
        space = self._space
        deal = self._narrowed(deal)
        event, packets, live, unseen, room, _ = deal
        if event is False:
            return
        asked = space.kinds_at(event, [p[0] for p in (packets[:1] if space.replace else packets)])
        if not room or not reduce(or_, asked, 0) & unseen:
            yield from self._finish(deal)
            return
        groups = [cell for cell in cells(unseen, asked) if any(cell & kind for kind in asked)]
        cell = min(groups, key=lambda cell: [not cell & kind for kind in self._kinds])
        twins, example = twins_of(space, event, cell, groups, unseen, self._effort)
        if twins[1:]:
            yield from self._spread(deal, twins, cell.bit_count(), example, first=True)
            return
        for number in range((room if space.replace else min(room, cell.bit_count())) + 1):
            for build in self._fill(self._taking(deal, [cell], number)):
                yield Take(packets[0], live, cell, number, room), *build

    def _spread(
        self, deal: _Deal, twins: tuple[int, ...], most: int, example: bool, first: bool = False
    ) -> Iterator[Build]:
        """Gives the twins up to the `most` cards each, the fullest first."""
        event, packets, live, _, room, _ = deal = self._narrowed(deal, twins, most)
        if event is False:
            return
        matter = any(kind & sum(twins) for kind in self._space.kinds_at(event, ()))
        if not twins or (room <= most and not matter):
            yield from self._fill(deal)
            return
        for number in range(min(most, room), 0, -1):
            for times in range(min(len(twins), room // number), 0, -1):
                picks: Build = (Spread(twins, times, number, example),)
                if first and times == len(twins) <= _MOST_NAMED_TWINS:
                    picks = tuple(Take(packets[0], live, twin, number, room) for twin in twins)
                rest = self._taking(deal, twins[:times], number)
                for build in self._spread(rest, twins[times:], number - 1, example):
                    yield *picks, *build
        nones = [Take(packets[0], live, twin, 0, room) for twin in twins] * first
        for build in self._fill(self._taking(deal, twins, 0)):
            yield *nones, *build

    def _finish(self, deal: _Deal) -> Iterator[Build]:
        space, (event, (packet, *later), live, unseen, room, taken) = self._space, deal
        event = after(event, space.at(space.deck, packet), 0)
        gone = 0 if space.replace else taken | lowest(unseen, room)
        for other in later:
            event = after(event, space.at(gone, other), 0)
        for build in self._start(event, later, live & ~gone):
            yield Take(packet, live, unseen, room, room, rest=True), *build

    def _taking(self, deal: _Deal, groups: Sequence[int], number: int) -> _Deal:
        """The deal after so many cards of each cell are taken. Any stand for the others."""
        seen = [self._space.at(cell, deal.packets[0]) for cell in groups]
        found = sum(lowest(bits, number) for bits in seen)
        return deal._replace(
            event=after(deal.event, sum(seen), found),
            unseen=deal.unseen & ~sum(groups),
            room=deal.room - number * len(groups),
            taken=deal.taken | sum(lowest(cell, number) for cell in groups),
        )

    def _narrowed(self, deal: _Deal, twins: Sequence[int] = (), most: int = 0) -> _Deal:
        """Decides what the room that is left decides, and the `most` that any twin may give."""
        space, (event, packets, _, unseen, room, _) = self._space, deal
        weight = 1 + (space.bulk + len(packets)) // _BULK_PER_UNIT
        self._effort.spend((1 + size_of(event)) * weight)
        if room > unseen.bit_count() and not (space.replace and unseen):
            return deal._replace(event=False)
        rooms = [room, *map(len, packets[1:])]
        rows = [space.at(space.deck, packet[:1]) for packet in packets]

        def reach(cards: int) -> int:
            if cards in twins:
                return min(room, most)
            return sum(room for room, row in zip(rooms, rows, strict=True) if cards & row)

        return deal._replace(event=within(event, reach))

    def _shares(self, event: Event) -> Iterator[Build]:
        space, size = self._space, self._space.size
        groups = cells(space.live, space.kinds_at(event, space.positions))
        *sizes, last = map(int.bit_count, groups)
        self._effort.spend(prod(min(size, cards) + 1 for cards in sizes))
        starts = product(*(range(min(size, cards), -1, -1) for cards in sizes))
        shares = [(*some, size - sum(some)) for some in starts if 0 <= size - sum(some) <= last]
        self._effort.spend(comb(len(shares) + space.players - 1, space.players))
        for hands in combinations_with_replacement(shares, space.players):
            needs = map(sum, zip(*hands, strict=True))
            if all(need <= cell.bit_count() for need, cell in zip(needs, groups, strict=True)):
                picks, dealt = self._dealt(groups, hands)
                self._effort.spend(len(picks))
                if happens(event, Grade(), dealt):
                    yield Seating(tuple(Counter(hands).values())), *picks

    def _dealt(self, groups: list[int], hands: Sequence[Sequence[int]]) -> tuple[list[Take], int]:
        picks, dealt, live = [], 0, self._space.live
        for seat, share in zip(self._space.seats, hands, strict=True):
            hand = 0
            for cell, number in zip(groups, share, strict=True):
                picks.append(Take(seat, live, cell & live, number, len(seat), cell == groups[-1]))
                hand |= lowest(cell & live, number)
            dealt, live = dealt | self._space.at(hand, seat[:1]), live ^ hand
        return picks, dealt
