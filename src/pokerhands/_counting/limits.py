"""The deals in which poker hands can be counted."""

from .._errors import DealError, LimitError, located
from .._events.events import Event, Holds, Makes, kinds_in, scores_in, terms
from .._events.space import Space
from .._notation import SUITS
from .._rules.category import Category
from .._rules.play import Play
from .._rules.ranking import HAND_SIZE

LARGEST_HAND = 13
LARGEST_MIXED_HAND = LARGEST_WILD_HAND = LARGEST_DESCRIBED_HAND = 7
MOST_DEALS_TO_TRY = 2_000_000  # every board for a known holding

_OF_TWO_RANKS = {Category.FIVE_OF_A_KIND, Category.FOUR_OF_A_KIND, Category.FULL_HOUSE}
_MIXED = "an event that mixes poker hands with kinds of card"


def check_limits(space: Space, event: Event) -> None:
    """Refuse a deal in which an event that names a poker hand cannot be counted."""
    mixed, described = bool(kinds_in(event)), bool(scores_in(event))
    if space.has_positions:
        raise LimitError("a poker hand can be counted only when one hand is dealt, in no order")
    if space.copies > 1:
        _check_copies(space, event)
    if space.rules.play is Play.ALL_DIFFERENT:
        _check_badugi(space, described)
    if space.rules.play.from_board:
        _check_omaha(space, mixed)
    else:
        with located("", "cards"):
            _check_size(space, mixed, described)


def _check_copies(space: Space, event: Event) -> None:
    """The engines take each copy of a suit for another suit, so they would miss flushes."""
    beating_flush = space.ranking.order[: space.ranking.places.get(Category.FLUSH, 0)]
    safe = _OF_TWO_RANKS.intersection(beating_flush)
    named = [term for term in terms(event) if not isinstance(term, Holds)]
    if space.size != HAND_SIZE or not all(
        isinstance(term, Makes) and term.categories <= safe for term in named
    ):
        raise LimitError(
            "with several copies of a card, poker's names count only for a full house and four or "
            "five of a kind, in five cards; write as in 'all the same suit' or 'a repeated rank'"
        )


def _check_badugi(space: Space, described: bool) -> None:
    if space.suits > len(SUITS):
        message = f"badugis can be counted in up to {len(SUITS)} suits, not {space.suits}"
        raise LimitError(message, place=("suits",))
    if described:
        space.require_real_cards("a described badugi")


def _check_size(space: Space, mixed: bool, described: bool) -> None:
    rules, smallest = space.rules, space.rules.play.size
    if space.size < smallest:
        raise DealError(
            f"a category needs at least {smallest} cards, but the hand has {space.size}; in "
            "fewer, write as in 'a repeated rank' or 'all the same suit'"
        )
    limits = [
        (
            space.ranking.has_flushes and (space.ranking.lowball or smallest < HAND_SIZE),
            f"a category of {rules.name}",
            smallest,
        ),
        (described and rules.play is Play.ALL_DIFFERENT, "a described badugi", smallest),
        (bool(space.wild), "with wild cards, a category", LARGEST_WILD_HAND),
        (mixed, _MIXED, LARGEST_MIXED_HAND),
        (described, "a described hand", LARGEST_DESCRIBED_HAND),
        (True, "a category", LARGEST_HAND),
    ]
    for applies, subject, largest in limits:
        if applies and space.size > largest:
            raise LimitError(f"{subject} can be counted in up to {largest} cards, not {space.size}")


def _check_omaha(space: Space, mixed: bool) -> None:
    name, held, flop = space.rules.name, space.rules.held[0], space.rules.play.from_board
    if space.board_size < flop:
        raise DealError(
            f"a category in {name} needs at least {held + flop} cards, {held} held and {flop} on "
            f"the board, but the deal has {space.size}",
            place=("cards",),
        )
    space.require_real_cards(f"a category in {name}")
    if mixed and space.total.value > MOST_DEALS_TO_TRY:
        raise LimitError(
            f"in {name}, {_MIXED} can be counted in up to {MOST_DEALS_TO_TRY:,} deals, "
            f"not {space.total.value:,}; give more of the cards",
            place=("event",),
        )
