"""Events, and what is left of one once part of the hand is known."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from .._budget import checkpoint
from .._errors import LimitError
from .._rules.category import Category


@dataclass(frozen=True, slots=True)
class Holds:
    """The hand has from `least` to `most` of a set of cards."""

    cards: int
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Makes:
    """The hand's category is one of these."""

    categories: frozenset[Category]


@dataclass(frozen=True, slots=True)
class Scores:
    """The hand's strength is from `least` to `most`."""

    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Joined:
    """Every part happens or, without `every`, at least one does."""

    every: bool
    parts: frozenset["Event"]


@dataclass(frozen=True, slots=True)
class Among:
    """From `least` to `most` of the parts happen."""

    parts: frozenset["Event"]
    least: int
    most: int


Term: TypeAlias = Holds | Makes | Scores
Event: TypeAlias = bool | Term | Joined | Among

ANY_NUMBER = 100_000  # above any number of cards, and any strength


class Grade(NamedTuple):
    """What a hand makes. Where an event has no `Scores`, the strength may be left out."""

    category: Category | None = None
    strength: int = 0


def holds(cards: int, least: int, most: int) -> Event:
    size = cards.bit_count()
    least, most = max(least, 0), min(most, size)
    if least > most or (least, most) == (0, size):
        return least <= most
    return Holds(cards, least, most)


def joined(every: bool, parts: Iterable[Event]) -> Event:
    undecided = frozenset(parts) - {every}
    if (not every) in undecided:
        return not every
    if len(undecided) < 2:
        return next(iter(undecided), every)
    return Joined(every, undecided)


def among(parts: Iterable[Event], least: int, most: int) -> Event:
    parts = list(parts)
    undecided = [part for part in parts if not isinstance(part, bool)]
    sure = sum(part is True for part in parts)
    least, most = max(least - sure, 0), min(most - sure, len(undecided))
    if least > most or (least, most) == (0, len(undecided)):
        return least <= most
    distinct = frozenset(undecided)
    if len(distinct) < len(undecided):
        return _among_with_repeats(undecided, least, most)
    return Among(distinct, least, most)


def _among_with_repeats(parts: Sequence[Event], least: int, most: int) -> Event:
    """A set would count equal parts once, though they happen or fail together."""
    ((repeated, times),) = Counter(parts).most_common(1)
    others = [part for part in parts if part != repeated]
    with_it = joined(True, (repeated, among(others, least - times, most - times)))
    without_it = joined(True, (opposite(repeated), among(others, least, most)))
    return joined(False, (with_it, without_it))


def opposite(event: Event) -> Event:
    match event:
        case Holds(cards, least, most):
            fewer, more = holds(cards, 0, least - 1), holds(cards, most + 1, cards.bit_count())
            return joined(False, (fewer, more))
        case Makes(categories):
            return Makes(frozenset(Category) - categories)
        case Joined(every, parts):
            return joined(not every, map(opposite, parts))
        case Scores(least, most):
            return joined(False, (Scores(0, least - 1), Scores(most + 1, ANY_NUMBER)))
        case Among(parts, least, most):
            return joined(False, (among(parts, 0, least - 1), among(parts, most + 1, len(parts))))
    return not event


def after(event: Event, seen: int, taken: int) -> Event:
    """What the other cards must do, once the hand is known to have just `taken` of `seen`."""
    match event:
        case Holds(cards, least, most) if cards & seen:
            found = (cards & taken).bit_count()
            return holds(cards & ~seen, least - found, most - found)
        case Joined(every, parts):
            return joined(every, [after(part, seen, taken) for part in parts])
        case Among(parts, least, most):
            return among([after(part, seen, taken) for part in parts], least, most)
    return event


def within(event: Event, reach: Callable[[int], int]) -> Event:
    """The same event, where the hand can have at most `reach` of each set of cards."""
    match event:
        case Holds(cards, least, most):
            room = reach(cards)
            return least <= room and holds(cards, least, most if most < room else ANY_NUMBER)
        case Joined(every, parts):
            return joined(every, [within(part, reach) for part in parts])
        case Among(parts, least, most):
            return among([within(part, reach) for part in parts], least, most)
    return event


def moved(event: Event, move: Callable[[int], int]) -> Event:
    """The same event about other cards."""
    match event:
        case Holds(cards, least, most):
            return Holds(move(cards), least, most)
        case Joined(_, parts) | Among(parts):
            return replace(event, parts=frozenset(moved(part, move) for part in parts))
    return event


def happens(event: Event, grade: Grade, hand: int = 0) -> bool:
    """`hand` may be left out if the event has no kinds of card left."""
    match event:
        case Holds(cards, least, most):
            return least <= (cards & hand).bit_count() <= most
        case Makes(categories):
            return grade.category in categories
        case Scores(least, most):
            return least <= grade.strength <= most
        case Joined(every, parts):
            return (all if every else any)(happens(part, grade, hand) for part in parts)
        case Among(parts, least, most):
            return least <= sum(happens(part, grade, hand) for part in parts) <= most
    return event


def terms(event: Event) -> Iterator[Term]:
    if isinstance(event, Joined | Among):
        for part in event.parts:
            yield from terms(part)
    elif not isinstance(event, bool):
        yield event


def size_of(event: Event) -> int:
    """How many terms it has."""
    return sum(1 for _ in terms(event))


def kinds_in(event: Event) -> list[int]:
    """The sets of cards that the event asks about."""
    return sorted({term.cards for term in terms(event) if isinstance(term, Holds)}, reverse=True)


def names_a_hand(event: Event) -> bool:
    return any(isinstance(term, Makes | Scores) for term in terms(event))


def scores_in(event: Event) -> list[Scores]:
    return [term for term in terms(event) if isinstance(term, Scores)]


def cells(cards: int, kinds: Iterable[int]) -> list[int]:
    """Splits cards into the groups that no kind tells apart. Those of no kind come last."""
    groups = [cards]
    for kind in kinds:
        groups = [part for group in groups for part in (group & kind, group & ~kind)]
        groups = list(filter(None, groups))
    return groups


def samples(cell: int, most: int = ANY_NUMBER) -> list[int]:
    """One set of each size, from none to all. Within a cell, any set stands for its size."""
    found = [0]
    while len(found) <= most and (rest := cell & ~found[-1]):
        found.append(found[-1] | rest & -rest)
    return found


def lowest(cards: int, number: int = 1) -> int:
    """The lowest `number` of the cards, or all if there are fewer."""
    if number == 1:
        return cards & -cards
    length = bisect_left(
        range(cards.bit_length()), number, key=lambda bits: (cards & (1 << bits) - 1).bit_count()
    )
    return cards & (1 << length) - 1


class Effort:
    """Bounds the work of one count, in terms of an event looked at."""

    def __init__(self, units: int) -> None:
        self._units = units

    def spend(self, units: int) -> None:
        checkpoint()
        self._units -= units
        if self._units < 0:
            raise LimitError(
                "the event takes too much work to count: it ties too many kinds of card together; "
                "use fewer, or deal fewer cards",
                place=("event",),
            )
