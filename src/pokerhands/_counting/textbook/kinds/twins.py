"""Finds the suits, ranks and players that play the same part in an event."""

from functools import partial

from ...._events.events import Effort, Event, moved, size_of
from ...._events.space import Space


def twins_of(
    space: Space, event: Event, cell: int, groups: list[int], unseen: int, effort: Effort
) -> tuple[tuple[int, ...], bool]:
    """The cells that can change places with this one, and whether other cards must move with them,
    as the rest of a suit does with its ace."""
    if space.has_positions:
        return (cell,), False
    alike = [other for other in groups if other.bit_count() == cell.bit_count()]
    effort.spend((len(alike) - 1) * size_of(event))
    alone = [c for c in alike if c == cell or moved(event, partial(_flipped, cell, c)) == event]
    families = [alone]
    for blocks in (space.named_suits[::-1], space.all_ranks) if alone != alike else ():
        for home in (block for block in blocks if not cell & ~block):
            swaps = [partial(_swapped, home, block) for block in blocks]
            swaps = [swap for swap in swaps if swap(cell) in alike and swap(unseen) == unseen]
            families.append([swap(cell) for swap in swaps if moved(event, swap) == event])
    twins = max(families, key=len)
    return tuple(twins), twins is not alone


def seats_are_alike(space: Space, event: Event) -> bool:
    if space.groups:
        return False
    first, *others = (space.at(space.deck, seat) for seat in space.seats)
    swaps = [partial(_swapped, first, other) for other in others]
    return bool(swaps) and all(moved(event, swap) == event for swap in swaps)


def _flipped(one: int, other: int, cards: int) -> int:
    """`cards` has all or none of each cell."""
    return cards ^ one ^ other if bool(cards & one) != bool(cards & other) else cards


def _swapped(one: int, other: int, cards: int) -> int:
    """The cards with two blocks exchanged. The blocks' bits must differ only by a shift."""
    low, high = sorted((one, other))
    shift = high.bit_length() - low.bit_length()
    return cards & ~(low | high) | (cards & low) << shift | (cards & high) >> shift
