"""The planner: which engine counts an event, and which working explains the count."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from .._events.events import Event, Makes, cells, kinds_in, names_a_hand, opposite, scores_in
from .._events.nouns import Noun
from .._events.space import Space, ways_to_share
from .._formula import Formula
from .._rules.category import Category
from .._rules.play import Play
from .engines.by_cell import count_kinds
from .engines.by_census import count_categories, count_hands
from .limits import LARGEST_MIXED_HAND, check_limits
from .textbook.hands.categories import can_derive
from .textbook.hands.whole import derive_categories, textbook_cases
from .textbook.working import Working, complement, with_spare_cards

_MOST_TO_COME = 2
_MOST_CELLS = 24  # with more, as when every suit crosses every rank, going by rank is quicker
ANY_HAND = Makes(frozenset(Category))


@dataclass
class Solution:
    """An event, with its `reading`, happens in so many `ways`. `names` has its kinds of card.

    The working is derived when it is first wanted, unless the count came from it.
    """

    space: Space
    event: Event
    reading: str
    names: dict[int, Noun]
    ways: int
    derived: Working = ()

    @cached_property
    def working(self) -> Working:
        if self.derived or not self.ways:
            return self.derived
        is_certain = self.ways == self.space.total.value and not names_a_hand(self.event)
        event = is_certain or self.event
        needed = self.space.without_spare_cards(event)
        cases = _derive(needed, event, self.names)
        if needed is not self.space:
            cases = with_spare_cards(cases, _ways_for_spare_cards(self.space, needed))
        assert not cases or _sum(cases) == self.ways, "the working and the engine disagree"
        return cases

    @property
    def method(self) -> str:
        """Why there is no working, and how the count was made."""
        if not self.ways:
            return f"None of the {self.space.outcomes} can have this."
        why = _NO_STEPS_FOR_A_HAND if names_a_hand(self.event) else _TOO_MANY_CASES
        return f"{why} {_engine(self.space, self.event).method.format(self.space.outcomes)}"


def solve(space: Space, event: Event, reading: str, names: dict[int, Noun]) -> Solution:
    if names_a_hand(event):
        check_limits(space, event)
        if can_derive(space) and not kinds_in(event) and not scores_in(event):
            cases = _or_complement(space, event, derive_categories)
            return Solution(space, event, reading, names, _sum(cases), cases)
    return Solution(space, event, reading, names, count_ways(space, event))


def checked_ways(space: Space, event: Event) -> int:
    return solve(space, event, "", {}).ways


def solve_categories(space: Space) -> dict[Category, Solution]:
    check_limits(space, ANY_HAND)
    order, cases = space.ranking.order, {}
    ways: Mapping[Category, int] | Mapping[Category | None, int]
    if can_derive(space):
        cases = {category: textbook_cases(space, category) for category in order}
        ways = {category: _sum(cases[category]) for category in order}
    elif _engine(space, ANY_HAND) is _BY_CENSUS:
        ways = count_categories(space)
    else:
        from .engines.by_rank import count_by_rank

        ways = count_by_rank(space, ANY_HAND)
    return {
        c: Solution(space, Makes(frozenset({c})), str(c), {}, ways[c], cases.get(c, ()))
        for c in order
    }


def count_ways(space: Space, event: Event) -> int:
    return _engine(space, event).ways(space, event)


class _Engine(NamedTuple):
    ways: Callable[[Space, Event], int]
    method: str


def _engine(space: Space, event: Event) -> _Engine:
    kinds = kinds_in(event)
    if not names_a_hand(event):
        is_small = (
            space.size <= LARGEST_MIXED_HAND and not space.has_positions and space.copies == 1
        )
        return _BY_RANK if is_small and len(cells(space.live, kinds)) > _MOST_CELLS else _BY_CELL
    if not kinds and (space.board_size or (space.fits_kernel and not space.wild)):
        return _BY_CENSUS
    if space.board_size or (space.rules.play is Play.ALL_DIFFERENT and scores_in(event)):
        return _BY_TRYING
    return _BY_RANK


def _derive(space: Space, event: Event, names: dict[int, Noun]) -> Working:
    from .textbook.hands.five import can_go_by_ranks, derive_five  # plain tables need none of these
    from .textbook.kinds.shortest import derive_kinds

    if not names_a_hand(event):
        return derive_kinds(space, event, names)
    if space.to_draw <= _MOST_TO_COME and space.copies == 1:
        return _or_complement(space, event, _derive_to_come)
    return _or_complement(space, event, derive_five) if can_go_by_ranks(space, event) else ()


def _ways_for_spare_cards(space: Space, needed: Space) -> Formula:
    dealt, cards = len(needed.dealt), space.live.bit_count()
    if not space.replace:
        cards -= dealt
    if space.ordered:
        return space.ways_to_deal(cards, len(space.positions) - dealt)
    return ways_to_share(cards, space.seats[len(needed.groups) :])


def _or_complement(
    space: Space, event: Event, derive: Callable[[Space, Event], Working]
) -> Working:
    """A single category is always counted directly, as textbooks do."""
    cases = derive(space, event)
    is_one_category = isinstance(event, Makes) and len(event.categories) == 1
    # With copies of a card, the other categories cannot be told apart.
    if len(cases) > 2 and not is_one_category and space.copies == 1:
        unwanted = tuple(case for case in derive(space, opposite(event)) if case.ways)
        if 0 < len(unwanted) < len(cases) - 1:
            return (complement(space, unwanted),)
    return cases


def _sum(cases: Working) -> int:
    return sum(case.ways for case in cases)


# These need NumPy, which most counts do not wait for.


def _by_rank(space: Space, event: Event) -> int:
    from .engines.by_rank import count_by_rank

    sets = replace(space, board_size=0, board=0)
    return sum(count_by_rank(sets, event).values()) * space.splits.value


def _derive_to_come(space: Space, event: Event) -> Working:
    from .engines.by_hand import draws_with
    from .textbook.hands.to_come import cases_to_come

    draws = draws_with(space, event)
    return cases_to_come(space, draws) if draws else ()


def _by_trying(space: Space, event: Event) -> int:
    from .engines.by_hand import count_by_trying

    return count_by_trying(space, event)


_TOO_MANY_CASES = "No steps are shown, since this has too many cases to work by hand."
_NO_STEPS_FOR_A_HAND = (
    "No steps are shown: a poker hand is worked by hand only where its cases are few, as with five "
    "cards of any suits, or with one or two to come."
)
_BY_CELL = _Engine(
    count_kinds,
    "The cards were sorted into the groups that the event cannot tell apart, and the {} were "
    "counted exactly by how many cards they take from each group.",
)
_BY_CENSUS = _Engine(
    count_hands,
    "The {} were sorted into classes by their ranks and by the suit that can flush; one of each "
    "class was ranked, and the sizes of the classes that fit were added up.",
)
_BY_RANK = _Engine(
    _by_rank,
    "The {} were built up rank by rank, and those that agree so far in all that matters to the "
    "event were counted together, exactly.",
)
_BY_TRYING = _Engine(_by_trying, "All the {} were dealt and ranked, one by one.")
