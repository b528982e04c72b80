"""Says what the deals of a case have."""

from collections.abc import Sequence
from itertools import groupby

from ...._events.nouns import CARDS
from ...._text import counted, listed, with_article
from .names import Names
from .picks import Build, Spread, Take


def summary(names: Names, build: Build) -> str:
    picks = [pick for pick in build if isinstance(pick, Take | Spread)]
    if not names.space.has_positions:
        return listed(_amounts(names, picks) or ["any cards"])
    parts, takes = [], [pick for pick in picks if isinstance(pick, Take)]
    for packet, some in groupby(takes, lambda take: take.packet):
        if amounts := _amounts(names, list(some)):
            link = "for" if names.owners(packet) else "among" if packet[1:] else "as"
            where = names.packet(packet)
            parts.append(f"{listed(amounts)} {link} {where}" if where else listed(amounts))
    return ", ".join(parts) or "any cards"


def _amounts(names: Names, picks: Sequence[Take | Spread]) -> list[str]:
    takes = [pick for pick in picks if isinstance(pick, Take)]
    found = [
        _spread(names, pick) if isinstance(pick, Spread) else _taken(names, pick)
        for pick in picks
        if pick.number and (isinstance(pick, Spread) or not pick.rest)
    ]
    if found and not any(take.rest and take.number for take in takes):
        return found
    nones = [take for take in takes if take.cards and not take.number and not take.rest]
    empty = sum(take.cards for take in nones)
    for kind, noun in names.kinds.items():
        if any(take.cards & kind and not kind & take.live & ~empty for take in nones):
            found.append(f"no {names.one_card(kind) or _more(names, kind) + noun.many}")
            nones = [take for take in nones if take.cards & ~kind]
    return found + [_taken(names, take) for take in nones]


def _taken(names: Names, take: Take) -> str:
    number, cards = take.number, names.describe(take.cards, take.live)
    if cards.card and number < 2:
        return f"{'the' if number else 'no'} {cards.card}"
    if names.space.players == len(take.packet) == number == 1 and names.space.has_positions:
        return with_article(cards.after(1))
    return f"{number or 'no'} {_more(names, names.narrowest(take.cards))}{cards.after(number)}"


def _spread(names: Names, spread: Spread) -> str:
    twins, times, number, _ = spread
    if twins[0].bit_count() == 1:
        return f"{times} of the {names.single_cards(twins)}"
    cards = f"{number} {_more(names, names.narrowest(twins[0]))}{CARDS.after(number)}"
    return f"{counted(times, names.family(twins)[0])} with {cards}{' each' if times > 1 else ''}"


def _more(names: Names, kind: int) -> str:
    return "more " if kind & names.space.given else ""
