"""Spaces and events built with no reader, for tests of the engines and the working."""

from dataclasses import replace

from pokerhands._counting.arguments import before_dealing
from pokerhands._events.events import ANY_NUMBER, among, holds, joined
from pokerhands._notation import RANKS, SUITS


def dealing(size, *, game="high", copies=1, only=None, without=None, put_back=False, **fields):
    """`only` and `without` are kinds of card, written as for `kind`."""
    space = replace(before_dealing(game, size, None, None), suits=4 * copies, copies=copies)
    if copies > 1:
        space = replace(space, ranking=space.ranking.with_five_of_a_kind())
    live = kind(space, only) if only else space.deck
    if without:
        live &= ~kind(space, without)
    if put_back:
        fields |= {"ordered": True, "replace": True}
    return replace(space, live=live, **fields)


def kind(space, text):
    """Each word has ranks, suits or both: "JQK h" is face cards and hearts, "Kdh" the red kings."""
    cards = 0
    for word in text.split():
        ranks = sum(space.of_rank(RANKS.index(r)) for r in word if r in RANKS)
        suits = sum(space.of_named_suit(SUITS.index(s)) for s in word if s in SUITS)
        cards |= (ranks or space.deck) & (suits or space.deck)
    return cards


def has(space, cards, least=1, most=ANY_NUMBER, at=None):
    cards = kind(space, cards) if isinstance(cards, str) else cards
    return holds(space.at(cards, space.positions if at is None else at), least, most)


def every(*events):
    return joined(True, events)


def either(*events):
    return joined(False, events)


def in_order(space, *kinds):
    """None stands for any card."""
    return every(*(has(space, each, at=[at]) for at, each in enumerate(kinds) if each))


def first_comes_at(space, cards, position, nth=1):
    before = has(space, cards, nth - 1, nth - 1, range(position - 1))
    return every(before, has(space, cards, at=[position - 1]))


def some_set(space, sets, least, most=ANY_NUMBER, at=None):
    """The cards have so many of at least one of the sets."""
    return among([has(space, cards, least, most, at) for cards in sets], 1, ANY_NUMBER)
