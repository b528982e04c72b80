"""Working that chooses the set of ranks first, as for a run, and then the cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb

from ...._events.events import (
    ANY_NUMBER,
    Event,
    Holds,
    Joined,
    after,
    among,
    holds,
    joined,
    kinds_in,
    samples,
    terms,
)
from ...._events.space import Space
from ...._formula import Formula, choose, number
from ...._text import counted
from ..working import WorkedCase, WorkedStep, Working, case, step


def by_rank_sets(space: Space, event: Event) -> Working | None:
    """For an event about which ranks appear, and also about suits if no rank is repeated."""
    if space.live != space.deck or space.jokers or space.has_positions:
        return None
    parts = event.parts if isinstance(event, Joined) and event.every else {event}
    no_repeats = among((holds(rank, 2, ANY_NUMBER) for rank in space.all_ranks), 0, 0)
    of_suits = {part for part in parts if all(map(space.is_whole_suits, kinds_in(part)))}
    of_ranks = joined(True, parts - of_suits - {no_repeats})
    for term in terms(of_ranks):
        if not isinstance(term, Holds) or term.cards not in space.all_ranks:
            return None
        if (term.least, term.most) not in ((0, 0), (1, space.suits)):
            return None
    sets = _sets_of_ranks(space, of_ranks)
    fewest = space.size if no_repeats in parts else -(-space.size // space.suits)
    sizes = [size for size in range(fewest, space.size + 1) if sets[size]]
    if of_suits and sizes != [space.size]:
        return None
    return tuple(_case(space, size, sets[size], joined(True, of_suits)) for size in sizes)


def _sets_of_ranks(space: Space, event: Event) -> Counter[int]:
    """How many of each size have the event."""
    sets = Counter({(event, 0): 1})
    for rank in space.all_ranks:
        sets, earlier = Counter(), sets
        for (rest, size), ways in earlier.items():
            for more, taken in enumerate(samples(rank, 1) if rest else ()):
                sets[after(rest, rank, taken), size + more] += ways
    return Counter({size: ways for (rest, size), ways in sets.items() if rest})


def _ways_to_suit(suits: Sequence[int], event: Event, cards: int) -> int:
    """The ways to give suits to so many cards of different ranks, so that the event holds."""
    deals = Counter({(event, cards): 1})
    for suit in suits:
        deals, earlier = Counter(), deals
        for (rest, left), ways in earlier.items():
            for more, taken in enumerate(samples(suit, left)):
                deals[after(rest, suit, taken), left - more] += ways * comb(left, more)
    return deals[True, 0]


def _case(space: Space, size: int, sets: int, of_suits: Event) -> WorkedCase:
    ranks = counted(size, "different rank")
    steps = [_fitting(f"choose {ranks}", "set", choose(len(space.all_ranks), size), sets)]
    if size == space.size:
        which = "a suit" if space.copies == 1 else "a card"
        ways = _ways_to_suit(space.all_suits, of_suits, size)
        steps.append(_fitting(f"choose {which} for each", "way", number(space.suits) ** size, ways))
    else:
        label = (
            f"choose {space.size} of the {size * space.suits} cards of those ranks; take away the "
            "hands that miss one rank, add back those that miss two, and so on"
        )
        formula = choose(size * space.suits, space.size)
        for missing, hands in _missing_ranks(space, size):
            formula = formula - hands if missing % 2 else formula + hands
        steps.append(step(label, formula))
    return case(ranks, *steps)


def _missing_ranks(space: Space, size: int) -> Iterator[tuple[int, Formula]]:
    for missing in range(1, size):
        if (hands := choose((size - missing) * space.suits, space.size)).value:
            yield missing, choose(size, missing) * hands


def _fitting(label: str, noun: str, every: Formula, ways: int) -> WorkedStep:
    unfit = every.value - ways
    if not unfit:
        return step(label, every)
    if unfit < ways:
        return step(
            f"{label}, leaving out the {counted(unfit, noun)} that the event rules out",
            every - unfit,
        )
    return step(
        f"{label}, in one of the {counted(ways, noun)} that fit, by a count of them all",
        number(ways),
    )
