"""Inclusion and exclusion, for an event that says how many of its parts happen."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from math import comb, prod
from operator import or_
from typing import NamedTuple

from ...._events.events import Among, Event, Joined, joined, kinds_in, moved, opposite
from ...._events.space import Space
from ...._formula import Formula, choose, number
from ...._text import listed, spanned
from ..working import WorkedCase, case, step
from .builds import Builder
from .names import MOST_LISTED, Names
from .picks import Build, product_of
from .steps import case_of
from .summaries import summary

_MOST_CHOICES = 5000  # of parts that are to happen at once
_MOST_EXPLAINED_TERMS = 3


class Tally(NamedTuple):
    """The event is that the number of `parts` that happen is one of those `wanted`."""

    parts: Sequence[Event]
    wanted: range

    def weight(self, at_once: int) -> int:
        """Of the ways in which so many chosen parts happen, whatever the others do."""
        return sum((-1) ** (at_once - n) * comb(at_once, n) for n in self.wanted if n <= at_once)


def tallies(space: Space, event: Event) -> Iterator[Tally]:
    """By the parts that happen, and by those that fail."""
    if isinstance(event, Joined | Among):
        parts = sorted(event.parts, key=kinds_in, reverse=space.players == 1)
        size = len(event.parts)
        least, most = (
            (size if event.every else 1, size)
            if isinstance(event, Joined)
            else (event.least, event.most)
        )
        if least < size:
            yield Tally(parts, range(least, most + 1))
        if most > 0:
            yield Tally(list(map(opposite, parts)), range(size - most, size - least + 1))


def include_and_exclude(
    names: Names, tally: Tally, builder: Builder
) -> tuple[int, WorkedCase] | None:
    """The number of terms and the working, if any parts at once can be counted by one product."""
    singles = [builder.cases(part, 1) for part in tally.parts]
    if None in singles:
        return None
    space, parts = names.space, {summary(names, found[0]): found[0] for found in singles if found}
    classes, terms = _alike(space, tally.parts), Counter[tuple[int, Formula]]()
    if prod(len(alike) + 1 for alike in classes) > _MOST_CHOICES:
        return None
    for sizes in sorted(product(*(range(len(alike), -1, -1) for alike in classes)), key=sum)[1:]:
        chosen = [part for alike, size in zip(classes, sizes, strict=True) for part in alike[:size]]
        found = builder.cases(joined(True, chosen), 1) if tally.weight(len(chosen)) else []
        if found is None:
            return None
        for build in found:
            terms[len(chosen), product_of(space, build)] += prod(
                map(comb, map(len, classes), sizes)
            )
    if not terms:
        return None
    deepest = max(at_once for at_once, _ in terms)
    if len(terms) == deepest == tally.weight(1) == 1 and not tally.weight(0):
        return 0, _one_of(names, parts, sum(terms.values()))
    label = _label(space.outcomes, tally, list(parts), deepest)
    return len(terms), case("by inclusion and exclusion", step(label, _sum(space, tally, terms)))


def _alike(space: Space, parts: Sequence[Event]) -> list[list[Event]]:
    """Parts are alike if they ask the same of different players, or of separate sets of cards."""
    supports = [reduce(or_, kinds_in(part), 0) for part in parts]
    seats = [space.at(space.deck, seat) for seat in space.seats]
    homes = [next((seat for seat in seats if not cards & ~seat), 0) for cards in supports]
    by_seat = space.players > 1 and all(homes) and len(set(homes)) == len(homes)
    in_one_packet = len(space.packets(joined(True, parts))) == 1
    apart = in_one_packet and sum(supports) == reduce(or_, supports)
    classes = defaultdict(list)
    for part, home in zip(parts, homes, strict=True):
        look = part
        if by_seat:
            look = _to_first_seat(part, home.bit_length() - seats[0].bit_length())
        elif apart and len(kinds_in(part)) == 1:
            look = moved(part, lambda cards: (1 << cards.bit_count()) - 1)
        classes[look].append(part)
    return list(classes.values())


def _to_first_seat(part: Event, shift: int) -> Event:
    return moved(part, lambda cards: cards >> shift)


def _one_of(names: Names, parts: dict[str, Build], times: int) -> WorkedCase:
    """No two parts happen at once, and each does in as many ways."""
    first, either = next(iter(parts)), _some(list(parts), "or")
    which = "the player" if names.space.players == times else f"one of these: {either}"
    choice = step(f"choose {which}; the steps below are for {first}", choose(times, 1))
    return case(either, *([choice] if times > 1 else []), *case_of(names, parts[first]).steps)


def _sum(space: Space, tally: Tally, terms: Counter[tuple[int, Formula]]) -> Formula:
    formula = space.total if tally.weight(0) else None
    for (at_once, ways), times in terms.items():
        weight, sets = tally.weight(at_once), choose(len(tally.parts), at_once)
        if times > 1:
            ways = (sets if sets.value == times > 2 else number(times)) * ways
        ways = number(abs(weight)) * ways if abs(weight) > 1 else ways
        formula = ways if formula is None else formula + ways if weight > 0 else formula - ways
    assert formula is not None
    return formula


def _label(outcomes: str, tally: Tally, parts: list[str], deepest: int) -> str:
    lists = _some([f"those with {name}" for name in parts], "and")
    if tally.wanted == range(1):
        words = [
            f"count all {outcomes}, and take away {lists}",
            "add back those in {two} groups, which were taken away twice",
            "take away those in any three",
        ]
    elif tally.wanted == range(1, len(tally.parts) + 1):
        words = [
            f"add up the {outcomes}{lists.removeprefix('those')}",
            "take away those in {two} groups, which were counted twice",
            "add back those in any three",
        ]
    else:
        return _weighted_label(outcomes, tally, parts, deepest)
    label = "; ".join(words[:deepest]).format(two="both" if len(parts) == 2 else "any two")
    return label + (", and so on" if deepest > len(words) else "")


def _weighted_label(outcomes: str, tally: Tally, parts: list[str], deepest: int) -> str:
    """A hand in which more parts happen is counted several times, and later terms put it right."""
    sizes = [at_once for at_once in range(deepest + 1) if tally.weight(at_once)]
    first, *later = sizes
    words = [f"count all {outcomes}"]
    if first:
        words = [f"add up the {outcomes} with any {first} of them, whatever else they have"]
    for at_once in later[: _MOST_EXPLAINED_TERMS - 1]:
        weight = tally.weight(at_once)
        verb = "add back" if weight > 0 else "take away"
        times = f"{abs(weight)} times " if abs(weight) > 1 else ""
        words.append(f"{verb} {times}those with any {at_once}")
    ending = ", and so on" if len(sizes) > _MOST_EXPLAINED_TERMS else ""
    wanted = spanned(tally.wanted) if tally.wanted[1:] else f"exactly {tally.wanted[0]}"
    return (
        f"{wanted} of these must hold: {_some(parts, 'and')}. So {'; '.join(words)}{ending}. "
        f"Then those with {wanted} are counted once, and no others are"
    )


def _some(parts: list[str], conjunction: str) -> str:
    if len(parts) > MOST_LISTED:
        return f"{parts[0]}, {parts[1]}, and so on for all {len(parts)}"
    return listed(parts, conjunction)
