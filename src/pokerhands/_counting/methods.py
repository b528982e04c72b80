"""Chooses how to count an event when there is no working to show."""

from collections.abc import Mapping

from .._errors import DealError, LimitError
from .._kernel.tables import census
from .._rules.category import Category
from .._rules.ranking import HAND_SIZE
from .draw import Draw
from .events import Event, happens, kinds_in, names_a_category
from .kinds import count_kinds

LARGEST_HAND = 13
LARGEST_MIXED_HAND = LARGEST_KERNEL_HAND = 7


def check_size_for_categories(draw: Draw, mixed: bool = False) -> None:
    if draw.size < HAND_SIZE:
        raise DealError(f"a category needs at least {HAND_SIZE} cards, but cards is {draw.size}")
    largest = LARGEST_MIXED_HAND if mixed else LARGEST_HAND
    if draw.size > largest:
        subject = "an event that mixes categories with kinds of card" if mixed else "a category"
        raise LimitError(f"{subject} can be counted in up to {largest} cards, not {draw.size}")


def fits_kernel(draw: Draw) -> bool:
    return draw.has_real_cards and draw.size <= LARGEST_KERNEL_HAND


def count_ways(draw: Draw, event: Event) -> int:
    if not names_a_category(event):
        return count_kinds(draw, event)
    if kinds_in(event):
        return sum(_by_classes(draw, event).values())
    table = count_categories(draw)
    return sum(ways for category, ways in table.items() if happens(event, category))


def count_categories(draw: Draw) -> Mapping[Category, int]:
    if not fits_kernel(draw):
        return _by_classes(draw, True)
    return census(draw.ranking, draw.size, draw.given, draw.live)


def _by_classes(draw: Draw, event: Event) -> Mapping[Category, int]:
    from .classes import count_by_classes  # most counts need no NumPy

    return count_by_classes(draw, event)
