"""`count` and `frequencies`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice

from .._cards import Cards, CardsLike
from .._rules.category import Category
from .._rules.game import GameLike
from . import report
from .derive import Textbook, can_derive
from .derive_wild import wild_cases
from .draw import Draw, read_draw
from .events import Event, Makes, happens, kinds_in, names_a_category
from .kinds import derive_kinds
from .language import read_event
from .layout import as_latex_line, as_markdown, as_text
from .methods import check_categories, count_categories, count_ways
from .working import Case


@dataclass(frozen=True)
class Count:
    """In how many `ways`, of the `total`, an event happens.

    `ways` is the sum of the `cases`, which are empty where there is no working to show.
    """

    ways: int
    total: int
    probability: Fraction
    cases: tuple[Case, ...]
    _title: str = field(repr=False, compare=False)
    _event: Event = field(repr=False, compare=False)
    _draw: Draw = field(repr=False, compare=False)

    def outcomes(self) -> Iterator[Cards]:
        """The hands themselves, one at a time, each with its highest card first.

        In Omaha the held cards come first and then the board, each in that order.
        """
        from .hands import outcomes

        self._draw.require_real_cards("listing hands")
        found = outcomes(self._draw, self._event, count_ways)
        return islice(found, self.ways)

    def __str__(self) -> str:
        return as_text(report.working(self))

    def _repr_markdown_(self) -> str:
        return as_markdown(report.working(self))

    def _repr_latex_(self) -> str:
        return as_latex_line(report.equation(self))


class Frequencies(Mapping[Category, Count]):
    """The count of each category, best first."""

    def __init__(self, counts: dict[Category, Count]) -> None:
        self._counts = counts

    def __getitem__(self, category: Category | str) -> Count:
        try:
            return self._counts[Category(category)]
        except ValueError:
            raise KeyError(category) from None

    def __iter__(self) -> Iterator[Category]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __repr__(self) -> str:
        return repr(self._counts)

    def __str__(self) -> str:
        return as_text(report.distribution(self))

    def _repr_markdown_(self) -> str:
        return as_markdown(report.distribution(self))


def count(
    event: Category | str,
    *,
    cards: int | None = None,
    given: CardsLike = "",
    board: CardsLike = "",
    dead: CardsLike = "",
    game: GameLike = "high",
    ranks: int | None = None,
    suits: int | None = None,
) -> Count:
    """Counts the hands in which an event, such as "full house and at least one ace", happens.

    `cards` is the size of the hand. `given` and `board` cards are in every hand, and `dead` cards
    in none. `ranks` and `suits` resize the deck. In Omaha a hand is the held cards, `given` among
    them, with a board.
    """
    draw = read_draw(cards, given, board, dead, game, ranks, suits)
    question = read_event(event, draw)
    cases = None
    if names_a_category(question.event):
        mixed = bool(kinds_in(question.event))
        check_categories(draw, mixed)
        if can_derive(draw) and not mixed:
            cases = _derive_categories(draw, question.event)
    else:
        cases = derive_kinds(draw, question)
    ways = count_ways(draw, question.event) if cases is None else _sum(cases)
    return _count(draw, question.event, question.text, ways, cases or ())


def frequencies(
    *,
    cards: int | None = None,
    given: CardsLike = "",
    board: CardsLike = "",
    dead: CardsLike = "",
    game: GameLike = "high",
    ranks: int | None = None,
    suits: int | None = None,
) -> Mapping[Category, Count]:
    """The `count` of every category, best first. A hand counts once, under its best category."""
    draw = read_draw(cards, given, board, dead, game, ranks, suits)
    check_categories(draw)
    order = draw.ranking.order
    if can_derive(draw):
        cases = {category: _derive(draw, category) for category in order}
        ways: Mapping[Category, int] = {category: _sum(cases[category]) for category in order}
    else:
        cases, ways = {}, count_categories(draw)
    return Frequencies(
        {c: _count(draw, Makes(frozenset({c})), str(c), ways[c], cases.get(c, ())) for c in order}
    )


def _derive(draw: Draw, category: Category) -> tuple[Case, ...]:
    return tuple(wild_cases(draw, category) if draw.wild else Textbook(draw).cases(category))


def _derive_categories(draw: Draw, event: Event) -> tuple[Case, ...]:
    categories = [category for category in draw.ranking.order if happens(event, category)]
    return tuple(
        replace(case, label=f"{category}: {case.label}") if len(categories) > 1 else case
        for category in categories
        for case in _derive(draw, category)
    )


def _sum(cases: tuple[Case, ...]) -> int:
    return sum(case.ways for case in cases)


def _count(draw: Draw, event: Event, title: str, ways: int, cases: tuple[Case, ...]) -> Count:
    total = draw.total.value
    return Count(ways, total, Fraction(ways, total), cases, title, event, draw)
