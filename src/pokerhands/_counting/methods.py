"""Chooses how to count an event when there is no working to show."""

from collections.abc import Mapping

from .._cards import SUITS
from .._errors import DealError, LimitError
from .._kernel.tables import census, omaha_census
from .._rules.category import Category
from .._rules.ranking import BADUGI_BY_SIZE, HAND_SIZE
from .._rules.rules import SHOWN_BOARDS
from .draw import Draw
from .events import Event, happens, kinds_in, names_a_category
from .kinds import count_kinds

LARGEST_HAND = 13
LARGEST_MIXED_HAND = LARGEST_WILD_HAND = 7
MOST_DEALS_TO_TRY = 2_000_000  # every board for a known holding

_MIXED = "an event that mixes categories with kinds of card"


def check_categories(draw: Draw, mixed: bool = False) -> None:
    """Refuses a draw whose categories cannot be counted."""
    rules = draw.rules
    if rules.two_and_three:
        _check_omaha(draw, mixed)
        return
    smallest = max(BADUGI_BY_SIZE) if draw.ranking.is_badugi else HAND_SIZE
    if draw.size < smallest:
        raise DealError(f"a category needs at least {smallest} cards, but cards is {draw.size}")
    if draw.ranking.is_badugi and draw.suits > len(SUITS):
        raise LimitError(f"badugis can be counted in up to {len(SUITS)} suits, not {draw.suits}")
    limits = [
        (draw.ranking.lowball and draw.ranking.has_flushes, f"a {rules.name} category", HAND_SIZE),
        (bool(draw.wild), "with wild cards, a category", LARGEST_WILD_HAND),
        (mixed, _MIXED, LARGEST_MIXED_HAND),
        (True, "a category", LARGEST_HAND),
    ]
    for applies, subject, largest in limits:
        if applies and draw.size > largest:
            raise LimitError(f"{subject} can be counted in up to {largest} cards, not {draw.size}")


def _check_omaha(draw: Draw, mixed: bool) -> None:
    name, held, flop = draw.rules.name, draw.rules.held[0], SHOWN_BOARDS[0]
    if draw.board_size < flop:
        raise DealError(
            f"a category in {name} needs at least {held + flop} cards, {held} held and {flop} on "
            f"the board, but cards is {draw.size}"
        )
    draw.require_real_cards(f"a category in {name}")
    if mixed and draw.total.value > MOST_DEALS_TO_TRY:
        raise LimitError(
            f"in {name}, {_MIXED} can be counted in up to {MOST_DEALS_TO_TRY:,} deals, "
            f"not {draw.total.value:,}; give more of the cards"
        )


def count_ways(draw: Draw, event: Event) -> int:
    if not names_a_category(event):
        return count_kinds(draw, event) * draw.splits.value
    if not kinds_in(event):
        table = count_categories(draw)
        return sum(ways for category, ways in table.items() if happens(event, category))
    if draw.board_size:
        from .hands import count_by_trying

        return count_by_trying(draw, event)
    return sum(_by_classes(draw, event).values())


def count_categories(draw: Draw) -> Mapping[Category, int]:
    if draw.board_size:
        return _by_omaha_census(draw)
    if draw.fits_kernel and not draw.wild:
        return census(draw.ranking, draw.size, draw.given, draw.live)
    return _by_classes(draw, True)


def _by_omaha_census(draw: Draw) -> Mapping[Category, int]:
    looks = draw.suit_looks()
    weights = tuple(looks.count(look) * (looks.index(look) == s) for s, look in enumerate(looks))
    known = (draw.held, draw.board, draw.live, draw.board_size, weights)
    return omaha_census(draw.resized_rules, known, draw.to_hold)


def _by_classes(draw: Draw, event: Event) -> Mapping[Category, int]:
    from .classes import count_by_classes  # most counts need no NumPy

    return count_by_classes(draw, event)
