"""The kernel's lookups of strengths, filled from the rules on first use."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement

from .._budget import checkpoint
from .._cards import ACE, DECK, card_set
from .._notation import RANKS
from .._rules.category import Category
from .._rules.game import GAMES_KEPT
from .._rules.play import Play
from .._rules.ranking import EIGHT_OR_BETTER, HAND_SIZE, Ranking, Ranks
from .._rules.rules import Rules
from . import _native

_Categories = tuple[Category, ...]
_STYLES = {
    Play.BEST_FIVE: _native.BEST_FIVE,
    Play.TWO_AND_THREE: _native.TWO_AND_THREE,
    Play.ALL_THREE: _native.THREE_CARDS,
    Play.ALL_DIFFERENT: _native.BADUGI,
}


@lru_cache(GAMES_KEPT)
def high_lookup(rules: Rules) -> _native.Lookup:
    return _lookup(rules, rules.high, rules.high.order)


@lru_cache(GAMES_KEPT)
def low_lookup(rules: Rules) -> _native.Lookup | None:
    """A hand with no low that qualifies has strength 0."""
    return _lookup(rules, rules.low, EIGHT_OR_BETTER) if rules.low else None


def _lookup(rules: Rules, ranking: Ranking, counted: _Categories) -> _native.Lookup:
    wild = card_set(rules.deck.wild)
    style = _native.WILD if wild else _STYLES[rules.play]
    strengths = _strengths(ranking, counted, bool(wild))
    return _native.make_ranking(*strengths, style, rules.deck.bits, wild, bool(rules.board_size))


@cache
def _strengths(ranking: Ranking, counted: _Categories, wild: bool) -> tuple[bytes, bytes]:
    """By multiset of ranks, and by the set of ranks of a flush or a badugi. With wild cards there
    is one such lookup for each number of them."""
    strengths = {
        hand: ranking.strengths[value]
        for hand in ranking.distinct_hands()
        if (value := ranking.value(*hand))[0] in counted
    }
    by_multiset, by_set = array("H"), array("H")
    for size in range(HAND_SIZE, -1, -1) if wild else [ranking.size]:
        if size < ranking.size:
            strengths = _with_wild_cards(ranking, size)
        # These come in the reverse of the kernel's numbering.
        multisets = combinations_with_replacement(range(ACE, -1, -1), size)
        found = [strengths.get((ranks, False), 0) for ranks in multisets][::-1]
        by_multiset.extend(found + [0] * (_native.FIVE_RANK_MULTISETS - len(found)))
        sets = array("H", [0]) * 2 ** len(RANKS)
        for (ranks, suited), strength in strengths.items():
            if suited:
                sets[sum(1 << rank for rank in ranks)] = strength
        by_set += sets
    return by_multiset.tobytes(), by_set.tobytes()


def _with_wild_cards(ranking: Ranking, naturals: int) -> dict[tuple[Ranks, bool], int]:
    hands = [(ranks, False) for ranks in combinations_with_replacement(ranking.ranks, naturals)]
    hands += [(ranks, True) for ranks in combinations(ranking.ranks, naturals)]
    return {hand: ranking.strengths[ranking.wild_value(*hand)] for hand in hands}


@cache
def lookup_of(ranking: Ranking) -> _native.Lookup:
    """The kernel's lookup for the best five of natural cards."""
    deck = card_set(DECK[4 * ranking.lowest :])
    strengths = _strengths(ranking, ranking.order, False)
    return _native.make_ranking(*strengths, _native.BEST_FIVE, deck, 0, False)


@cache
def places_by_strength(ranking: Ranking) -> bytes:
    """The place of each strength's category, and 0 for strength 0."""
    return bytes([0, *(ranking.places[category] for category, _ in ranking.strengths)])


def census(ranking: Ranking, classes: bytes, size: int, given: int, deck: int) -> Sequence[int]:
    """How many hands of each class are `given` and the rest of `size` cards from `deck`. `classes`
    has that of each strength."""
    classes, hands = _census_buffers(classes)
    _native.census(lookup_of(ranking), classes, size, given, deck, hands)
    return hands


def omaha_census(
    rules: Rules, classes: bytes, space: _native.OmahaSpace, to_hold: int
) -> Sequence[int]:
    """The same for deals with `to_hold` more held cards, in a short call for each choice of their
    ranks."""
    lookup, (classes, hands) = high_lookup(rules), _census_buffers(classes)
    for ranks in combinations_with_replacement(rules.high.ranks, to_hold):
        checkpoint()
        _native.omaha_census(lookup, classes, space, bytes(ranks), hands)
    return hands


def _census_buffers(classes: bytes) -> tuple[bytes, array[int]]:
    return classes.ljust(_native.STRENGTHS, b"\0"), array("q", [0]) * 256
