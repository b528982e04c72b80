"""Counts by what hands make, in the kernel."""

from collections.abc import Sequence

from ..._events.events import Event, Grade, happens, scores_in
from ..._events.space import Space
from ..._kernel.lookups import census, omaha_census, places_by_strength
from ..._rules.category import Category


def count_hands(space: Space, event: Event) -> int:
    """Count the hands that have an event which names no kind of card."""
    if not scores_in(event):
        table = count_categories(space)
        return sum(ways for category, ways in table.items() if happens(event, Grade(category)))
    grades = (Grade(value[0], strength) for value, strength in space.ranking.strengths.items())
    return _by_class(space, bytes([0, *(happens(event, grade) for grade in grades)]))[1]


def count_categories(space: Space) -> dict[Category, int]:
    hands = _by_class(space, places_by_strength(space.ranking))
    return {category: hands[place] for category, place in space.ranking.places.items()}


def _by_class(space: Space, classes: bytes) -> Sequence[int]:
    if not space.board_size:
        return census(space.ranking, classes, space.size, space.given, space.live)
    looks = space.suit_looks()
    weights = tuple(looks.count(look) * (looks.index(look) == s) for s, look in enumerate(looks))
    known = (space.held, space.board, space.live, space.board_size, weights)
    return omaha_census(space.resized_rules, classes, known, space.to_hold)
