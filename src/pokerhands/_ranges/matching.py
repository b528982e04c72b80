"""Whether a holding's cards can be matched, one to one, to the slots of an Omaha term."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations_with_replacement, permutations, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._budget import checkpoint
from .._cards import DECK, ids_of
from .._kernel.batches import Ids
from .._notation import RANKS, SUITS
from .holdings import SUIT_UNITS, Flags, Holdings, rank_multisets

ANY_CARD = (1 << len(DECK)) - 1
OF_RANK = [15 << 4 * rank for rank in range(len(RANKS))]
OF_SUIT = [ANY_CARD // 15 << suit for suit in range(len(SUITS))]


class Slot(NamedTuple):
    """One of the `cards`. Slots with the same letter share that rank or suit, and those with other
    letters differ in it."""

    cards: int = ANY_CARD
    rank_letter: str = ""
    suit_letter: str = ""


def has_one_rank(slot: Slot) -> bool:
    return not slot.rank_letter and any(not slot.cards & ~rank for rank in OF_RANK)


def fitting(slots: Sequence[Slot]) -> Iterator[tuple[int, ...]]:
    """The holdings, some more than once, for a slot of one rank for each card."""
    letters = sorted({slot.suit_letter for slot in slots} - {""})
    for suits in permutations(OF_SUIT, len(letters)):
        suit_of = dict(zip(letters, suits, strict=True))
        options = (ids_of(slot.cards & suit_of.get(slot.suit_letter, ANY_CARD)) for slot in slots)
        yield from (ids for ids in product(*options) if len(set(ids)) == len(ids))


def matcher(slots: Sequence[Slot], size: int) -> Callable[[Holdings], Flags]:
    """Ranks alone, and suits alone, are tried once for each class of holdings. Only a term that
    ties them together is tried on the holdings that pass both."""
    slots = sorted(slot for slot in slots if slot != Slot())
    of_ranks = [Slot(_widened(s.cards, OF_RANK), rank_letter=s.rank_letter) for s in slots]
    of_suits = [Slot(_widened(s.cards, OF_SUIT), suit_letter=s.suit_letter) for s in slots]
    by_ranks = _fits(of_ranks, rank_multisets(size) * len(SUITS))
    suits = np.array([*combinations_with_replacement(range(len(SUITS)), size)], np.uint8).T
    by_suits = np.zeros(SUIT_UNITS[-1] * size + 1, np.bool_)
    by_suits[SUIT_UNITS[suits].sum(axis=0)] = _fits(of_suits, suits)

    def fits(holdings: Holdings) -> Flags:
        if slots == of_ranks:
            return by_ranks.take(holdings.rank_classes)
        found: Flags = by_suits.take(holdings.suit_classes)
        if slots != of_suits:
            found &= by_ranks.take(holdings.rank_classes)
            passed = np.flatnonzero(found)
            found[passed] = _fits(slots, holdings.ids.take(passed, axis=1))
        return found

    return fits


def _widened(cards: int, blocks: list[int]) -> int:
    return sum(block for block in blocks if block & cards)


def _fits(slots: Sequence[Slot], ids: Ids) -> Flags:
    """Tries each way to give the slots their cards."""
    slots = sorted(slot for slot in slots if slot != Slot())
    places = ids.astype(np.intp)  # or each `take` would convert them
    members = {cards: _members(cards).take(places) for cards in {slot.cards for slot in slots}}
    same_rank, same_suit = (cache(partial(_same, values)) for values in (ids >> 2, ids & 3))

    def from_here(taken: tuple[int, ...], so_far: Flags) -> Flags:
        if len(taken) == len(slots) or not so_far.any():
            return so_far
        checkpoint()
        slot, found = slots[len(taken)], np.zeros(len(so_far), np.bool_)
        first = taken[-1] + 1 if taken and slot == slots[len(taken) - 1] else 0
        for at in (at for at in range(first, len(ids)) if at not in taken):
            fits = so_far & members[slot.cards][at]
            for other, there in zip(slots, taken, strict=False):
                if slot.rank_letter and other.rank_letter:
                    fits &= same_rank(at, there, slot.rank_letter == other.rank_letter)
                if slot.suit_letter and other.suit_letter:
                    fits &= same_suit(at, there, slot.suit_letter == other.suit_letter)
            found |= from_here((*taken, at), fits)
        return found

    return from_here((), np.ones(ids.shape[1], np.bool_))


def _members(cards: int) -> Flags:
    return np.asarray(cards >> np.arange(len(DECK)) & 1 == 1)


def _same(values: NDArray[np.integer[Any]], one: int, other: int, wanted: bool) -> Flags:
    return np.asarray(values[one] == values[other] if wanted else values[one] != values[other])
