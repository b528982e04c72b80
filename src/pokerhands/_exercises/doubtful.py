"""Wordings that have one parse, but in some deals are said in more than one sense."""

from collections.abc import Sequence

from .._errors import ParseError
from .._events import tree
from .._events.building import facts_of, kind_of
from .._events.meaning.kinds import PIPS
from .._events.meaning.naming import FACES, cards_of
from .._events.meaning.setting import Conventions
from .._events.tree import About, Hand, Kind, Positions, Term
from .deal import Deal
from .deck import Deck
from .subjects import has


def check_draws_are_clear(deal: Deal, terms: Sequence[Term]) -> None:
    """Refuse terms that, in a deal of several cards, may be about other cards than they seem."""
    plain = [without_its_holder(term) for term in terms]
    if any(map(_is_a_lone_number, plain)):
        raise ParseError("a lone number may be a rank or how many; write 'a two' or 'two aces'")
    latest = [fact for fact, stages in deal.facts if stages in (0, len(deal.stages))]
    if has(latest, Positions) and Hand(1) in tree.found_in(terms, Hand):
        raise ParseError("'it' may be the card just named or another; write as in 'the second'")
    if deal.stages[1:]:
        return
    is_given_a_card = any(kind_of(fact) for fact in latest) and any(map(kind_of, plain))
    if deal.size == 2 and (is_given_a_card or any(map(_may_be_one_for_each_draw, plain))):
        raise ParseError("the events may be about the first card and the second; say which")


def without_its_holder(term: Term) -> Term:
    if isinstance(term, About) and not isinstance(term.subject, Positions):
        return without_its_holder(term.term)
    return term


def _is_a_lone_number(term: Term) -> bool:
    if isinstance(term, tree.Either):
        return all(map(_is_a_lone_number, term.parts))
    is_bare = isinstance(term, tree.Some) and not term.article
    return is_bare and kind_of(term) in [Kind(rank) for rank in PIPS]


def _may_be_one_for_each_draw(term: Term) -> bool:
    """As "P(RB)" and "ace and not ace" are. A named event is in brackets by now."""
    if not isinstance(term, tree.Every) or len(term.parts) != 2:
        return False
    are_kinds = all(kind_of(_without_brackets(part)) for part in term.parts)
    first, second = term.parts
    are_named = isinstance(first, tree.Bracket) and isinstance(second, tree.Bracket)
    is_opposite = isinstance(second, tree.Not) and kind_of(second.term) == kind_of(first)
    return are_kinds and (are_named or is_opposite)


def _without_brackets(term: Term) -> Term:
    return without_its_holder(term.term) if isinstance(term, tree.Bracket) else term


def check_cards_are_clear(deck: Deck, conventions: Conventions, terms: Sequence[Term]) -> None:
    for some in (each for each in map(without_its_holder, terms) if isinstance(each, tree.Some)):
        is_definite = some.article == "the" and not some.kind.plural
        if is_definite and facts_of(some.kind) == {"rank"} and _how_many(deck, some.kind) > 1:
            raise ParseError("'the king' does not say which; write 'a king', or give its suit")
    values = conventions.values
    if not values.keys() & set(FACES):
        return
    for kind in tree.found_in(terms, Kind):
        if tree.Called("number card") in kind.tests and has(kind, tree.Worth):
            raise ParseError("'number' may take in the face cards' values; write 'an even value'")
    compares = has(terms, tree.Higher, tree.Rising) or "rank" in tree.found_in(terms, str)
    if compares and len({values.get(rank) for rank in FACES}) < len(FACES):
        raise ParseError("several ranks have one value, so cards may be compared by either")


def _how_many(deck: Deck, kind: Kind) -> int:
    return (deck.cards & cards_of([kind.rank or 0])).bit_count() * deck.copies
