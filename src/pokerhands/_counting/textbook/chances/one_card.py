"""The chance for one card: the cards that will do, over all the cards."""

from functools import reduce
from itertools import combinations
from operator import add, and_, or_

from ...._cards import ids_of
from ...._events.events import Event, Grade, Holds, Joined, happens, opposite, terms
from ...._events.space import Space
from ...._formula import Chance, ratio
from ...._notation import SUITS
from ...._text import counted
from ..sets import blocks_of, is_negative, noun_of, one_of, spelled_out
from .reasoning import Reasoning

_MOST_SPELLED_CARDS = 16
_MOST_ADDED_KINDS = 4


def for_one_card(space: Space, event: Event) -> Reasoning:
    """The reasoning for a hand of one card."""
    cards = _favourable(space, event)
    if _says_not(event) or (isinstance(event, Holds) and is_negative(space, cards, space.live)):
        return _directly(space, opposite(event)).as_complement()
    return _directly(space, event)


def _says_not(event: Event) -> bool:
    """Whether the event only denies, as "neither a king nor a heart" does."""
    return all(isinstance(term, Holds) and term.most == 0 for term in terms(event))


def _favourable(space: Space, event: Event) -> int:
    return sum(1 << card for card in ids_of(space.live) if happens(event, Grade(), 1 << card))


def _directly(space: Space, event: Event) -> Reasoning:
    cards = _favourable(space, event)
    kinds = blocks_of(space, cards, space.live)
    if isinstance(event, Joined) and not event.every:
        parts = {_favourable(space, part) for part in event.parts} - {0}
        kinds = sorted(parts, key=lambda kind: (kind.bit_count(), -kind))
    # The addition rule, as a first course has it, lets no card be of three kinds.
    if 1 < len(kinds) <= _MOST_ADDED_KINDS and not _shared(kinds, 3):
        return _by_addition(space, kinds, _shared(kinds, 2))
    size, live = cards.bit_count(), space.live.bit_count()
    which = f"is {one_of(space, cards, space.live)}"
    if size > 1:
        which = f"are {noun_of(space, cards, space.live).many}{_listing(space, cards)}"
    method = f"Of the {counted(live, 'card')}, all equally likely, {size} {which}."
    return Reasoning(method, [], _chance(space, cards))


def _shared(kinds: list[int], times: int) -> int:
    """The cards that are of so many of the kinds."""
    return reduce(or_, (reduce(and_, some) for some in combinations(kinds, times)), 0)


def _by_addition(space: Space, kinds: list[int], overlap: int) -> Reasoning:
    steps = [
        (one_of(space, kind, space.live) + _listing(space, kind), _chance(space, kind))
        for kind in kinds
    ]
    total = reduce(add, (chance for _, chance in steps))
    if not overlap:
        return Reasoning("No card is of two of these kinds, so add their chances.", steps, total)
    which = "both" if len(kinds) == 2 else "two of these"
    steps.append((which + _listing(space, overlap, always=True), _chance(space, overlap)))
    method = "By the addition rule, add the chances and take away the cards that are counted twice."
    return Reasoning(method, steps, total - _chance(space, overlap))


def _chance(space: Space, cards: int) -> Chance:
    return ratio(cards.bit_count(), space.live.bit_count())


def _listing(space: Space, cards: int, always: bool = False) -> str:
    """The cards in brackets, if they are few enough to read."""
    if len(space.named_suits) != len(SUITS) or cards.bit_count() > _MOST_SPELLED_CARDS:
        return ""
    return f" ({spelled_out(space, cards)})" if always or cards.bit_count() > 1 else ""
