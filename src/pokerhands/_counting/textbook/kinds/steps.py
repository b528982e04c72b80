"""Turns the picks of a case into steps."""

from collections.abc import Iterator

from ...._events.nouns import Noun
from ...._text import counted, listed
from ..working import WorkedCase, case, step
from .names import Description, Names
from .picks import Build, Others, Seating, Spread, Take
from .summaries import summary


def case_of(names: Names, build: Build) -> WorkedCase:
    steps = [
        step(label, formula)
        for at, pick in enumerate(build)
        for formula, label in zip(
            pick.factors(names.space), _labels(names, build, at), strict=False
        )
    ]
    return case(summary(names, build), *steps or [step("take the known cards", names.space.total)])


def _labels(names: Names, build: Build, at: int) -> Iterator[str]:
    """One for each of the pick's factors."""
    match pick := build[at]:
        case Take():
            where = names.packet(pick.packet)
            kind = names.describe(pick.cards, pick.live)
            if pick.rest and any(isinstance(other, Spread) for other in build):
                kind = Description(Noun("other card", "other cards"))
            for label in _taking(names, pick, kind):
                yield f"for {where}, {label}" if where else label
        case Spread():
            yield from _spreading(names, pick, build[:at], build[at + 1 :])
        case Seating():
            yield "choose which players get which share; the steps below are for one such choice"
        case Others(packets, cards):
            whom = listed(map(names.packet, sorted(packets, key=min))) or "the cards"
            what = f"a hand to {whom}" if names.owners(packets[0]) else whom
            left = " left" if cards < names.space.deck.bit_count() else ""
            yield f"deal {what} from the {counted(cards, 'card')}{left}"


def _taking(names: Names, take: Take, kind: Description) -> Iterator[str]:
    packet, live, cards, number, room, _ = take
    size = cards.bit_count()
    left = " left" if names.narrowest(cards) & ~live else ""
    pool = f"the {size} {kind.after(size, left)}" if size > 1 else f"the {kind.after(1, left)}"
    if not names.space.ordered or len(packet) == 1:
        yield f"choose {number} of {pool}" if number < size else f"take {pool}"
        return
    other = "other " if room < len(packet) else ""
    if number < room:
        yield f"choose {number} of the {room} {other}positions for the {kind.after(number)}"
        yield f"fill {'those positions in turn' if number > 1 else 'that position'} from {pool}"
    else:
        which = f"{room} positions in turn" if room > 1 else "position"
        yield f"fill the {other}{which} from {pool}"


def _spreading(names: Names, spread: Spread, before: Build, later: Build) -> Iterator[str]:
    twins, times, number, example = spread
    size, (word, family) = twins[0].bit_count(), names.family(twins)
    named = (p for p in later if isinstance(p, Spread) or (isinstance(p, Take) and not p.rest))
    say = f", say {names.each(twins[:times])}" if example and any(p.number for p in named) else ""
    if size == 1:
        yield f"choose {times} of the {names.single_cards(twins)}{say}"
        return
    is_sequel = any(isinstance(pick, Spread) and {*twins} < {*pick.twins} for pick in before)
    pool = f"the {len(twins)} {'other ' if is_sequel else ''}{word}s"
    pool += "" if is_sequel or len(twins) == len(family) else f" ({names.each(twins)})"
    where = f"each of {pool}" if twins[1:] else f"the last {word}"
    if times < len(twins):
        each = " each" if times > 1 else ""
        yield f"choose {times} of {pool} to give {counted(number, 'card')}{each}{say}"
        where = f"each of those {word}s" if times > 1 else f"that {word}"
    is_part = bool(family) and size < family[0].bit_count()
    yield f"choose {number} of the {size} cards{' still open' if is_part else ''} in {where}"
