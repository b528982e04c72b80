"""What terms about kinds of card mean."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import or_

from ..._cards import ids_of
from ..._errors import DealError, LimitError
from ..._text import figure, with_article
from .. import tree
from ..building import called
from ..events import ANY_NUMBER, Event, joined
from ..nouns import Noun
from ..tree import Bounds, Kind, allows, at_least
from .naming import NATURALS, names_of
from .phrases import Phrase, linked, negated, so_many
from .scope import Scope

_MOST_OVERLAPPING = 7
_WILD = Noun("wild card", "wild cards")


def noun_of(scope: Scope, cards: int) -> Noun:
    """The name of the cards, in brackets if it is a list."""
    noun = scope.kinds.name(cards)
    return Noun(*(f"({form})" for form in noun)) if scope.kinds.names(cards)[1:] else noun


def being(scope: Scope, cards: int) -> Phrase:
    """The phrase that says that one card is among these."""
    kinds = scope.kinds
    event = scope.holds(scope.dealt(cards), 1, ANY_NUMBER)
    if cards == kinds.everything:
        return Phrase("any card", event, form="sort")
    if kinds.is_named_by_the_rest(cards):
        return negated(being(scope, kinds.everything & ~cards))._replace(event=event)
    singles = {names_of(1 << card)[0] for card in ids_of(cards & NATURALS)}
    texts = [f"the {n.one}" if n in singles else with_article(n.one) for n in kinds.names(cards)]
    return Phrase(" or ".join(texts), event, "or" if texts[1:] else "", "sort")


def counted(scope: Scope, bounds: Bounds, kind: Kind) -> Phrase:
    cards = scope.kinds.of(kind)
    if cards == scope.kinds.everything and tree.bare_number(bounds) not in (None, scope.size):
        raise DealError(
            f"the event speaks of {figure(bounds[0].least)} cards, but the hand has {scope.size}; "
            "cards of no kind need no mention"
        )
    is_wild = kind.tests == called("wild card").tests and cards == scope.kinds.of(called(_WILD.one))
    return so_many_of(scope, bounds, cards, _WILD if is_wild else None)


def so_many_of(scope: Scope, bounds: Bounds, cards: int, noun: Noun | None = None) -> Phrase:
    if scope.size == 1:
        may_be, may_not_be = allows(bounds, 1), allows(bounds, 0)
        sort = being(scope, scope.kinds.everything if may_be == may_not_be else cards)
        return sort if may_be else negated(sort)
    dealt = scope.dealt(cards)
    return so_many(bounds, noun or noun_of(scope, cards), lambda *span: scope.holds(dealt, *span))


def some(scope: Scope, term: tree.Some) -> Phrase:
    cards = scope.kinds.of(term.kind)
    may_be_all = (
        scope.setting.is_exercise and term.kind.plural and not term.article and scope.size > 1
    )
    if may_be_all and scope.doubts.takes_the_second():
        return only(scope, cards)
    phrase = counted(scope, at_least(1), term.kind)
    is_one_card = (cards & NATURALS).bit_count() == cards.bit_count() == 1
    if is_one_card and not scope.space.ordered:
        return phrase._replace(text=f"the {scope.kinds.name(cards).one}")
    return phrase


def only(scope: Scope, cards: int) -> Phrase:
    if scope.size == 1:
        return being(scope, cards)
    event = scope.holds(scope.dealt(cards), scope.size, ANY_NUMBER)
    return Phrase(f"only {noun_of(scope, cards).many}", event, ",")


def all_of(scope: Scope, term: tree.Only) -> Phrase:
    cards = scope.kinds.of(term.kind)
    is_too_few = _in_deck(scope, cards) < scope.size and not scope.space.replace
    may_be_entire = term.or_entire and is_too_few
    if may_be_entire and (scope.setting.is_exercise or scope.doubts.takes_the_second()):
        return entire(scope, cards)
    return only(scope, cards)


def entire(scope: Scope, cards: int, number: int | None = None) -> Phrase:
    """Every card of the kind or, if the number is the hand's size, every card of the hand."""
    size, many = _in_deck(scope, cards), scope.kinds.name(cards).many
    may_be_only = number == scope.size and (number != size or scope.space.replace)
    if may_be_only and (number != size or scope.doubts.takes_the_second()):
        return only(scope, cards)
    if number not in (None, size):
        raise DealError(
            f"the deck has {size} {many}, not {number}; write 'all {size} {many}' for every "
            f"one of them, or 'only {many}' for a hand of nothing else"
        )
    if scope.space.replace:
        scope.space.require_real_cards("with `replace`, every card of a kind")
        each = [1 << card for card in ids_of(cards) if scope.setting.deck >> card & 1]
        return linked("and", [so_many_of(scope, at_least(1), card) for card in each or [cards]])
    phrase = so_many_of(scope, at_least(size), cards)
    is_plain = scope.size > 1 and size > 1 and not scope.kinds.names(cards)[1:]
    return phrase._replace(text=f"all {size} {many}") if is_plain else phrase


def both_of(scope: Scope, kind: Kind) -> Phrase:
    """Both cards of the hand, or else both cards of the kind."""
    cards = scope.kinds.of(kind)
    if scope.size == 2:
        return only(scope, cards)
    if _in_deck(scope, cards) != 2:
        raise DealError(
            f"'both' is for a hand of 2 cards or a kind with 2, but the hand has {scope.size}; "
            f"write 'exactly 2 {scope.kinds.name(cards).many}'"
        )
    return entire(scope, cards)


def _in_deck(scope: Scope, cards: int) -> int:
    return (scope.kinds.spread(cards) & scope.setting.deck).bit_count()


def separate(scope: Scope, wanted: Sequence[tuple[int, int]]) -> Phrase:
    """The hand has a card of its own for each of so many of each set."""
    needs: Counter[int] = Counter()
    for number, cards in wanted:
        needs[cards] += number
    each = [so_many_of(scope, at_least(number), cards) for cards, number in needs.items()]
    overlapping = [cards for cards in needs if any(cards & other for other in {*needs} - {cards})]
    if not overlapping:
        return linked("and", each)
    if len(overlapping) > _MOST_OVERLAPPING:
        raise LimitError(f"at most {_MOST_OVERLAPPING} listed kinds of card may overlap")
    # By Hall's theorem, it is enough that any few of the sets have enough cards between them.
    enough: list[Event] = [phrase.event for phrase in each]
    for size in range(2, len(overlapping) + 1):
        for few in combinations(overlapping, size):
            needed = sum(needs[cards] for cards in few)
            enough.append(scope.holds(scope.dealt(reduce(or_, few)), needed, ANY_NUMBER))
    texts = [f"{number} {noun_of(scope, cards).after(number)}" for cards, number in needs.items()]
    return Phrase(f"{' and '.join(texts)} as separate cards", joined(True, enough), ",")


def outnumbers(scope: Scope, term: tree.Outnumbers) -> Phrase:
    cards, other = scope.kinds.of(term.kind), scope.kinds.of(term.other)
    first, second = scope.dealt(cards & ~other), scope.dealt(other & ~cards)

    def with_so_many(number: int) -> Event:
        least, most = (number, number) if term.level else (number + 1, ANY_NUMBER)
        return joined(True, (scope.holds(second, number, number), scope.holds(first, least, most)))

    event = joined(False, map(with_so_many, range(scope.size // 2 + 1)))
    many, others = noun_of(scope, cards).many, noun_of(scope, other).many
    text = f"as many {many} as {others}" if term.level else f"more {many} than {others}"
    return Phrase(text, event, ",")
